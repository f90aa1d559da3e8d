import * as z from 'zod';
import { plain } from '../../dice/notation/scanner.ts';
import { criticalField, line, lines, MAX_NOTE, nameField, wholeNumber } from '../../fields.ts';
import { plural, quote } from '../../phrases.ts';
import { refuse } from '../../refusal.ts';
import type { Character, CharacterRules, Values, Writing } from '../../rulesets/ruleset.ts';
import { HP_RANGE, hpLeft, LEAST_HP } from '../../sheets/figures.ts';
import { diceFrom, formulaField, namedValues } from '../../sheets/formulas.ts';
import { compareField, fillerFor, type OwnRoll, throwsOf } from '../../sheets/rolls.ts';
import { type AskedWeapon, weaponField, weaponFrom } from '../../sheets/weapons.ts';
import { askedFigure, type FigureWritten, withFigures } from '../../sheets/write-figures.ts';
import { added } from '../../versions.ts';
import { characterFields, heldCharacter, living, titleOf, withCharacter } from '../characters.ts';
import { LIMITS } from '../limits.ts';
import { type Rule, rule, type Turn } from '../rule.ts';
import { hitPointsOf, rollFormulas, sheetFigures } from '../sheet.ts';
import { type Campaign, characterRules, DM } from '../state.ts';
import { planThrows } from '../throws.ts';

const MOST_HP = HP_RANGE.max;
const MOST_AT_ONCE = 60;

const hpFields = {
  currentHp: wholeNumber(LEAST_HP, MOST_HP).optional().describe('At most `hp`, which is the maximum.'),
  damage: wholeNumber(1, MOST_HP).optional().describe('Taken off the current hit points.'),
  healing: wholeNumber(1, MOST_HP).optional().describe('Added to the current hit points, up to the maximum.'),
};

const sheetFields = {
  gold: wholeNumber(0, 1_000_000_000).optional(),
  weapons: lines(500).optional().describe('One to a line.'),
  gear: lines(2000).optional().describe('One thing to a line.'),
  notes: lines(2000).optional(),
};

const askedRoll = z.strictObject({
  name: nameField.describe('A roll of this name is replaced.'),
  remove: z.boolean().optional(),
  dice: formulaField.optional().describe('Such as `1d20 + Dexterity modifier + Proficiency`.'),
  target: z.strictObject({ compare: compareField, value: formulaField.describe('A number, or a figure.') }).optional(),
  damage: formulaField.optional().describe('Makes it an attack.'),
  critical: criticalField.optional(),
});
type AskedRoll = z.output<typeof askedRoll>;

const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item).min(1, 'cannot be empty').max(MOST_AT_ONCE, `can hold at most ${MOST_AT_ONCE}`);

/** The fields of `write-sheet` that change things by name. */
export type NamedWritings = {
  figures?: z.output<typeof askedFigure>[] | undefined;
  reason?: string | undefined;
  rolls?: AskedRoll[] | undefined;
  arms?: AskedWeapon[] | undefined;
};

export interface WriteResult {
  /** For each field that was written, what had been written there before, or null. */
  was: Record<string, Writing['value'] | null>;
  hp?: { from: number; to: number; of: number };
  figures?: FigureWritten[];
}

function hpChange(
  campaign: Campaign,
  character: Character,
  of: number | null,
  asked: Values<typeof hpFields>,
): WriteResult['hp'] {
  const { currentHp, damage = 0, healing = 0 } = asked;
  const given = Object.values(asked).filter((value) => value !== undefined).length;
  if (given === 0) return undefined;
  if (given > 1) refuse('malformed', 'Give only one of damage, healing and current hit points.');
  if (of === null) refuse('not-now', `${titleOf(campaign, character)} has no hit points yet.`);
  if ((currentHp ?? 0) > of)
    refuse('malformed', `${titleOf(campaign, character)} has at most ${plural(of, 'hit point')}.`);
  const from = hpLeft(character, of);
  return { from, to: currentHp ?? Math.max(LEAST_HP, Math.min(of, from - damage + healing)), of };
}

/** A list with each of `asked` in the place of the item of its name, or at the end, or removed. */
function withNamed<Item extends { name: string }, Asked extends { name: string; remove?: boolean | undefined }>(
  items: readonly Item[],
  asked: readonly Asked[],
  { what, most, make }: { what: string; most: number; make(asked: Asked): Item },
): Item[] {
  const byName = new Map(items.map((item) => [plain(item.name), item]));
  for (const each of asked) {
    if (!each.remove) byName.set(plain(each.name), make(each));
    else if (!byName.delete(plain(each.name)))
      refuse('not-found', `This sheet has no ${what} called ${quote(each.name)}.`);
  }
  if (byName.size > most) refuse('not-now', `A sheet has room for ${most} ${what}s. Remove one first.`);
  return [...byName.values()];
}

function ownRollFrom({ name, dice, target, damage, critical }: AskedRoll): OwnRoll {
  if (dice === undefined) refuse('malformed', `Give the dice of ${quote(name)}, such as 1d20.`);
  return { name, dice, ...(target && { target }), ...(damage && { damage }), ...(critical && { critical }) };
}

/** Refuses a sheet on which a roll or a weapon could not be rolled. */
function checkRolls({ campaign, v }: Turn, character: Character): void {
  const { all } = sheetFigures(campaign, character);
  const [fill, values] = [fillerFor(all), namedValues(all)];
  for (const { attack, damage, large } of character.arms ?? [])
    for (const formula of [attack, damage, large]) if (formula) diceFrom(formula, values);
  const written = rollFormulas(campaign, character).filter(({ key }) => /^(own|weapon)\//.test(key));
  for (const roll of written) planThrows(throwsOf(fill(roll)), v);
}

/** The character with figures, rolls and weapons written on it. It refuses what `write-sheet` does of those. */
export function withNamedWritings(
  turn: Turn,
  before: Character,
  { figures, reason = '', rolls, arms }: NamedWritings,
): { character: Character; written: FigureWritten[] | undefined } {
  const { campaign, by, entry } = turn;
  const pen = { by, entry, reason, figuresOf: (each: Character) => sheetFigures(campaign, each) };
  const { character: marked = before, written } = figures ? withFigures(before, figures, pen) : {};
  const make = (asked: AskedWeapon) => weaponFrom(characterRules(campaign).armoury, asked);
  const character = {
    ...marked,
    ...(rolls && {
      rolls: withNamed(before.rolls ?? [], rolls, { what: 'roll', most: LIMITS.ownRolls, make: ownRollFrom }),
    }),
    ...(arms && { arms: withNamed(before.arms ?? [], arms, { what: 'weapon', most: LIMITS.arms, make }) }),
  };
  const adds = [...(rolls ?? []), ...(arms ?? [])].some(({ remove }) => !remove);
  if (adds || written?.some(({ to }) => to === null)) checkRolls(turn, character);
  return { character, written };
}

export function writeSheet(rules: CharacterRules): Rule {
  const namedFields = {
    figures: added(3, listOf(askedFigure).describe('Changes those named, and no others.')),
    reason: added(3, line(MAX_NOTE).describe('Why the DM changes a figure.')),
    rolls: added(3, listOf(askedRoll)),
    arms: added(3, listOf(weaponField(rules.armoury))),
  };
  return rule({
    since: 2,
    by: 'anyone',
    fields: { ...characterFields, ...hpFields, ...sheetFields, ...rules.writable, ...namedFields },
    plan(turn, action) {
      const { campaign, by, entry } = turn;
      const held = heldCharacter(campaign, by, action);
      // The DM may still settle what the dead and the retired leave behind.
      if (by !== DM || held.status === 'void') living(campaign, held);
      const { character, written: figures } = withNamedWritings(turn, held, action);
      const { currentHp, damage, healing } = action;
      const hp = hpChange(campaign, character, hitPointsOf(campaign, character), { currentHp, damage, healing });
      const names = Object.keys({ ...sheetFields, ...rules.writable }).filter((name) => name in action);
      if (!hp && names.length === 0 && !(figures ?? action.rolls ?? action.arms))
        refuse('malformed', 'There is nothing to write: no field was given or changed.');
      const writings = names.map((name) => [name, { value: Reflect.get(action, name), by, entry }]);
      const written = { ...character.written, ...Object.fromEntries(writings) };
      const hurt = hp && { wounds: hp.of - hp.to, written: { ...written, currentHp: { value: hp.to, by, entry } } };
      const was = Object.fromEntries(names.map((name) => [name, character.written[name]?.value ?? null]));
      const result: WriteResult = { was, ...(hp && { hp }), ...(figures && { figures }) };
      return () => ({ campaign: withCharacter(campaign, character, { written, ...hurt }), result });
    },
  });
}
