import type { Ability } from '../../../rules/index.ts';
import type { ArmourId } from '../../../rules/rulesets/adnd2e-house/tables/armour.ts';
import type { Alignment } from '../../../rules/rulesets/adnd2e-house/tables/classes.ts';
import type { RaceId } from '../../../rules/rulesets/adnd2e-house/tables/races.ts';
import type { ClassLevel } from '../../../rules/rulesets/adnd2e-house/types.ts';
import type { ClassicSheet, Worn } from '../../sheet-parts/index.ts';

/** Where a figure came from. `entry` is null for the book's tables, and in a preview. */
export interface Source {
  kind: 'roll' | 'choice' | 'ruling' | 'table';
  text: string;
  entry: string | null;
}

/** A figure as it is printed, with its source. */
export interface SheetLine {
  label: string;
  value: string;
  source: Source;
}

export interface ScoreLine extends SheetLine {
  ability: Ability | 'com';
  /** What the book's table gives for the score. */
  effects: SheetLine[];
}

export type SectionId = 'identity' | 'experience' | 'combat' | 'saves' | 'class' | 'race' | 'talent' | 'possessions';

export interface Section {
  id: SectionId;
  title: string;
  lines: SheetLine[];
}

/** `level` is the highest class level. */
export interface HouseSheet extends ClassicSheet, Worn<ArmourId> {
  first: boolean;
  race: RaceId | null;
  alignment: Alignment | null;
  classes: ClassLevel[];
  /** 1 to 100. */
  exceptionalStrength: number | null;
  comeliness: number | null;
  /** `picked` holds positions from 0, and is empty until the player chooses. */
  pools: { faces: number[]; picked: number[]; ability: Ability | 'com' | null }[];
  scores: ScoreLine[];
  /** Only those that have lines. */
  sections: Section[];
  warnings: string[];
}

export function line(label: string, value: string, kind: Source['kind'], text: string, entry: string = ''): SheetLine {
  return { label, value, source: { kind, text, entry: entry || null } };
}

/** The lines of the sections named, in the sheet's order. */
export function sectionLines({ sections }: HouseSheet, ...ids: SectionId[]): SheetLine[] {
  return sections.flatMap(({ id, lines }) => (ids.includes(id) ? lines : []));
}
