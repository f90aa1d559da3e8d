// Logs that a dishonest host could sign, made by changing one entry of a genuine log.
import { createPrivateKey, hkdfSync, sign } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type Entry, peek } from '../../naive/entry.ts';

export const vector = (path: string) => JSON.parse(readFileSync(`tests/vectors/${path}`, 'utf8'));

const { secret, jwk } = vector('worked-values.json');
const seed = hkdfSync('sha256', Buffer.from(secret, 'base64url'), '', 'rollbook/v1/sign', 32);
const key = createPrivateKey({ format: 'jwk', key: { ...jwk, d: Buffer.from(seed).toString('base64url') } });
const encoded = (json: object): string => Buffer.from(JSON.stringify(json)).toString('base64url');

type Edit = (entry: Entry) => unknown;

/** The log up to `seq`, with that entry edited and signed again. */
export function altered(log: string, seq: number, edit: Edit): string[] {
  const { entries } = vector(`genuine/${log}.json`);
  const [header, entry] = [peek(entries[seq], 0), peek(entries[seq], 1) as Entry];
  edit(entry);
  const signed = `${encoded(header)}.${encoded(entry)}`;
  return [...entries.slice(0, seq), `${signed}.${sign(null, Buffer.from(signed), key).toString('base64url')}`];
}

const entry =
  (fields: object): Edit =>
  (it) =>
    Object.assign(it, fields);
const action =
  (fields: object): Edit =>
  (it) =>
    Object.assign(it.action, fields);
const result =
  (fields: object): Edit =>
  (it) =>
    Object.assign(it.result, fields);
const figure =
  (place: number, fields: object): Edit =>
  ({ action }) =>
    Object.assign((action.figures as object[])[place] ?? {}, fields);
const all =
  (...edits: Edit[]): Edit =>
  (it) =>
    edits.map((edit) => edit(it));
const instead = (action: object, result = {}, v = 1): Edit => entry({ action, result, v, draws: [] });

const tableOf = (cell: string, max = 2) => ({
  name: 'Fen',
  dice: '1d2',
  columns: [''],
  rows: [{ min: 1, max, cells: [cell] }],
});

export const ALTERATIONS: [what: string, log: string, seq: number, edit: Edit, reason: string][] = [
  ['two seats of one name', 'dice-only', 0, action({ players: ['Mira', 'The DM'] }), 'two of one name'],
  ['a missing option', 'dice-only', 0, action({ options: { replacements: 'granted' } }), 'option is missing'],
  ['a later option in version 1', 'ose-level0-careers', 0, entry({ v: 1 }), 'later than its version'],
  ['another bonus', 'dice-only', 1, action({ notation: 'd20+6' }), 'another result'],
  ['a division in version 1', 'dice-only', 1, action({ notation: 'd20+5/1' }), 'later than its version'],
  ['a label with two spaces', 'dice-only', 1, action({ label: 'To  hit' }), 'wrong field'],
  ['other dice kept', 'dice-only', 2, action({ notation: '6#4d6kl3' }), 'other dice'],
  ['a call on a closed seat', 'dice-only', 9, action({ seats: [1, 2] }), 'closed seat'],
  ['an answer for another player', 'dice-only', 11, entry({ by: 1 }), 'for another seat'],
  ['an answer in the wrong name', 'dice-only', 11, result({ for: 1 }), 'another result'],
  ['a second answer', 'dice-only', 11, action({ seat: 1 }), 'has answered'],
  ['an answer to a closed call', 'dice-only', 13, instead({ type: 'answer-call', call: 1 }), 'no such open call'],
  [
    'a renaming from another name',
    'dice-only',
    7,
    instead({ type: 'rename-seat', seat: 1, name: 'Ann' }, { was: 'Tom' }, 2),
    'another result',
  ],
  ['a key for another seat', 'dice-only', 14, action({ seat: 1 }), 'another result'],
  ['characters where there are none', 'dice-only', 14, instead({ type: 'grant-characters', count: 1 }), 'with none'],
  ['a saved roll in version 1', 'a-fight', 2, entry({ v: 1 }), 'later than its version'],
  ['a set with a roll left out', 'a-fight', 3, action({ rolls: [{ notation: '1d20+5' }] }), 'other dice'],
  ['forgetting what was never saved', 'a-fight', 4, action({ name: 'longsword' }), 'no such saved roll'],
  ['another modifier', 'a-fight', 6, action({ modifier: 1 }), 'another result'],
  ['a monster left out', 'a-fight', 8, action({ count: 2 }), 'other dice'],
  ['a seal by a player', 'a-fight', 11, entry({ by: 1 }), 'only the DM'],
  ['a reveal with another salt', 'a-fight', 13, action({ salt: 'A'.repeat(22) }), 'not what was sealed'],
  ['a table with a gap', 'tables', 1, action({ tables: [tableOf('Fog', 1)] }), 'no row'],
  ['a table that links to itself', 'tables', 1, action({ tables: [tableOf('[[Fen]]')] }), 'loop'],
  ['a player’s roll on a closed table', 'tables', 2, action({ table: 'Road' }), 'closed table'],
  ['a table’s modifier left out', 'tables', 4, action({ modifier: undefined }), 'other dice'],
  ['the death of a character never rolled', 'ose-level0', 11, action({ character: 5 }), 'no such character'],
  ['a replacement withheld', 'ose-level0', 12, result({ replacements: 0 }), 'another result'],
  ['a corrected rule in version 1', 'ose-level0-careers', 7, entry({ v: 1 }), 'another result'],

  ['sign-up in version 2', 'sign-up', 2, entry({ v: 2 }), 'later than its version'],
  ['a call on newcomers in version 2', 'sign-up', 1, entry({ v: 2 }), 'later than its version'],
  ['the same link when there is none', 'sign-up', 2, action({ sameLink: true }), 'no earlier link'],
  ['a DM with a player’s name', 'sign-up', 2, action({ dmName: 'Tom' }), 'two of one name'],
  ['a sign-up under the DM’s name', 'sign-up', 3, action({ name: 'Ana' }), 'two of one name'],
  ['a sign-up by another seat', 'sign-up', 3, entry({ by: 1 }), 'not by the next seat'],
  [
    'a sign-up with no seat left',
    'sign-up',
    9,
    all(instead({ type: 'sign-up', name: 'Al' }, {}, 3), entry({ by: 7 })),
    'or full',
  ],
  [
    'a roll by a waiting seat',
    'sign-up',
    9,
    all(instead({ type: 'answer-call', call: 1 }, {}, 3), entry({ by: 6 })),
    'closed seat',
  ],
  ['removing an invited seat', 'sign-up', 6, all(action({ seats: [1] }), result({ seats: [1] })), 'did not sign up'],
  ['admitting an open seat', 'sign-up', 9, all(action({ seats: [3] }), result({ seats: [3] })), 'not waiting'],
  ['another hash for the same link', 'sign-up', 11, result({ hash: 'A'.repeat(43) }), 'another result'],
  ['a seat both kept and thanked', 'sign-up', 12, all(action({ thank: [5] }), result({ thanked: [5] })), 'both lists'],
  ['reopening a removed seat', 'sign-up', 13, action({ seat: 4 }), 'removed seat'],
  ['a DM who was never added', 'sign-up', 13, entry({ dm: 'Bo' }), 'no such added DM'],
  ['an added DM who removes one', 'sign-up', 15, entry({ dm: 'Bo' }), 'only the first DM'],
  [
    'an added DM who takes the first one’s key',
    'sign-up',
    15,
    all(
      instead({ type: 'reissue-key', seat: 0 }, { keys: [{ seat: 0, issue: 2, hash: 'A'.repeat(43) }] }, 3),
      entry({ dm: 'Bo' }),
    ),
    'only the first DM',
  ],

  ['a secret table in version 2', 'secret-tables', 1, entry({ v: 2 }), 'later than its version'],
  ['a roll on a secret row in version 2', 'secret-tables', 2, entry({ v: 2 }), 'later than its version'],
  ['a secret row that is not shown', 'secret-tables', 2, result({ opened: undefined }), 'not the secret one'],
  ['opening a secret table without its rows', 'secret-tables', 6, action({ rows: undefined }), 'not called for'],

  [
    'accepting a declined character',
    'sheet-ose-level0',
    4,
    action({ proposal: '3SfwqYVubfG-FnZcYfnjr' }),
    'no such proposal',
  ],
  ['figures in version 2', 'sheet-ose-level0', 8, entry({ v: 2 }), 'later than its version'],
  ['a player who changes a score', 'sheet-ose-level0', 8, entry({ by: 1 }), 'only the DM may change'],
  ['another value for a written figure', 'sheet-recipe', 7, figure(0, { value: 61 }), 'another result'],
  ['a current value above the value', 'sheet-recipe', 7, figure(0, { current: 61 }), 'out of range'],
  ['a count of a figure that is not there', 'sheet-recipe', 7, figure(0, { value: undefined }), 'no such figure'],
  ['both a current value and a move', 'sheet-adnd2e-house', 7, figure(1, { current: 15 }), 'or two'],

  ['the other edge', 'turns-and-criticals', 5, action({ edge: 'disadvantage' }), 'other dice'],
  ['a critical that was not one', 'turns-and-criticals', 17, action({ critical: 8 }), 'another result'],
  ['a sealed set with other controls', 'turns-and-criticals', 15, action({ critical: 3 }), 'not what was sealed'],
  ['a turn passed twice', 'turns-and-criticals', 7, action({ passes: 1 }), 'has passed'],
  ['a turn passed by another seat', 'turns-and-criticals', 23, entry({ by: 2 }), 'another seat’s turn'],
  [
    'going back before the first turn',
    'turns-and-criticals',
    7,
    all(action({ back: true }), result({ fighter: 'seat/2' })),
    'no turn before',
  ],
  ['a monster shown with other figures', 'turns-and-criticals', 25, action({ ac: 12 }), 'not the hidden ones'],
];
