import type { Roller } from '../../dice/roller.ts';
import { rolledXp } from './experience.ts';
import { isFirst, type Start, startInVersion1, startOf } from './party.ts';
import { poolScores, poolSizes } from './pools.ts';
import { CLASSES } from './tables/classes.ts';
import type { Basis, HouseData, HouseGame } from './types.ts';

export interface RollResult {
  first: boolean;
  level: number;
  /** The best three dice of each pool. */
  best: number[];
  /** The figure to share, or null where levels are shared. */
  xp: number | null;
}

/** All of a start that a roll's dice or result can show. */
function outcomeOf({ options, shared }: HouseGame, { first, level, lowest }: Start): string {
  const figure = first ? (shared.presets.xp?.value ?? lowest.xp) : CLASSES[lowest.class].xpTable;
  return [first, level, options.sharing === 'experience' && figure].join();
}

function startFor(game: HouseGame, seat: number, v: number): Start {
  const [old, now] = [startInVersion1(game, seat), startOf(game, isFirst(game, seat))];
  // Version 2 keeps version 1's start wherever the two would show the same.
  return v >= 3 || (v === 2 && outcomeOf(game, old) !== outcomeOf(game, now)) ? now : old;
}

function fixBasis(game: HouseGame, { first, level, lowest }: Start, dice: Roller): Basis {
  const { sharing, stopAtBase } = game.options;
  const from = lowest.member?.data.name?.value ?? null;
  const basis = { first, sharing, level, from, xp: 0, shortfall: 0, xpRoll: null };
  if (sharing === 'levels') return basis;
  if (first) return { ...basis, xp: game.shared.presets.xp?.value ?? lowest.xp };
  // This die hangs on no choice, and the levels hang on it, so it is thrown before the player chooses.
  const xpRoll = rolledXp(lowest.class, level, dice.one('Starting XP', 100), stopAtBase);
  return { ...basis, xp: xpRoll.xp, shortfall: Math.max(0, xpRoll.base - xpRoll.xp), xpRoll };
}

export function roll(
  { game, seat, v }: { game: HouseGame; seat: number; v: number },
  dice: Roller,
): { data: HouseData; result: RollResult } {
  const start = startFor(game, seat, v);
  const { first } = start;
  const comeliness = game.options.seventhScore === 'comeliness';
  const pools = poolSizes(first, comeliness).map((size, index) => dice.roll(`Pool ${index + 1}`, size, 6));
  const basis = fixBasis(game, start, dice);
  const sharesXp = basis.sharing === 'experience';
  const preset = sharesXp && first ? game.shared.presets.xp : null;
  return {
    data: {
      pools,
      comeliness,
      basis,
      name: null,
      build: null,
      details: null,
      xpRulings: preset ? [{ ...preset, class: null }] : [],
      wildTalent: null,
      items: { count: null, attempts: [], picks: [] },
      update: null,
      gains: [],
      bonusXp: [],
    },
    result: { first, level: basis.level, best: poolScores(pools), xp: sharesXp ? basis.xp : null },
  };
}
