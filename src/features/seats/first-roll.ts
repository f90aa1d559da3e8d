import { type Action, type Campaign, seatOf } from '../../rules/index.ts';
import { type Acted, act } from '../../server/act.ts';
import { toProblem } from '../../server/problem.ts';
import type { Site } from '../../server/site.ts';
import { charactersAtOnce, seatsToRoll } from '../sheets/index.ts';
import { askedRoll } from './recruiting.ts';

/** The roll that a newcomer came to make, if they can make it at once. */
function firstRoll(campaign: Campaign, seat: number): Action | undefined {
  const { closed, charactersRolled } = seatOf(campaign, seat);
  const call = askedRoll(campaign);
  if (call && !closed) return { type: 'answer-call', call: call.number };
  const isDue = charactersRolled === 0 && seatsToRoll(campaign).includes(seat);
  return isDue ? { type: 'roll-character', count: charactersAtOnce(campaign, seat) } : undefined;
}

/** The seat is taken whatever comes of this, and its page offers the same roll. So a refusal here stops nothing. */
export async function rollAtOnce(site: Site, { campaign, entry }: Acted, key: string): Promise<Acted | undefined> {
  const action = firstRoll(campaign, entry.by);
  const attempt = action && act(site, { campaign: campaign.id, key, idempotencyKey: entry.id, action: () => action });
  return attempt?.catch((error: unknown) => void toProblem(error));
}
