import type { Campaign } from '../../../campaign/state.ts';
import type { OseCharacter, OseGame } from '../../../rulesets/ose-level0/shapes.ts';
import type { Character } from '../../../rulesets/ruleset.ts';

// The pages know no ruleset's shapes. These parts are only ever drawn for this ruleset's campaigns.
export const oseGame = (campaign: Campaign): OseGame => campaign as unknown as OseGame;
export const oseCharacter = (character: Character): OseCharacter => character as OseCharacter;
