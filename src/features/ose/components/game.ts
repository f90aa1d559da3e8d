import type { Character, Game } from '../../../rules/index.ts';
import type { OseCharacter, OseGame } from '../../../rules/rulesets/ose-level0/shapes.ts';

// The pages know no ruleset's shapes. These parts are only ever drawn for this ruleset's campaigns.
export const oseGame = (game: Game): OseGame => game as OseGame;
export const oseCharacter = (character: Character): OseCharacter => character as OseCharacter;
