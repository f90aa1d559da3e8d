import type { RulingViews } from '../../registries/ruleset-views.ts';
import { figure, isolated, plural } from '../../rules/index.ts';
import { pairClasses } from '../../rules/rulesets/adnd2e-house/fields.ts';
import type { RULINGS } from '../../rules/rulesets/adnd2e-house/rulings.ts';
import { UNLIST_VIEW } from '../sheet-parts/index.ts';
import { listingWarnings } from './tasks.ts';
import { classLevels } from './words.ts';

export const RULING_VIEWS: RulingViews<typeof RULINGS> = {
  'list-member': {
    title: 'List a character made before Rollbook, or bring one up to date',
    describe({ member, name, classes, levels, xp, role, race = null, status = 'alive' }) {
      const paired = pairClasses(classes, levels, xp);
      const [warning] = race || !member ? listingWarnings(race, paired) : [];
      const who = `${isolated(name)} (${classLevels(paired)})`;
      const as = `${role === 'henchman' ? 'a henchman' : 'a player character'}${status === 'alive' ? '' : `, ${status}`}`;
      return `${member ? 'now lists' : 'listed'} ${who} as ${as}${warning ? `. ${warning.slice(0, -1)}` : ''}`;
    },
  },
  'unlist-member': UNLIST_VIEW,
  'set-party-level': {
    title: 'Say what level to measure by, while the party has no single-class character',
    describe: ({ level }) => `measures new characters as if the party’s lowest were level ${level}`,
  },
  'mark-veteran': {
    title: 'Mark a seat as having had its first character',
    describe: ({ seat, veteran }, _, seats) =>
      `${veteran ? 'marked' : 'no longer marks'} ${seats[seat]?.name} as having had a first character`,
  },
  'set-presets': {
    title: 'Preset the XP and number of magic items of first characters',
    describe({ xp, items }) {
      const experience = xp === undefined ? 'the usual XP' : `${figure(xp)} XP`;
      const magic = items === undefined ? 'magic items decided one by one' : plural(items, 'magic item');
      return `gave first characters ${experience} and ${magic}`;
    },
  },
};
