import * as z from 'zod';
import { type DiceGroup, type FaceSource, Roller } from '../dice/roller.ts';
import { refuse } from '../refusal.ts';
import { checkFieldsSince, checkSince } from '../versions.ts';
import type { Listed } from './catalogue.ts';
import { catalogueOf } from './catalogue.ts';
import { parse, quoted } from './parse.ts';
import type { Action, Host, Plan, Turn } from './rule.ts';
import { addedDms, ONLY_FIRST_DM, openSeatOf } from './seats.ts';
import { withSlot } from './slots.ts';
import { type Campaign, DM, rulesetOf } from './state.ts';

const LARGEST_TALLIED_DIE = 100;
const typed = z.object({ type: z.string() });

/** The rule for an action that has not been parsed yet. */
export function ruleFor(campaign: Campaign, action: unknown): Listed {
  const catalogue = catalogueOf(rulesetOf(campaign));
  const { type } = parse(typed, action);
  const rule = catalogue.get(type);
  return (
    rule ?? refuse('malformed', `There is no action ${quoted(type)}. There are: ${[...catalogue.keys()].join(', ')}.`)
  );
}

export function parseAction(campaign: Campaign, action: unknown): Action {
  return parse(ruleFor(campaign, action).schema, action);
}

export function checkActor({ campaign, by, dm, v }: Turn, action: Action): void {
  const allowed = ruleFor(campaign, action).by;
  if (dm !== undefined) {
    checkSince(v, 3);
    if (by !== DM || !addedDms(campaign).some(({ name }) => name === dm))
      refuse('forbidden', `${quoted(dm)} is no DM.`);
  }
  if (allowed === 'newcomer') {
    if (by !== campaign.seats.length) refuse('forbidden', 'You have a seat already. Only the sign-up link signs up.');
    return;
  }
  openSeatOf(campaign, by);
  if (by !== DM && allowed !== 'anyone') refuse('forbidden', `Only the DM can do that (${action.type}).`);
  if (dm !== undefined && allowed === 'first-dm') refuse('forbidden', ONLY_FIRST_DM);
}

/** Makes every check on a parsed action. */
export function planAction(turn: Turn, action: Action): Plan {
  const rule = ruleFor(turn.campaign, action);
  checkSince(turn.v, rule.since);
  checkFieldsSince(turn.v, rule.schema, action);
  checkActor(turn, action);
  return rule.plan(turn, action);
}

export interface Played {
  campaign: Campaign;
  draws: { slot: string; dice: DiceGroup[] }[];
  result: object;
}

function tallied(faces: Campaign['faces'], groups: DiceGroup[]): Campaign['faces'] {
  const next = { ...faces };
  for (const { sides, faces: thrown } of groups) {
    if (sides < 2 || sides > LARGEST_TALLIED_DIE) continue;
    const counts = next[sides]?.slice() ?? Array<number>(sides).fill(0);
    for (const face of thrown) counts[face - 1] = (counts[face - 1] ?? 0) + 1;
    next[sides] = counts;
  }
  return next;
}

/** Carries out a plan. The server and the verifier both come through here. */
export function play(
  plan: Plan,
  { faces: facesFor, ...keys }: Omit<Host, 'draw'> & { faces(slot: string): FaceSource },
): Played {
  const draws: Played['draws'] = [];
  const draw = (slot: string): Roller => {
    const roller = new Roller(facesFor(slot));
    draws.push({ slot, dice: roller.groups });
    return roller;
  };
  const { campaign, result } = plan({ draw, ...keys });
  const groups = draws.flatMap(({ dice }) => dice);
  const faces = tallied(campaign.faces, groups);
  const slots = draws.reduce((used, { slot }) => withSlot(used, slot), campaign.slots);
  return { campaign: { ...campaign, faces, slots }, draws, result };
}
