import { type Campaign, seatName } from '../rules/index.ts';

/** The campaign that holds a browser's rolls from the home page. */
export const OWN_ROLLS = 'My own rolls';

/** Whoever rolls from the home page has the DM's seat, but is nobody's DM. */
export function rollerName(campaign: Campaign, seat: number): string {
  return campaign.name === OWN_ROLLS && campaign.seats.length === 1 ? 'Someone' : seatName(campaign, seat);
}
