import { type Action, checkNamesDiffer, isolated, players, refuse, type Turn } from '../../rules/index.ts';
import { lookOf } from '../../text/tidy.ts';

/** Old rolls are shown under today's names, so a name that moved to another seat would take the credit with it. */
export function checkSeatName({ campaign }: Turn, action: Action): void {
  const name = action.name as string;
  const others = players(campaign).filter(({ seat }) => seat !== action.seat);
  checkNamesDiffer([...others.map((other) => other.name), name], lookOf);
  const before = others.find(({ formerly }) => formerly?.some((old) => lookOf(old) === lookOf(name)));
  if (before) refuse('malformed', `${isolated(before.name)}’s seat had that name before. Add an initial.`);
}
