import { ABILITIES, type Ability, figure, signed } from '../../../rules/index.ts';
import { withArticle } from '../../../rules/rulesets/adnd2e-house/careers.ts';
import { pickedFaces, sparePool } from '../../../rules/rulesets/adnd2e-house/pools.ts';
import type { ClassId } from '../../../rules/rulesets/adnd2e-house/tables/classes.ts';
import { hasGroup } from '../../../rules/rulesets/adnd2e-house/tables/classes.ts';
import { RACES } from '../../../rules/rulesets/adnd2e-house/tables/races.ts';
import type { Build, HouseData, ListedData } from '../../../rules/rulesets/adnd2e-house/types.ts';
import { currentScores } from '../../../rules/rulesets/adnd2e-house/wild-talent.ts';
import { EFFECTS, type Effect, EXCEPTIONAL_BANDS } from '../tables/effects.ts';
import { exceptionalText } from '../words.ts';
import type { SheetLine } from './types.ts';
import { type HouseSheet, line, type ScoreLine } from './types.ts';

function printed({ unit }: Effect, value: number | null): string {
  if (value === null) return 'no limit';
  if (unit === 'modifier') return signed(value);
  return unit === 'count' ? figure(value) : `${value}${unit === '%' ? '' : ' '}${unit}`;
}

function picked({ pools }: HouseData, { picks }: Build, pool: number): string {
  return `${pickedFaces(pools[pool] ?? [], picks[pool] ?? []).join(' + ')} from pool ${pool + 1}`;
}

function effectLines(
  classes: ClassId[],
  ability: Ability,
  score: number,
  value: string,
  band: number = -1,
): SheetLine[] {
  return EFFECTS[ability]
    .filter(({ only }) => !only || hasGroup(classes, only))
    .map((effect) => {
      const figured = printed(effect, effect.exceptional?.[band] ?? effect.values[score - 1] ?? null);
      return line(effect.label, figured, 'table', `${ability.toUpperCase()} ${value}`);
    });
}

export function listedScoreLines({ scores, update }: ListedData): ScoreLine[] {
  const classes = update.classes.map((each) => each.class);
  return ABILITIES.flatMap((ability) => {
    const score = scores[ability];
    if (!score) return [];
    const effects = effectLines(classes, ability, score, `${score}`);
    return { ...line(ability.toUpperCase(), `${score}`, 'ruling', 'listed by the DM', update.entry), ability, effects };
  });
}

/** What a score's table gives, as a number. 0 where the score is not known. */
export function effectOf({ scores }: Pick<HouseSheet, 'scores'>, ability: Ability, label: string): number {
  const effects = scores.find((score) => score.ability === ability)?.effects;
  return Number(effects?.find((each) => each.label === label)?.value.replace('−', '-') ?? 0);
}

function scoreLine(data: HouseData, build: Build, ability: Ability): ScoreLine {
  const name = ability.toUpperCase();
  const score = currentScores(build, data.wildTalent)[ability];
  const exceptional = ability === 'str' ? data.details?.exceptionalStrength : null;
  const value = exceptional ? `18/${exceptionalText(exceptional)}` : `${score}`;
  const band = exceptional ? EXCEPTIONAL_BANDS.findIndex((max) => exceptional <= max) : -1;
  const adjustment = RACES[build.race].adjustments[ability];
  const lost = build.scores[ability] - score;
  const working = [
    picked(data, build, build.assign[ability]),
    adjustment && `${signed(adjustment)} for ${withArticle(build.race)}`,
    exceptional && `then ${exceptional} on a d100`,
    lost && `${signed(-lost)} from the wild talent test`,
  ];
  const text = working.filter(Boolean).join(', ');
  const effects = effectLines(build.classes, ability, score, value, band);
  if (lost) return { ...line(name, value, 'ruling', text, data.wildTalent?.verdict?.entry), ability, effects };
  if (exceptional) return { ...line(name, value, 'roll', text, data.details?.entry), ability, effects };
  return { ...line(name, value, 'choice', text, build.entry), ability, effects };
}

export function scoreLines(data: HouseData, build: Build): ScoreLine[] {
  const lines = ABILITIES.map((ability) => scoreLine(data, build, ability));
  if (build.comeliness === null) return lines;
  const working = picked(data, build, sparePool(data.pools, build.assign));
  return [
    ...lines,
    { ...line('COM', `${build.comeliness}`, 'choice', working, build.entry), ability: 'com', effects: [] },
  ];
}

export function poolsOf({ pools, build, comeliness }: HouseData): HouseSheet['pools'] {
  return pools.map((faces, pool) => ({
    faces,
    picked: build?.picks[pool] ?? [],
    ability: build && (ABILITIES.find((each) => build.assign[each] === pool) ?? (comeliness ? 'com' : null)),
  }));
}
