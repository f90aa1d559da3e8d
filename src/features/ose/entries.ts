import type { RulingViews, StepViews } from '../../registries/ruleset-views.ts';
import { ABILITIES, type DiceGroup, isolated, listed, plural, quote, type Scores } from '../../rules/index.ts';
import { HIT_DIE_LABEL } from '../../rules/rulesets/ose-level0/advance.ts';
import type { FirstLevelResult } from '../../rules/rulesets/ose-level0/first-level.ts';
import type { RULINGS, STEPS } from '../../rules/rulesets/ose-level0/index.ts';
import type { RollResult } from '../../rules/rulesets/ose-level0/roll.ts';
import { TABLES } from '../../rules/rulesets/ose-level0/tables/roll-tables.ts';
import { dieOf } from '../../rules/rulesets/ose-level0/tables/row.ts';
import { UNLIST_VIEW } from '../sheet-parts/index.ts';
import { describeTable } from '../tables/index.ts';

export const STEP_VIEWS: StepViews<typeof STEPS> = {
  choose: {
    title: 'Choose a name, alignment or languages',
    describe(_, { name, alignment, languages }) {
      const changes = [
        name && `was ${name.from ? `renamed from ${quote(name.from)} to` : 'named'} ${quote(name.to)}`,
        alignment && `chose to be ${alignment.to} instead of ${alignment.from}`,
        languages && `chose to speak ${listed(languages.to)}`,
      ].filter((change) => change !== undefined);
      return changes.length > 0 ? listed(changes) : 'was left unchanged';
    },
  },
  'take-class': {
    title: 'Take a class, trade points, and roll hit points and gold',
    describe({ class: id, scores }, { abilities, hp, gold, spell }) {
      const has = [plural(hp, 'hit point'), `${gold} gp`, ...(spell ? [`the spell ${spell}`] : [])];
      return `became a level 1 ${id} with ${listed(has)}${scores ? ` (${scoresText(abilities)})` : ''}`;
    },
  },
  advance: {
    title: 'Become level 1',
    describe(_, { class: id, hp, oldHp, newHp, spell }) {
      const how = newHp > oldHp ? `up from ${oldHp}` : `kept from level 0; the new roll came to ${newHp}`;
      return `became a level 1 ${id} with ${plural(hp, 'hit point')} (${how})${spell ? ` and the spell ${spell}` : ''}`;
    },
  },
};

export const RULING_VIEWS: RulingViews<typeof RULINGS> = {
  'load-tables': {
    title: 'Load tables of backgrounds or names',
    describe: ({ tables }) =>
      `loaded ${listed(tables.map(({ table, dice, rows, surnames }) => `a table of ${TABLES[table].title} (${describeTable({ dice: dice ?? `1d${dieOf(rows)}`, rows })}${surnames ? ', with surnames' : ''})`))}`,
  },
  'list-member': {
    title: 'List a character made elsewhere, or correct one',
    describe: ({ member, name, class: id, level }) =>
      `${member ? 'now lists' : 'listed'} ${isolated(name)} (${id} ${level})`,
  },
  'unlist-member': UNLIST_VIEW,
  'reset-table': {
    title: 'Go back to Rollbook’s table',
    describe: ({ table }) => `went back to Rollbook’s ${TABLES[table].title}`,
  },
};

/** A trade as it is written inside a sentence. One with further capitals may be a proper name, and is left alone. */
export function tradeInSentence(trade: string): string {
  return /.\p{Lu}/u.test(trade) ? trade : trade.toLowerCase();
}

function scoresText(scores: Scores): string {
  return ABILITIES.map((ability) => `${ability.toUpperCase()} ${scores[ability]}`).join(' ');
}

export function describeRoll(result: RollResult | FirstLevelResult): string {
  const scores = scoresText(result.abilities);
  if ('discarded' in result) {
    const thrownAway = result.discarded.map((set) => `, after a sub-par ${scoresText(set)}`);
    return `scores for level 1 (${scores}${thrownAway.join('')})`;
  }
  const { name, race, background, hp } = result;
  return `${name}, ${race === 'human' ? '' : `${race} `}${tradeInSentence(background)} (${scores}, ${hp} hp)`;
}

export function dropped({ label, faces }: DiceGroup): number[] {
  return label === HIT_DIE_LABEL ? [...faces.keys()].slice(0, -1) : [];
}
