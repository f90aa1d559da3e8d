import type { Scores } from '../../abilities.ts';
import { bandOf } from '../../bands.ts';
import { capitalised } from '../../words.ts';
import { CLASSES, type ClassId } from '../tables/classes.ts';
import { BONUS_SPELLS, HIGHEST_SPELL_LEVEL } from '../tables/effects.ts';
import { SPELL_TABLES } from '../tables/spells.ts';
import type { ClassLevel } from '../types.ts';
import { type Line, line } from './types.ts';

/** Percentage points to spread among a rogue's skills. */
const SKILL_POINTS: Partial<Record<ClassId, { first: number; later: number }>> = {
  thief: { first: 60, later: 30 },
  bard: { first: 20, later: 15 },
};

/** The table's row, as the caster's scores and school change it, and the reason for that. */
function spellsADay(id: ClassId, row: number[], { int, wis }: Scores): { spells: number[]; why: string } {
  const { group } = CLASSES[id];
  if (group === 'warrior') return { spells: row, why: '' };
  if (group === 'priest') {
    const bonus = bandOf(BONUS_SPELLS, wis).spells;
    // Level 6 spells need WIS 17, and level 7 WIS 18.
    const spells = row.slice(0, Math.max(5, wis - 11)).map((count, index) => count + (bonus[index] ?? 0));
    return { spells, why: `, WIS ${wis}` };
  }
  const extra = Number(group === 'wizard' && id !== 'mage');
  const spells = row.slice(0, HIGHEST_SPELL_LEVEL[int - 1]).map((count) => count + extra);
  return { spells, why: `, INT ${int}${extra ? ', with one of each level for the school' : ''}` };
}

function spellLines({ class: id, level }: ClassLevel, scores: Scores): Line[] {
  const table = SPELL_TABLES[id] ?? SPELL_TABLES[CLASSES[id].group];
  const row = table?.rows[Math.min(level - table.from, table.rows.length - 1)];
  if (!row) return [];
  const { spells, why } = spellsADay(id, row, scores);
  return [line(`${capitalised(id)} spells a day`, spells.join('/') || 'none', 'table', `level ${level} ${id}${why}`)];
}

function rogueLines({ class: id, level }: ClassLevel): Line[] {
  const points = SKILL_POINTS[id];
  if (!points) return [];
  const from = `level ${level} ${id}`;
  const skills = line('Skill points to spread', `${points.first + points.later * (level - 1)}`, 'table', from);
  return id === 'thief'
    ? [skills, line('Backstab', `×${Math.min(5, 1 + Math.ceil(level / 4))}`, 'table', from)]
    : [skills];
}

export function classFeatureLines(classes: ClassLevel[], active: ClassLevel[], scores: Scores): Line[] {
  return classes.flatMap((each) => {
    if (active.includes(each)) return [...spellLines(each, scores), ...rogueLines(each)];
    const until = `idle until the new class passes level ${each.level}`;
    return [line(`${capitalised(each.class)} abilities`, until, 'table', 'dual class')];
  });
}
