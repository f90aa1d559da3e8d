import type { KnownModifier, SheetRoll } from '../../registries/ruleset-views.ts';
import { capitalised } from '../../rules/index.ts';
import { AGAINST_MAGIC, abilityChecks, attack, damageRoll, INITIATIVE, savingThrow } from '../sheet-parts/index.ts';
import type { OseSheet } from './sheet-shapes.ts';

const FISTS = { name: 'Unarmed', count: 1, die: 2, plus: 0, missile: null };

function attacks({ arms, modifiers: { str }, thac0 }: OseSheet): SheetRoll[] {
  return (arms.length > 0 ? arms : [{ ...FISTS, melee: str.melee }]).flatMap(
    ({ name, count, die, plus, melee, missile }) => [
      ...(melee === null ? [] : [attack(name, thac0, melee, damageRoll(count, die, plus + str.melee))]),
      ...(missile === null
        ? []
        : [attack(melee === null ? name : `${name}, thrown`, thac0, missile, damageRoll(count, die, plus))]),
    ],
  );
}

export function sheetRolls(sheet: OseSheet): SheetRoll[] {
  if (!sheet.finished) return [];
  // WIS counts against magic, which wands and spells always are. For the others, that is the DM's call.
  const saves = Object.entries(sheet.saves).map(([against, needs]) =>
    savingThrow(capitalised(against), needs, AGAINST_MAGIC.test(against) ? sheet.modifiers.wis.magicSaves : 0),
  );
  return [...attacks(sheet), ...saves, ...abilityChecks(sheet.abilities)];
}

export function calledModifier({ modifiers }: OseSheet, label: string): KnownModifier | null {
  if (INITIATIVE.test(label)) return { modifier: modifiers.dex.initiative, why: 'DEX' };
  if (/\bsav(e|es|ing)\b/i.test(label) && AGAINST_MAGIC.test(label))
    return { modifier: modifiers.wis.magicSaves, why: 'WIS' };
  return /\breactions?\b/i.test(label) ? { modifier: modifiers.cha.reactions, why: 'CHA' } : null;
}
