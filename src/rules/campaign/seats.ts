import { sum } from '../dice/roller.ts';
import { wholeNumber } from '../fields.ts';
import { figure, isolated } from '../phrases.ts';
import { refuse } from '../refusal.ts';
import type { Character } from '../rulesets/ruleset.ts';
import { LIMITS } from './limits.ts';
import { type AddedDm, type Campaign, DM, DM_NAME, type Grant, type Seat } from './state.ts';

export const seatField = wholeNumber(0, LIMITS.seatNumber);

export function newSeat(name: string, keyHash: string, allowance: number | null = null): Seat {
  const counters = { excused: 0, brought: [], charactersRolled: 0, freeRolls: 0, recentRolls: [], savedRolls: [] };
  return { name, keyHash, keyIssue: 1, closed: false, allowance, grants: [], ...counters };
}

export function seatOf(campaign: Campaign, seat: number): Seat {
  return campaign.seats[seat] ?? refuse('not-found', `This campaign has no seat ${seat}.`);
}

/** A seat's name, for use in a sentence. */
export function seatName(campaign: Campaign, seat: number): string {
  return isolated(seatOf(campaign, seat).name);
}

export function openSeatOf(campaign: Campaign, seat: number): Seat {
  const found = seatOf(campaign, seat);
  if (!found.closed) return found;
  const whose = `${seatName(campaign, seat)}’s seat`;
  if (found.away === 'waiting') refuse('not-now', `${whose} is waiting for the DM to admit it. Try again after that.`);
  return refuse('not-now', found.away === 'removed' ? 'The DM has removed that seat.' : `The DM has closed ${whose}.`);
}

export const ONLY_FIRST_DM = 'Only the first DM, who opened the campaign, can do that.';

/** Those who are DMs now, besides the first. */
export function addedDms({ dms = [] }: Campaign): AddedDm[] {
  return dms.filter(({ removed }) => !removed);
}

export function withSeat(campaign: Campaign, seat: number, change: Partial<Seat>): Campaign {
  return { ...campaign, seats: campaign.seats.with(seat, { ...seatOf(campaign, seat), ...change }) };
}

/** Every seat but the DM's, with its number. */
export function players(campaign: Campaign): (Seat & { seat: number })[] {
  return campaign.seats.map((player, seat) => ({ ...player, seat })).slice(1);
}

/** The players but those who wait to be admitted, were thanked or were removed. */
export function playersAtTable(campaign: Campaign): (Seat & { seat: number })[] {
  return players(campaign).filter(({ away }) => !away);
}

export function openPlayers(campaign: Campaign): number[] {
  const open = players(campaign).filter((player) => !player.closed);
  return open.map((player) => player.seat);
}

export function checkPlayer(campaign: Campaign, seat: number): void {
  if (seat === DM) refuse('malformed', 'Seat 0 is the DM’s. Name a player’s seat.');
  seatOf(campaign, seat);
}

/** A player's seat that can still change. */
export function checkNotRemoved(campaign: Campaign, seat: number): Seat {
  checkPlayer(campaign, seat);
  const found = seatOf(campaign, seat);
  return found.away === 'removed' ? refuse('not-now', `The DM has removed seat ${seat}, and that is final.`) : found;
}

const twoCalled = (name: string): never =>
  refuse('malformed', `Two seats are called ${name}. Add an initial, so that their rolls can be told apart.`);

/** Two players of one name could pass off each other's rolls. The server also refuses names that only look alike. */
export function checkNamesDiffer(names: readonly string[]): void {
  const twin = names.find((name, index) => name === DM_NAME || names.indexOf(name) < index);
  if (twin) twoCalled(twin);
}

/** Whether a seat or a DM has exactly this name. A removed seat or DM has none. */
export function isNameTaken(campaign: Campaign, name: string): boolean {
  const seats = campaign.seats.filter(({ away }) => away !== 'removed');
  return campaign.dmName === name || [...seats, ...addedDms(campaign)].some((each) => each.name === name);
}

export function checkNameFree(campaign: Campaign, name: string): void {
  if (isNameTaken(campaign, name)) twoCalled(name);
}

/** The number that a new seat would take, if there is room for one. */
export function nextSeat({ seats }: Campaign, v: number): number {
  const most = v >= 3 ? LIMITS.seats : LIMITS.players;
  if (seats.filter(({ away }) => away !== 'removed').length > most || seats.length > LIMITS.seatNumber) {
    refuse('not-now', `A campaign can have at most ${figure(most)} players.`);
  }
  return seats.length;
}

/** The characters of every seat but those that are away from the table. */
export function charactersAtTable({ characters, seats }: Campaign): readonly Character[] {
  return seats.some(({ away }) => away) ? characters.filter(({ holder }) => !seats[holder]?.away) : characters;
}

/** The seat that an act counts for: one's own, or any open one if the DM acts on its behalf. */
export function seatActedFor(campaign: Campaign, by: number, seat: number = by): number {
  if (seat !== by && by !== DM) refuse('forbidden', 'Only the DM can roll for another seat.');
  openSeatOf(campaign, seat);
  return seat;
}

export function onBehalf(by: number, seat: number): { for?: number } {
  return by === seat ? {} : { for: seat };
}

/** What a seat may roll before any grant. */
export function baseAllowance(campaign: Campaign, seat: number): number {
  const { allowance, excused, brought } = seatOf(campaign, seat);
  return (allowance ?? campaign.options.charactersPerPlayer) + excused - brought.length;
}

export function charactersAllowed(campaign: Campaign, seat: number): number {
  if (seat === DM) return LIMITS.charactersPerSeat;
  const granted = sum(seatOf(campaign, seat).grants.map((grant) => grant.count));
  return Math.min(LIMITS.charactersPerSeat, baseAllowance(campaign, seat) + granted);
}

export function charactersLeft(campaign: Campaign, seat: number): number {
  return Math.max(0, charactersAllowed(campaign, seat) - seatOf(campaign, seat).charactersRolled);
}

/** Changes the options from now on: a lower allowance takes back nothing that has been rolled under the higher. */
export function withOptions(campaign: Campaign, options: Campaign['options']): Campaign {
  const seats = campaign.seats.map((seat) => {
    const used = Math.min(
      seat.charactersRolled + seat.brought.length,
      campaign.options.charactersPerPlayer + seat.excused,
    );
    return seat.allowance === null ? { ...seat, excused: Math.max(0, used - options.charactersPerPlayer) } : seat;
  });
  return { ...campaign, options, seats };
}

export function withGrant(campaign: Campaign, seat: number, grant: Grant): Campaign {
  return withSeat(campaign, seat, { grants: [...seatOf(campaign, seat).grants, grant] });
}
