import * as z from 'zod';
import { nameField } from '../../fields.ts';
import { NEWEST_VERSION } from '../../format.ts';
import { plural } from '../../phrases.ts';
import { refuse } from '../../refusal.ts';
import { isListed } from '../character.ts';
import { stepOf } from '../ruleset.ts';
import { scoresOf } from './roll.ts';
import type { OseCharacter, OseData, OseGame, OseShapes } from './shapes.ts';
import { ALIGNMENTS, type Alignment } from './tables/level0.ts';
import { extraLanguageCount } from './tables/modifiers.ts';
import { LANGUAGES, type Language, learnableLanguages } from './tables/races.ts';

/** What a player may choose besides a name. Each `barred` is a sentence, or null where the choice is open. */
export interface OpenChoices {
  alignment: { barred: string | null };
  languages: { barred: string | null; count: number; from: Language[] };
}

/** Only what changed. */
export interface ChooseResult {
  name?: { from: string | null; to: string };
  alignment?: { from: Alignment; to: Alignment };
  languages?: { from: Language[]; to: Language[] };
}

export function openChoices(game: OseGame, character: OseCharacter, v: number = NEWEST_VERSION): OpenChoices {
  const { data, xp } = character;
  const scores = scoresOf(data);
  const count = extraLanguageCount(scores);
  // One that starts at level 1 rolls its languages with its class, so it may choose until its first adventure.
  const isSettled = data.advancement && (data.peasant || xp > 0);
  const settled = isSettled
    ? `Alignment and languages are settled ${data.peasant ? 'at level 1' : 'once there is XP'}.`
    : null;
  const early = data.peasant || data.advancement ? null : 'Languages come with the class.';
  const stands = game.options.alignmentStands ? 'In this campaign the rolled alignment stands.' : null;
  const none = count === 0 ? `INT ${scores.int} gives no extra languages.` : null;
  const isOwed = v >= 3 && isListed(character) && data.extraLanguages.length !== count;
  return {
    alignment: { barred: stands ?? settled },
    languages: { barred: early ?? none ?? (isOwed ? null : settled), count, from: learnableLanguages(data.race) },
  };
}

function checkLanguages(data: OseData, { barred, count, from }: OpenChoices['languages'], chosen: Language[]): void {
  if (barred) refuse('not-now', barred);
  const native = chosen.find((language) => !from.includes(language));
  if (native) refuse('malformed', `Every ${data.race} speaks ${native} already. Choose another language.`);
  const twice = chosen.find((language, index) => chosen.indexOf(language) < index);
  if (twice) refuse('malformed', `${twice} is chosen twice. Choose another language.`);
  if (chosen.length !== count) {
    refuse('malformed', `INT ${scoresOf(data).int} gives ${plural(count, 'extra language')}, not ${chosen.length}.`);
  }
}

export const choose = stepOf<OseShapes>()({
  by: 'holder',
  fields: {
    name: nameField.optional(),
    alignment: z.enum(ALIGNMENTS).optional(),
    languages: z.array(z.enum(LANGUAGES)).max(LANGUAGES.length).optional().describe('All of those that INT adds.'),
  },
  plan({ game, character, v }, action) {
    if (!action.name && !action.alignment && !action.languages)
      refuse('malformed', 'Give a name, an alignment or languages.');
    const { data } = character;
    const { name = data.name, alignment = data.alignment, languages = data.extraLanguages } = action;
    const open = openChoices(game, character, v);
    // A form sends every field, so a value that has not changed is never refused.
    const result: ChooseResult = {};
    if (name && name !== data.name) result.name = { from: data.name, to: name };
    if (alignment !== data.alignment) {
      if (open.alignment.barred) refuse('not-now', open.alignment.barred);
      result.alignment = { from: data.alignment, to: alignment };
    }
    if (languages.toSorted().join() !== data.extraLanguages.toSorted().join()) {
      checkLanguages(data, open.languages, languages);
      result.languages = { from: data.extraLanguages, to: languages };
    }
    const extraLanguages = result.languages?.to ?? data.extraLanguages;
    return { resolve: () => ({ data: { ...data, name, alignment, extraLanguages }, result }) };
  },
});
