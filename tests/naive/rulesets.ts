// All that this verifier knows of each ruleset, from docs/rulesets/: its options, and the names of its own actions.
import { boolean, type Fields, having, oneOf, string, whole } from './shapes.ts';

interface Ruleset {
  options: Fields;
  /** The options that came with version 2, each with its value until it is set. */
  later?: Record<string, [before: string, ...others: string[]]>;
  /** Actions that change no seat and no character's fate, so that the common actions can be checked beyond them. */
  own: string[];
}

/** These need a ruleset's levels, or its bonus on XP. */
const SHEETS = ['gain-level', 'share-xp', 'undo-award'];

export const RULESETS: Record<string, Ruleset> = {
  'dice-only': { options: {}, own: [] },
  recipe: { options: {}, own: [...SHEETS, 'make-choice', 'change-armour', 'name-character', 'change-recipe'] },
  'ose-level0': {
    options: {
      demihumans: boolean,
      alignmentStands: boolean,
      advancePerPlayer: whole(0, 200),
      rerollLowHitDie: boolean,
    },
    later: {
      startAt: ['level-0', 'level-1', 'level-1-after-funnel'],
      subPar: ['stands', 'all-low', 'all-low-or-two-very-low'],
    },
    own: [...SHEETS, 'choose', 'advance', 'take-class', 'load-tables', 'reset-table'],
  },
  'adnd2e-house': {
    options: {
      startingLevel: whole(1, 20),
      seventhScore: oneOf('left-over', 'comeliness'),
      sharing: oneOf('levels', 'experience'),
      stopAtBase: boolean,
      maxHpAtLevel1: boolean,
    },
    own: [
      ...SHEETS,
      ...`mark-veteran set-presets build roll-details rename wild-talent roll-item query-item
      rule-item name-item set-item-count set-starting-xp rule-ill-effect name-power update-levels set-party-level`.split(
        /\s+/,
      ),
    ],
  },
};

const namesRuleset = having({ ruleset: having({ id: string, version: whole(1) }) });

export const namesUnknownRuleset = (action: unknown): boolean =>
  namesRuleset(action) && !(Object.hasOwn(RULESETS, action.ruleset.id) && action.ruleset.version === 1);
