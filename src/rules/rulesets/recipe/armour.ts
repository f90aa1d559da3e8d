// Picks that a player may make again at any time, because they say what the character wears.
import { plain } from '../../dice/notation/scanner.ts';
import { listed, quote } from '../../phrases.ts';
import { refuse } from '../../refusal.ts';
import { follow } from './following.ts';
import type { Run } from './making.ts';
import { type ArmourPick, repeatablePick } from './moves.ts';
import type { StepOf } from './recipe.ts';

type Options = StepOf<'choose'>['options'];

export function optionNamed(options: Options, name: unknown): Options[number] | undefined {
  return options.find((option) => plain(option.name) === plain(String(name ?? '')));
}

/** One that was listed with none of a pick's options has numbers that did not come from it, so it is left out. */
export function armourPicks({ program, values }: Run): ArmourPick[] {
  return (program.recipe.sheet ?? []).flatMap(({ name, as }) => {
    const pick = as === 'armour' ? repeatablePick(program.moves, name) : undefined;
    return pick && optionNamed(pick.step.options, values.get(name)) ? pick : [];
  });
}

/** Does `work` as if the run stood at the pick, whose formulas it reads. */
function atPick<T>(run: Run, pick: ArmourPick, work: () => T): T {
  const { at } = run.state;
  run.state.at = run.program.moves.indexOf(pick);
  const done = work();
  run.state.at = at;
  return done;
}

/** Refuses an option that the character cannot take. No die is thrown. */
export function wear(run: Run, name: string, asked: string): void {
  const picks = armourPicks(run);
  const pick = picks.find(({ step }) => plain(step.name) === plain(name));
  const names = listed(picks.map(({ step }) => quote(step.name))) || 'none';
  if (!pick) refuse('not-found', `This character has no armour called ${quote(name)} to change. It has ${names}.`);
  const { step } = pick;
  const option = optionNamed(step.options, asked);
  if (!option)
    refuse('malformed', `${quote(asked)} is none of ${listed(step.options.map((each) => quote(each.name)))}.`);
  if (option === optionNamed(step.options, run.values.get(step.name))) return;
  atPick(run, pick, () => {
    if (!run.holds(option.needs)) refuse('malformed', `This character lacks what ${quote(option.name)} needs.`);
    run.put(step.name, option.name);
    for (const [at, column] of step.columns.entries()) run.give(column, option.cells[at]);
  });
  follow(run);
}
