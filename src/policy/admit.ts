import type * as z from 'zod';
import { parse } from '../rules/campaign/parse.ts';
import { planAction, ruleFor } from '../rules/campaign/play.ts';
import type { Action, Plan, Turn } from '../rules/campaign/rule.ts';
import type { Campaign } from '../rules/campaign/state.ts';
import { checkCost } from './cost/actions.ts';
import { checkChange, withRecipeRead } from './recipe.ts';
import { checkSeatName } from './seats.ts';
import { checkTableNames, withTableSpelt } from './tables.ts';
import { tidied } from './text.ts';

/** What today's server refuses though the rules allow it, by type of action. Each throws a Refusal. */
const CHECKS: Record<string, (turn: Turn, action: Action) => void> = {
  'change-recipe': checkChange,
  'save-tables': checkTableNames,
  'add-seat': checkSeatName,
  'rename-seat': checkSeatName,
};

/** Tidies what was asked, and parses it. */
export function readAsked<T>(schema: z.ZodType<T>, asked: unknown): T {
  return parse(schema, tidied(schema, asked));
}

/** A request's action as an entry would hold it. */
export function readAction(campaign: Campaign, asked: unknown): Action {
  return withTableSpelt(campaign, readAsked(ruleFor(campaign, asked).request, withRecipeRead(campaign, asked)));
}

/** Every check that comes before a draw: the rules', and then this server's own. */
export function admit(turn: Turn, action: Action): Plan {
  const plan = planAction(turn, action);
  CHECKS[action.type]?.(turn, action);
  checkCost(turn, action);
  return plan;
}
