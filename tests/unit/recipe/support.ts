import { readRecipe } from '../../../src/features/recipes/policy.ts';
import { addCard } from '../../../src/features/recipes/reader/commands.ts';
import { RecipeDraft } from '../../../src/features/recipes/reader/draft.ts';
import { readDraft } from '../../../src/features/recipes/reader/read-draft.ts';
import { sheetOf } from '../../../src/features/sheets/sheet.ts';
import { admit, readAction } from '../../../src/registries/policy.ts';
import { planOpening } from '../../../src/rules/campaign/open.ts';
import { play } from '../../../src/rules/campaign/play.ts';
import { NEWEST_VERSION } from '../../../src/rules/format.ts';
import { newCharacter, workOut } from '../../../src/rules/index.ts';
import { recipeRuleset } from '../../../src/rules/rulesets/recipe/index.ts';
import { figures, rolls } from '../../../src/rules/rulesets/recipe/sheet.ts';
import { script, threeDice } from '../../support/dice.ts';

export const SIX = ['Strength', 'Dexterity', 'Constitution', 'Intelligence', 'Wisdom', 'Charisma'];
export const threes = (...scores) => scores.flatMap(threeDice);
/** 4d6 for each score, of which the first is a 1. */
export const fours = (...scores) => scores.flatMap((score) => [1, ...threeDice(score)]);

/** One row of a condition. */
export const row = (left, is, right) => ({ left, is, right, item: right });
/** An option, with each gift as its name, how it is read, and its value. */
export const option = (name, gifts = [], needs = []) => ({
  name,
  needs,
  gifts: gifts.map(([name, how, value]) => ({ name, how, value })),
});

/** A draft as the editor would leave it: each step is added from the menu, and its fields are filled in. */
export function typed(steps, top = {}, levels = []) {
  const draft = new RecipeDraft();
  for (const [name, value] of Object.entries(top)) draft.set(name, value);
  for (const [list, cards] of Object.entries({ steps, levels })) {
    for (const [card, { from, ...fields } = {}] of cards) {
      const key = addCard(draft, list, card, '');
      for (const [name, value] of Object.entries({
        ...fields,
        from: card === 'repeat' ? draft.keys(list)[from - 1] : from,
      })) {
        draft.set(`${key}.${name}`, '');
        draft.set(`${key}.${name}`, value);
      }
    }
  }
  return draft;
}

export function written(...parts) {
  const { recipe, faults } = readDraft(typed(...parts));
  if (!recipe) throw faults[0];
  return recipe;
}

export const faultOf = (...parts) => readDraft(typed(...parts)).faults[0]?.message;

/** A campaign in memory for Mira and Tom. Each act is given its faces, and must use exactly those. */
export function game(recipe) {
  const issueKey = (seat, issue) => ({ seat, issue, hash: '' });
  const opening = {
    type: 'open-campaign',
    name: 'Mill',
    ruleset: { id: 'recipe', version: 1 },
    players: ['Mira', 'Tom'],
    options: { charactersPerPlayer: 4, replacements: 'granted' },
    keys: { sign: '', dice: '' },
    expires: null,
    recipe: readRecipe(recipe),
  };
  const table = {
    campaign: play(planOpening('campaign', recipeRuleset, opening, NEWEST_VERSION), { issueKey }).campaign,
    act(by, asked, faces = []) {
      const next = Array.isArray(faces) ? script(faces) : faces;
      const action = readAction(table.campaign, asked);
      const played = play(admit({ campaign: table.campaign, by, entry: 'entry', v: NEWEST_VERSION }, action), {
        faces: () => next,
        issueKey,
      });
      const thrown = played.draws.flatMap(({ dice }) => dice.flatMap((group) => group.faces));
      if (Array.isArray(faces) && thrown.length !== faces.length)
        throw new Error(`${thrown.length} of ${faces.length} dice were thrown.`);
      // State must survive being stored.
      table.campaign = { ...played.campaign, characters: JSON.parse(JSON.stringify(played.campaign.characters)) };
      table.last = { ...played, action, by };
      return table.campaign.characters.length > 0 && table.sheet();
    },
    sheet: (index = -1) => sheetOf(table.campaign, table.campaign.characters.at(index)),
    roll: (faces, by = 1, count = 1) => table.act(by, { type: 'roll-character', count }, faces),
    /** Answers for the latest character. An option may be given by its name. */
    pick(picks, faces) {
      const { seat, number } = table.campaign.characters.at(-1);
      const { waiting } = table.sheet();
      const places = picks.map((pick) => (typeof pick === 'string' ? waiting.options.indexOf(pick) : pick));
      return table.act(
        seat,
        { type: 'make-choice', character: number, choice: waiting?.number ?? 1, picks: places },
        faces,
      );
    },
    level(xp, faces) {
      table.act(0, { type: 'award-xp', xp });
      return table.act(1, { type: 'gain-level', character: table.campaign.characters.at(-1).number }, faces);
    },
  };
  return table;
}

/** The rolls of a sample, which belongs to no campaign. */
export function givenRolls(run) {
  const character = newCharacter({ seat: 1, number: 1 }, '', run.making);
  return rolls(
    workOut(character, (sheet) => figures(sheet, character, run)),
    character,
    run,
  );
}

export const scoresOf = ({ values }, names = SIX) => names.map((name) => values[name]);
