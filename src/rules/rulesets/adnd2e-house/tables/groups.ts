import type { Band } from '../../bands.ts';

export const SAVES = ['death', 'wand', 'petrify', 'breath', 'spell'] as const;
export type Save = (typeof SAVES)[number];
export type GroupId = 'warrior' | 'wizard' | 'priest' | 'rogue' | 'psionicist';

export interface Group {
  hitDie: number;
  /** Each level past this one adds `fixedHp` instead of a die. */
  lastDieLevel: number;
  fixedHp: number;
  /** In tens of gold pieces. */
  gold: { count: number; sides: number; plus: number };
  /** From level 1. */
  thac0: number[];
  /** By level. */
  saves: (Band & Record<Save, number>)[];
}

export const GROUPS: Record<GroupId, Group> = {
  warrior: {
    hitDie: 10,
    lastDieLevel: 9,
    fixedHp: 3,
    gold: { count: 5, sides: 4, plus: 0 },
    thac0: [20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1],
    saves: [
      { max: 2, death: 14, wand: 16, petrify: 15, breath: 17, spell: 17 },
      { max: 4, death: 13, wand: 15, petrify: 14, breath: 16, spell: 16 },
      { max: 6, death: 11, wand: 13, petrify: 12, breath: 13, spell: 14 },
      { max: 8, death: 10, wand: 12, petrify: 11, breath: 12, spell: 13 },
      { max: 10, death: 8, wand: 10, petrify: 9, breath: 9, spell: 11 },
      { max: 12, death: 7, wand: 9, petrify: 8, breath: 8, spell: 10 },
      { max: 14, death: 5, wand: 7, petrify: 6, breath: 5, spell: 8 },
      { max: 16, death: 4, wand: 6, petrify: 5, breath: 4, spell: 7 },
      { max: 17, death: 3, wand: 5, petrify: 4, breath: 4, spell: 6 },
    ],
  },
  wizard: {
    hitDie: 4,
    lastDieLevel: 10,
    fixedHp: 1,
    gold: { count: 1, sides: 4, plus: 1 },
    thac0: [20, 20, 20, 19, 19, 19, 18, 18, 18, 17, 17, 17, 16, 16, 16, 15, 15, 15, 14, 14],
    saves: [
      { max: 5, death: 14, wand: 11, petrify: 13, breath: 15, spell: 12 },
      { max: 10, death: 13, wand: 9, petrify: 11, breath: 13, spell: 10 },
      { max: 15, death: 11, wand: 7, petrify: 9, breath: 11, spell: 8 },
      { max: 20, death: 10, wand: 5, petrify: 7, breath: 9, spell: 6 },
      { max: 21, death: 8, wand: 3, petrify: 5, breath: 7, spell: 4 },
    ],
  },
  priest: {
    hitDie: 8,
    lastDieLevel: 9,
    fixedHp: 2,
    gold: { count: 3, sides: 6, plus: 0 },
    thac0: [20, 20, 20, 18, 18, 18, 16, 16, 16, 14, 14, 14, 12, 12, 12, 10, 10, 10, 8, 8],
    saves: [
      { max: 3, death: 10, wand: 14, petrify: 13, breath: 16, spell: 15 },
      { max: 6, death: 9, wand: 13, petrify: 12, breath: 15, spell: 14 },
      { max: 9, death: 7, wand: 11, petrify: 10, breath: 13, spell: 12 },
      { max: 12, death: 6, wand: 10, petrify: 9, breath: 12, spell: 11 },
      { max: 15, death: 5, wand: 9, petrify: 8, breath: 11, spell: 10 },
      { max: 18, death: 4, wand: 8, petrify: 7, breath: 10, spell: 9 },
      { max: 19, death: 2, wand: 6, petrify: 5, breath: 8, spell: 7 },
    ],
  },
  rogue: {
    hitDie: 6,
    lastDieLevel: 10,
    fixedHp: 2,
    gold: { count: 2, sides: 6, plus: 0 },
    thac0: [20, 20, 19, 19, 18, 18, 17, 17, 16, 16, 15, 15, 14, 14, 13, 13, 12, 12, 11, 11],
    saves: [
      { max: 4, death: 13, wand: 14, petrify: 12, breath: 16, spell: 15 },
      { max: 8, death: 12, wand: 12, petrify: 11, breath: 15, spell: 13 },
      { max: 12, death: 11, wand: 10, petrify: 10, breath: 14, spell: 11 },
      { max: 16, death: 10, wand: 8, petrify: 9, breath: 13, spell: 9 },
      { max: 20, death: 9, wand: 6, petrify: 8, breath: 12, spell: 7 },
      { max: 21, death: 8, wand: 4, petrify: 7, breath: 11, spell: 5 },
    ],
  },
  psionicist: {
    hitDie: 6,
    lastDieLevel: 9,
    fixedHp: 2,
    gold: { count: 3, sides: 4, plus: 0 },
    thac0: [20, 20, 19, 19, 18, 18, 17, 17, 16, 16, 15, 15, 14, 14, 13, 13, 12, 12, 11, 11],
    saves: [
      { max: 4, death: 13, wand: 15, petrify: 10, breath: 16, spell: 15 },
      { max: 8, death: 12, wand: 13, petrify: 9, breath: 15, spell: 14 },
      { max: 12, death: 11, wand: 11, petrify: 8, breath: 13, spell: 12 },
      { max: 16, death: 10, wand: 9, petrify: 7, breath: 12, spell: 11 },
      { max: 20, death: 9, wand: 7, petrify: 6, breath: 11, spell: 9 },
      { max: 21, death: 8, wand: 5, petrify: 5, breath: 9, spell: 7 },
    ],
  },
};

export const PALADIN_SAVE_BONUS = 2;

export const LEVEL_0_SAVES: Record<Save, number> = { death: 16, wand: 18, petrify: 17, breath: 20, spell: 19 };
