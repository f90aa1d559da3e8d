import { describeRolls, joinedLabel, rollAction } from '../../dice/roll-sets.ts';
import { conditionWords } from '../../dice/words.ts';
import type { KnownModifier, Sheet } from '../../registries/ruleset-views.ts';
import { characterViews } from '../../registries/rulesets.ts';
import { parseNotation } from '../../rules/dice/notation/parse.ts';
import { type Call, type Campaign, type Character, heldBy, type RollSet, seatOf } from '../../rules/index.ts';
import { nameOf } from '../sheet-parts/index.ts';
import { sheetOf } from '../sheets/index.ts';
import type { CallLine } from './calls.ts';

/** A button that rolls something. */
export interface Offer {
  text: string;
  set: RollSet;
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
  const keyOf = (set: RollSet): string => JSON.stringify(rollAction(set));
  const offered = new Set(others.flatMap(({ set }) => [keyOf(set), keyOf({ ...set, name: '' })]));
  const recent = seatOf(campaign, seat).recentRolls.filter((set) => !offered.has(keyOf(set)));
  return recent.map((set) => ({ text: set.name || describeRolls(set.rolls), set }));
}

export function sheetOffers(campaign: Campaign, character: Character): OfferGroup[] {
  const rolls = characterViews(campaign).rolls?.(sheetOf(campaign, character)) ?? [];
  const who = nameOf(campaign, character);
  return [...Map.groupBy(rolls, ({ group }) => group)].map(([title, kind]) => ({
    title,
    offers: kind.map(({ name, label, rolls }) => ({ text: name, set: { name: joinedLabel(who, label), rolls } })),
  }));
}

export function livingAt(campaign: Campaign, seat: number): Character[] {
  return heldBy(campaign, seat).filter(({ status }) => status === 'alive');
}

/** A seat that plays one character answers a call for that one. */
function sheetIn(campaign: Campaign, { seat, character }: CallLine): Sheet | null {
  const [only, ...more] = character ? [character] : livingAt(campaign, seat ?? -1);
  return only && more.length === 0 ? sheetOf(campaign, only) : null;
}

/** What the sheet adds to a call. */
export function knownModifier(campaign: Campaign, call: Call, line: CallLine): KnownModifier | null {
  const sheet = sheetIn(campaign, line);
  return (sheet && characterViews(campaign).called?.(sheet, call.label)) ?? null;
}

const stemsOf = (text: string): string[] => text.toLowerCase().match(/(?<![a-z])[a-z]{3,4}/g) ?? [];

/** In an open call for a d20 save that has no target: what the sheet needs, if the label names just one of its saves. */
export function knownSave(campaign: Campaign, call: Call, line: CallLine): string | null {
  const isSave = !call.closed && /^1?d20$/.test(call.notation) && /\bsav(e|es|ing)\b/i.test(call.label);
  const sheet = isSave ? sheetIn(campaign, line) : null;
  const saves = sheet ? (characterViews(campaign).rolls?.(sheet) ?? []).filter(({ group }) => group === 'Saves') : [];
  const asked = stemsOf(call.label);
  const [save, ...more] = saves.filter(({ name }) =>
    stemsOf(name).some((stem) => stem !== 'save' && asked.includes(stem)),
  );
  const target = save?.rolls[0] && more.length === 0 ? parseNotation(save.rolls[0].notation).target : null;
  return target && `needs ${conditionWords(target)}`;
}
