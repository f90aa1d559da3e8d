import { dequal } from 'dequal';
import * as z from 'zod';
import { catalogueOf } from '../rules/campaign/catalogue.ts';
import { OPEN_CAMPAIGN, planOpening } from '../rules/campaign/open.ts';
import { quoted } from '../rules/campaign/parse.ts';
import { type Played, parseAction, planAction, play } from '../rules/campaign/play.ts';
import type { Plan } from '../rules/campaign/rule.ts';
import { type Campaign, DM, rulesetOf } from '../rules/campaign/state.ts';
import { Refusal } from '../rules/refusal.ts';
import { findRuleset } from '../rules/rulesets/registry.ts';
import { openedRowField, rowHash } from '../rules/tables/secret.ts';
import { checkPlace } from './chain.ts';
import { checkVersion, type Entry, hashOf, hashSchema } from './entry.ts';
import { checkFaces, facesOf } from './proof.ts';
import { cannotCheck, fault } from './verdict.ts';

/** A log as far as it has been read: its last entry, and the campaign as that left it. */
export interface Head {
  seq: number;
  hash: string;
  campaign: Campaign;
}

const namesRuleset = z.object({ ruleset: z.object({ id: z.string(), version: z.int() }) });
export const issuedKeys = z.array(z.object({ seat: z.int(), issue: z.int(), hash: hashSchema })).catch([]);

function planFirst({ v, campaign, by, dm, action }: Entry): Plan {
  if (action.type !== OPEN_CAMPAIGN || by !== DM || dm !== undefined)
    fault('a log must start with the DM opening a campaign');
  const { id, version } = namesRuleset.safeParse(action).data?.ruleset ?? fault('it names no ruleset');
  const ruleset =
    findRuleset({ id, version }) ?? cannotCheck(`version ${version} of the ruleset ${quoted(id)} is unknown here`);
  return planOpening(campaign, ruleset, action, v);
}

function planLater(campaign: Campaign, { v, id, by, dm, action }: Entry): Plan {
  if (action.type === OPEN_CAMPAIGN) fault('it opens a campaign that is already open');
  if (!catalogueOf(rulesetOf(campaign)).has(action.type))
    cannotCheck(`the action ${quoted(action.type)} is unknown here`);
  const parsed = parseAction(campaign, action);
  // Whatever a version of zod may overlook or drop, the rules must see the very action that was signed.
  if (!dequal(parsed, action)) fault(`its action is not as the rules take it: ${difference(action, parsed, 'action')}`);
  return planAction({ campaign, by, dm, entry: id, v }, parsed);
}

function played(head: Head | null, entry: Entry): Played {
  try {
    return playAgain(head ? planLater(head.campaign, entry) : planFirst(entry), entry);
  } catch (error) {
    if (error instanceof Refusal) fault(`the rules do not allow it. ${error.message.replace(/\.$/, '')}`);
    throw error;
  }
}

function playAgain(plan: Plan, entry: Entry): Played {
  const draws = entry.draws.values();
  const opened = (Array.isArray(entry.result.opened) ? entry.result.opened : []).values();
  return play(plan, {
    openRow(hash) {
      const row = openedRowField.safeParse(opened.next().value).data;
      return row && entry.v >= 3 && rowHash(row) === hash
        ? row
        : fault('it shows another row than the secret table has there');
    },
    faces(slot) {
      const draw = draws.next().value;
      return draw?.slot === slot
        ? facesOf(draw)
        : fault(`it draws on ${draw?.slot ?? 'no slot'}, but the rules call for ${slot}`);
    },
    issueKey(seat, issue) {
      const key = issuedKeys.parse(entry.result.keys).find((each) => each.seat === seat);
      return { seat, issue, hash: key?.hash ?? fault(`it lacks the hash of seat ${seat}’s key`) };
    },
    issueLink: () =>
      hashSchema.safeParse(entry.result.hash).data ?? fault('it lacks the hash of the key that it issues'),
  });
}

/** Runs an entry through the rules that the server ran. It checks all but the signature and the proofs. */
export function replay(head: Head | null, jws: string, entry: Entry): Head {
  checkVersion(entry.v);
  checkPlace(head, entry);
  const { campaign, draws, result } = played(head, entry);
  const recorded = entry.draws.map(({ slot, dice }) => ({ slot, dice }));
  if (!dequal(draws, recorded)) {
    entry.draws.forEach(checkFaces);
    fault('it shows other dice than the rules call for');
  }
  if (!dequal(result, entry.result)) {
    fault(`its result is not the one that the dice and the rules give: ${difference(entry.result, result)}`);
  }
  return { seq: entry.seq, hash: hashOf(jws), campaign };
}

const isNested = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function shown(value: unknown): string {
  if (isNested(value)) return Array.isArray(value) ? 'a list' : 'an object';
  return JSON.stringify(value)?.slice(0, 60) ?? 'absent';
}

/** The first place where two unequal values part, in words. It goes no deeper than `want`, whatever `got` holds. */
function difference(got: unknown, want: unknown, path: string = 'result'): string {
  if (!isNested(got) || !isNested(want)) return `“${path}” is ${shown(got)}, not ${shown(want)}`;
  const key = Object.keys(want).find((name) => !dequal(want[name], got[name]));
  return key === undefined ? `“${path}” holds more than it should` : difference(got[key], want[key], `${path}.${key}`);
}
