// What today's answers say otherwise than the release's, on purpose. Each is taken out of the release's answer.
import { readEntry } from '../../../src/ledger/entry.ts';
import { corpusLogs } from './corpus.ts';

const repeats = new Set(
  corpusLogs()
    .flatMap(({ entries }) => entries.map(readEntry))
    .flatMap(({ id, result }) => (result.totals ? id : [])),
);

const linesOf = ({ sections = [] }, section) => sections.find(({ id }) => id === section)?.lines ?? [];
const sheetsIn = (body) => body.characters ?? [body];

const CORRECTIONS = [
  {
    why: 'A repeat’s rows each have their own total, and not the sum of all.',
    at: /\/rolls\.csv$/,
    strip(rows) {
      for (const row of rows) if (repeats.has(row.link?.split('/').at(-1))) delete row.total;
    },
  },
  {
    why: 'A Foundry actor’s weapons and armour have their weights.',
    at: /\/foundry\.json$/,
    strip({ items = [] }) {
      for (const { type, system } of items) if (type !== 'item') delete system.weight;
    },
  },
  {
    why: 'A Foundry actor that is dead, retired or void is marked so.',
    at: /\/foundry\.json$/,
    strip(actor, now) {
      const [, fate] = now.name?.replace(actor.name, '').match(/^ \((dead|retired|voided)\)$/) ?? [];
      if (!fate) return;
      delete actor.name;
      delete actor.system.details.biography;
      if (fate === 'dead') delete actor.system.hp.value;
    },
  },
  {
    why: 'The working of AD&D hit points adds up as it is printed, and its warning allows for levels gained in play.',
    at: /\/(characters|sheet\.json)$/,
    strip(body) {
      for (const sheet of sheetsIn(body)) {
        for (const { label, source } of linesOf(sheet, 'combat')) if (label === 'Hit points') delete source.text;
        const warning = sheet.warnings?.indexOf('The hit points are those rolled for the starting levels.') ?? -1;
        if (warning >= 0) delete sheet.warnings[warning];
      }
    },
  },
  {
    why: 'A first AD&D character shows the DM’s preset XP before it rolls its hit points, and not its level’s base.',
    at: /\/(characters|sheet\.json)$/,
    strip(body, now) {
      for (const [index, sheet] of sheetsIn(body).entries()) {
        const today = linesOf(sheetsIn(now)[index] ?? {}, 'experience');
        if (sheet.hp !== null || !today.some(({ source }) => source.text === 'set by the DM')) continue;
        for (const each of sheet.classes) delete each.xp;
        for (const line of linesOf(sheet, 'experience').filter(({ label }) => label.endsWith(' XP'))) {
          delete line.value;
          delete line.source;
        }
        delete sheet.warnings;
      }
    },
  },
];

/** The release's answer at a path, less what has been corrected since. `now` is today's. */
export function uncorrected(path, body, now) {
  const rest = structuredClone(body);
  for (const { at, strip } of CORRECTIONS) if (rest && now && at.test(path)) strip(rest, now);
  return rest;
}
