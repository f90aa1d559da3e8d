export { FREE_ROLLS, type FreeRoll, freeRollIn, freeRollSeqs, NEIGHBOURS } from './free-rolls.ts';
export { markOf } from './mark.ts';
export {
  asOfLine,
  campaignLine,
  characterPost,
  entryLines,
  entryPost,
  funnelPost,
  type Moment,
  type Party,
  partiesOf,
  rollNumber,
  seatsCharacters,
} from './posts.ts';
export { describeRollStanding, describeStanding } from './standing.ts';
export { workedRolls } from './throws.ts';
