import { compounds, mostExplosions, mostRerolls, score, worth } from '../../rules/dice/notation/die.ts';
import { type DiceTerm, facesMeeting, keptOf, meets } from '../../rules/dice/notation/tree.ts';
import { sum } from '../../rules/index.ts';
import { type Distribution, highestDistribution, negate } from './distribution.ts';
import { type Afford, addChance, type Outcomes, SLOW_STEP } from './outcomes.ts';

/** Null where it is too much work, and where a keep or a drop goes with a count, or with any explosion but an earlier `!!`. */
export function termOutcomes(term: DiceTerm, afford: Afford): Outcomes | null {
  const { count, selection } = term;
  if (selection && (term.success || (term.explosion && (term.explosion.late || !compounds(term))))) return null;
  const die = dieDistribution(term, afford);
  const kept = selection ? keptOf(selection, count) : { count, highest: true };
  if (!die || !afford(stepsFor(count, die.chances.length, kept.count))) return null;
  const { min, chances } = kept.highest
    ? highestDistribution(count, die, kept.count)
    : negate(highestDistribution(count, negate(die), kept.count));
  return new Map(chances.map((chance, index) => [min + index, chance]));
}

/** Counts the loops of `highestDistribution` before they run. */
function stepsFor(count: number, faces: number, kept: number): number {
  const listing = 2 * kept * faces * SLOW_STEP;
  if (kept === count) return listing + (count * (count - 1) * faces * (faces + 2)) / 2;
  return listing + faces * ((faces * (kept + 2) ** 3) / 3 + (kept + 1) * (count + kept + 5) * SLOW_STEP);
}

/** What one die of the pool adds to the total, after its rerolls and with its explosions. */
function dieDistribution(term: DiceTerm, afford: Afford): Distribution | null {
  const { sides, explosion } = term;
  const scored = (shown: number, extra: boolean): number => score(term, worth(term, shown, extra));
  const standing = chanceOfStanding(term);
  const ended: Outcomes = new Map();
  let going: Outcomes = new Map([[0, 1]]);
  for (let extra = 0; going.size > 0; extra++) {
    if (!afford(going.size * sides * SLOW_STEP)) return null;
    const next: Outcomes = new Map();
    for (const [before, chance] of going) {
      for (let face = 1; face <= sides; face++) {
        const total = before + (compounds(term) ? face : scored(face, extra > 0));
        const weight = chance * (extra > 0 ? 1 / sides : standing(face));
        if (explosion && meets(explosion.on, face) && extra < mostExplosions(term)) addChance(next, total, weight);
        else addChance(ended, compounds(term) ? scored(total, false) : total, weight);
      }
    }
    going = next;
  }
  const totals = [...ended.keys()];
  const min = Math.min(...totals);
  const length = Math.max(...totals) - min + 1;
  return afford(length) ? { min, chances: Array.from({ length }, (_, index) => ended.get(min + index) ?? 0) } : null;
}

/** The chance that a face is the one that stands, once any rerolls are over. */
function chanceOfStanding(term: DiceTerm): (face: number) => number {
  const { reroll, sides } = term;
  if (!reroll) return () => 1 / sides;
  const share = facesMeeting(reroll.on, sides) / sides;
  const tries = Array.from({ length: mostRerolls(term) + 1 }, (_, before) => share ** before / sides);
  const [onAnyTry, onLastTry] = [sum(tries), sum(tries.slice(-1))];
  return (face) => (meets(reroll.on, face) ? onLastTry : onAnyTry);
}
