import { expect } from 'vitest';
import * as z from 'zod';
import { oseViews } from '../../../src/features/ose/views.ts';
import { NEWEST_VERSION } from '../../../src/rules/format.ts';
import { Refusal } from '../../../src/rules/refusal.ts';
import { ABILITIES } from '../../../src/rules/rulesets/abilities.ts';
import { newCharacter } from '../../../src/rules/rulesets/character.ts';
import { oseLevel0 } from '../../../src/rules/rulesets/ose-level0/index.ts';
import { readAsked } from '../../../src/text/tidy.ts';
import { scripted, threeDice } from '../../support/dice.ts';

export const rules = oseLevel0.characters;
export const views = oseViews.characters;

const RACE_DICE = { human: [2], dwarf: [1, 1], elf: [1, 2], halfling: [1, 3] };

export function gameWith(options = {}, characters = []) {
  return { options: { ...oseViews.defaults, ...options }, shared: oseLevel0.shared, seats: [], characters };
}

/** Rolls a character whose scores are 10 unless given. Dice past `faces` show 1. */
export function rolled({ game = gameWith(), hitDie = 2, race = 'human', faces = [], xp = 0, ...scores } = {}) {
  const abilities = ABILITIES.flatMap((ability) => threeDice(scores[ability] ?? 10));
  const dice = scripted([...abilities, hitDie, ...(game.options.demihumans ? RACE_DICE[race] : []), ...faces], 1);
  const { data, result } = rules.roll({ game, seat: 1, entry: 'rolled', v: NEWEST_VERSION }, dice);
  const character = { ...newCharacter({ seat: 1, number: 1 }, 'rolled', data), xp };
  return { game, character, result, groups: dice.groups, sheet: views.sheet(game, character) };
}

/** Takes a step as the campaign would. It throws if the step wants more dice than `faces`. */
export function take(type, { game, character }, fields, faces = []) {
  const step = rules.steps[type];
  const action = readAsked(z.strictObject(step.fields), fields);
  const plan = step.plan({ game, character, entry: type }, action);
  const dice = scripted(faces);
  const { data, result } = plan.resolve(dice);
  const after = { ...character, data };
  const words = views.steps[type].describe(action, result);
  return {
    game,
    character: after,
    result,
    words,
    slot: plan.slot,
    groups: dice.groups,
    sheet: views.sheet(game, after),
  };
}

export function advanced(id, faces, peasant = {}) {
  return take('advance', rolled({ xp: 1, ...peasant }), { class: id }, faces);
}

export function ruled(type, game, fields) {
  const ruling = oseLevel0.rulings[type];
  const plan = ruling.plan({ game, entry: type }, readAsked(z.strictObject(ruling.fields), fields));
  return { ...game, shared: plan.resolve(scripted([])).shared };
}

export function refusalOf(attempt) {
  try {
    attempt();
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal);
    return error.message;
  }
  throw new Error('Nothing was refused.');
}
