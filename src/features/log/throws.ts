import { type Worked, workOut } from '../../dice/working.ts';
import type { Draw } from '../../ledger/entry.ts';
import { facesOf } from '../../ledger/proof.ts';
import type { ShownRoll, ShownThrow } from '../../registries/entry-view.ts';
import { evaluate } from '../../rules/dice/notation/evaluate.ts';
import { parseNotation } from '../../rules/dice/notation/parse.ts';
import { Roller } from '../../rules/index.ts';

export type WorkedRoll = ShownRoll & { worked: Worked };

/** Each roll of a throw, with its dice from the entry's draw. */
export function workedRolls({ rolls }: ShownThrow, draws: readonly Draw[]): WorkedRoll[] {
  const faces = facesOf(draws[0] as Draw);
  return rolls.map((roll) => ({ ...roll, worked: workOut(roll.notation, faces) }));
}

/** For each group of dice in the draw, in order: the label and the total of the one throw that it is part of. */
export function groupOwners(shown: ShownThrow, draws: readonly Draw[]): { label: string; total: number }[] {
  const dice = new Roller(facesOf(draws[0] as Draw));
  return shown.rolls.flatMap(({ notation, label }) => {
    const once = parseNotation(notation);
    return Array.from({ length: once.repeats }).flatMap(() => {
      const before = dice.groups.length;
      const [thrown] = evaluate({ ...once, repeats: 1 }, dice);
      return dice.groups.slice(before).map(() => ({ label, total: thrown?.total ?? 0 }));
    });
  });
}
