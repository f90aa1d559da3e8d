import type { Step, StepOf } from '../../../rules/rulesets/recipe/recipe.ts';
import { array } from './array.ts';
import { change } from './change.ts';
import { choose } from './choose.ts';
import { figureView } from './figure.ts';
import { end, level, repeat } from './flow.ts';
import { points } from './points.ts';
import { pool } from './pool.ts';
import { scores } from './scores.ts';
import { table } from './table.ts';
import type { Card, StepView } from './view.ts';

const VIEWS: { [Kind in Step['kind']]: StepView<StepOf<Kind>> } = {
  scores,
  array,
  pool,
  points,
  change,
  choose,
  figure: figureView,
  table,
  repeat,
  end,
  level,
};

export const viewOf = (step: Step): StepView<Step> => VIEWS[step.kind] as unknown as StepView<Step>;

/** The editor's menu of steps, under headings. */
export const CARD_MENU: Record<string, [id: string, card: Card][]> = Object.fromEntries(
  Object.entries({
    Scores: [scores, array, pool, points, change],
    'Picks and tables': [choose, table],
    'Other numbers and text': [figureView],
    'What happens next': [repeat, end, level],
  }).map(([heading, views]) => [heading, views.flatMap(({ cards }) => Object.entries(cards) as [string, Card][])]),
);

const CARDS = new Map(Object.values(CARD_MENU).flat());

export const cardOf = (id: string): Card => CARDS.get(id) ?? figureView.cards.figure;
