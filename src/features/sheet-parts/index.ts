export { bestThree, type ClassicSheet, classicFigures, menuOf, scoreRow, UNLIST_VIEW } from './classic.ts';
export { nameOf } from './name.ts';
export { suggestedWeapon, unconfirmedLines } from './weapon-lines.ts';
export {
  armourWriting,
  diceText,
  figureLine,
  hpFigure,
  linesIn,
  markedFigures,
  type ServedFigure,
  writtenSheet,
} from './written.ts';
