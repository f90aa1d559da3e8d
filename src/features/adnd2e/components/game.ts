import type { Campaign, Character, Game } from '../../../rules/index.ts';
import type { HouseCharacter, HouseGame, Member } from '../../../rules/rulesets/adnd2e-house/types.ts';

export const houseGame = (game: Game): HouseGame => game as HouseGame;
export const houseMember = (character: Character): Member => character as Member;

export interface StepProps {
  campaign: Campaign;
  character: HouseCharacter;
  actor: number;
}
