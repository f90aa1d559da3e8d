import type { Column, Step, StepOf } from '../recipe.ts';
import { arrayRule } from './array.ts';
import { changeRule } from './change.ts';
import { chooseRule } from './choose.ts';
import { figureRule } from './figure.ts';
import { endRule, levelRule, repeatRule } from './flow.ts';
import { pointsRule } from './points.ts';
import { poolRule } from './pool.ts';
import type { StepRule } from './rule.ts';
import { scoresRule } from './scores.ts';
import { tableRule } from './table.ts';

const RULES: { [Kind in Step['kind']]: StepRule<StepOf<Kind>> } = {
  scores: scoresRule,
  array: arrayRule,
  pool: poolRule,
  points: pointsRule,
  change: changeRule,
  figure: figureRule,
  choose: chooseRule,
  table: tableRule,
  repeat: repeatRule,
  end: endRule,
  level: levelRule,
};

export const ruleOf = (step: Step): StepRule<Step> => RULES[step.kind] as StepRule<Step>;

export const columnsOf = (step: Step): Column[] => ruleOf(step).columns(step);
