import { describeRolls, joinedLabel, type OfferedSet, rollAction } from '../../dice/roll-sets.ts';
import {
  type Campaign,
  type Character,
  DM,
  heldBy,
  isCallable,
  LIMITS,
  type Named,
  namedValues,
  partyOf,
  type RollFormula,
  type RollSet,
  rollFormulas,
  seatOf,
  sheetFigures,
  sheetRolls,
  throwsOf,
} from '../../rules/index.ts';
import { nameOf } from '../sheet-parts/index.ts';

/** A button that rolls something. */
export interface Offer {
  text: string;
  set: OfferedSet;
}

export interface OfferGroup {
  title: string;
  offers: Offer[];
}

export function savedOffers(campaign: Campaign, seat: number): Offer[] {
  return seatOf(campaign, seat).savedRolls.map((set) => ({ text: set.name, set }));
}

/** The seat's latest rolls, less those that another button makes. */
export function recentOffers(campaign: Campaign, seat: number, others: readonly Offer[]): Offer[] {
  const keyOf = (set: RollSet): string => JSON.stringify(rollAction({ name: set.name, rolls: set.rolls }));
  const offered = new Set(others.flatMap(({ set }) => [keyOf(set), keyOf({ ...set, name: '' })]));
  const recent = seatOf(campaign, seat).recentRolls.filter((set) => !offered.has(keyOf(set)));
  return recent.map((set) => ({ text: set.name || describeRolls(set.rolls), set }));
}

export function sheetOffers(campaign: Campaign, character: Character): OfferGroup[] {
  const who = nameOf(campaign, character);
  const { seat, number } = character;
  return [...Map.groupBy(sheetRolls(campaign, character), ({ group }) => group)].map(([title, rolls]) => ({
    title,
    offers: rolls.map((roll) => ({
      text: roll.short ?? roll.name,
      set: {
        name: joinedLabel(who, roll.name),
        rolls: throwsOf(roll),
        sheet: { seat, character: number, roll: roll.key },
      },
    })),
  }));
}

export function livingAt(campaign: Campaign, seat: number): Character[] {
  return heldBy(campaign, seat).filter(({ status }) => status === 'alive');
}

/** The character whose figures a seat's dice may name: the only one that it plays. */
export function soleCharacter(campaign: Campaign, seat: number): Character | undefined {
  const [only, other] = seat === DM ? [] : livingAt(campaign, seat);
  return other ? undefined : only;
}

export function figuresToName(campaign: Campaign, character: Character | undefined): Named | undefined {
  return character && namedValues(sheetFigures(campaign, character).all);
}

/** Every roll that the DM can pick for a call, as the first sheet that has it names it. */
export function callableRolls(campaign: Campaign): RollFormula[] {
  const party = partyOf(campaign).filter(({ holder }) => holder !== DM);
  const rolls = party
    .slice(0, LIMITS.calledCharacters)
    .flatMap((each) => rollFormulas(campaign, each).filter(isCallable));
  return [...Map.groupBy(rolls, ({ key }) => key).values()].flatMap(([first]) => first ?? []);
}
