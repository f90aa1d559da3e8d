export { bestThree, type ClassicSheet, classicFigures, UNLIST_VIEW } from './classic.ts';
export { nameOf } from './name.ts';
export { AGAINST_MAGIC, abilityChecks, attack, INITIATIVE, plus, savingThrow } from './sheet-rolls.ts';
export { armourWriting, damageRoll, diceText, readWeapon, type Worn, type WrittenWeapon } from './weapons.ts';
export { asWritten, hpFigure, linesIn, writtenSheet } from './written.ts';
