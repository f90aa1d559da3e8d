import { isAttack } from '../../dice/totals.ts';
import type { Entry } from '../../ledger/entry.ts';
import { shownBy } from '../../registries/entries.ts';
import type { ShownRoll, ShownThrow } from '../../registries/entry-view.ts';
import { parseNotation } from '../../rules/dice/notation/parse.ts';
import { callOf, DM, type Fight, figure, LIMITS, loneD20, seatName, sum } from '../../rules/index.ts';
import { dmLook } from '../../server/sealing.ts';
import type { View } from '../../server/view.ts';

/** A total that was just rolled and may be damage. The DM picks which, so nothing hangs on this reading of it. */
export interface DamageOffer {
  entry: string;
  who: string;
  /** "17 to hit". */
  about: string;
  amount: number;
}

const OFFERS = 4;
/** Each look at a sealed roll costs a proof. */
const MOST_LOOKS = 6;

const isCheck = ({ notation }: ShownRoll): boolean => {
  const parsed = parseNotation(notation);
  return parsed.target !== null || loneD20({ ...parsed, repeats: 1 }) !== undefined;
};

/** Short enough for one line, with the roller's name under it. */
function toHit({ totals: { total, natural, critical } }: ShownRoll): string {
  return `${figure(total)} to hit${critical ? ', crit' : natural === 1 ? ', nat 1' : ''}`;
}

function offersIn({ rolls }: ShownThrow): Pick<DamageOffer, 'about' | 'amount'>[] {
  const [first, ...rest] = rolls;
  if (first && isAttack(rolls)) return [{ about: toHit(first), amount: sum(rest.map(({ totals }) => totals.total)) }];
  return rolls.flatMap((roll, place) => {
    const check = rolls.slice(0, place).findLast(isCheck);
    const about = check ? `${figure(check.totals.total)} ${check.label}` : roll.label || roll.notation;
    return isCheck(roll) ? [] : (roll.totals.totals ?? [roll.totals.total]).map((amount) => ({ about, amount }));
  });
}

/** Newest first, from the rolls in `lately` that have come since the fight's initiative was called. */
export async function damageOffers(view: View, fight: Fight, lately: readonly Entry[]): Promise<DamageOffer[]> {
  const { campaign } = view;
  const began = callOf(campaign, fight.call).entry;
  const offers: DamageOffer[] = [];
  let looks = 0;
  for (const entry of lately) {
    if (entry.id === began || offers.length >= OFFERS) break;
    const told = shownBy(campaign, entry);
    const look = told.kind === 'sealed' && looks++ < MOST_LOOKS ? await dmLook(view, told.number) : undefined;
    const shown = look ? shownBy(campaign, look) : told;
    if (shown.kind !== 'throw' || shown.call || entry.action.type === 'reveal-roll') continue;
    const isNamed = shown.name && (entry.by === DM || entry.action.type === 'roll-sheet');
    const who = [!isNamed && seatName(campaign, entry.by), shown.name].filter(Boolean).join(': ');
    for (const { about, amount } of offersIn(shown))
      if (amount <= LIMITS.damage) offers.push({ entry: entry.id, who, about, amount: Math.max(0, amount) });
  }
  return offers.slice(0, OFFERS);
}
