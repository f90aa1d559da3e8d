import { type Campaign, figure, seatName, seatOf, type Totals } from '../rules/index.ts';

const verdict = (met: boolean | undefined): string => (met === undefined ? '' : met ? ' (success)' : ' (failure)');

/** Each throw's total, and whether it met its target. */
export function describeTotals({ total, totals = [total], success, successes = [] }: Totals): string {
  return totals.map((each, index) => figure(each) + verdict(success ?? successes[index])).join(', ');
}

/** "17 on 1d20+5". */
export function describeThrow(totals: Totals, notation: string): string {
  const { success, ...rest } = totals;
  return `${describeTotals(rest)} on ${notation}${verdict(success)}`;
}

export function freeRollStanding(
  campaign: Campaign,
  { by, result }: { by: number; result: { number: number } },
): string {
  return `${seatName(campaign, by)}’s roll ${result.number} of ${seatOf(campaign, by).freeRolls}`;
}
