import type { ListingField, ListingView } from '../../registries/ruleset-views.ts';
import { figure, figureNamed, workOut } from '../../rules/index.ts';
import type { Value } from '../../rules/rulesets/recipe/formulas.ts';
import { inForce, type RecipeShapes, runOf } from '../../rules/rulesets/recipe/index.ts';
import { newMaking } from '../../rules/rulesets/recipe/interpreter.ts';
import { listedMaking } from '../../rules/rulesets/recipe/listing.ts';
import type { Run } from '../../rules/rulesets/recipe/making.ts';
import { figures } from '../../rules/rulesets/recipe/sheet.ts';
import { menuOf } from '../sheet-parts/index.ts';
import type { RecipeCharacter, RecipeGame } from './game.ts';
import { type Field, sheetFields } from './sheet.ts';

const blankRun = (game: RecipeGame): Run => runOf(game, newMaking(inForce(game).number));
const isAsked = ({ kind, place }: Field): boolean => kind === 'score' || kind === 'text' || place === 'hp';

/** What the form should hold for a listed character. What would be worked out the same again is left blank. */
function givenTo(game: RecipeGame, member: RecipeCharacter, fields: Field[]): Map<string, Value> {
  const run = runOf(game, member.data);
  const sheet = workOut(member, (each) => figures(each, member, run));
  const had = fields.flatMap((field) => {
    const value = figureNamed(sheet, field.name)?.mark?.listed
      ? figureNamed(sheet, field.name)?.unchanged
      : run.values.get(field.name);
    return value === undefined ? [] : { ...field, value };
  });
  const isOfRecipe = member.data.recipe === inForce(game).number;
  const worked = new Map(isOfRecipe ? listedMaking(blankRun(game), had.filter(isAsked), member.data.level).values : []);
  return new Map(
    had.flatMap((each) => (isAsked(each) || worked.get(each.name) !== each.value ? [[each.name, each.value]] : [])),
  );
}

/** The options of the one step that picks a single one for a name. */
function optionsFor({ program }: Run, name: string): string[] | undefined {
  const [step, other] = program.moves.flatMap(({ step }) => (step.kind === 'choose' && step.name === name ? step : []));
  return step && !other && (step.count ?? 1) === 1 ? step.options.map((option) => option.name) : undefined;
}

export const listing: ListingView<RecipeShapes> = {
  isSettled: ({ data }) => data.level > (data.listedAt ?? 1),
  rows(game, member) {
    const run = blankRun(game);
    const all = sheetFields(run).filter(({ place }) => place !== 'hidden');
    const given = member && givenTo(game, member, all);
    const fieldsOf = (wanted: (field: Field) => boolean): ListingField[] =>
      all.flatMap((field, index) => {
        if (!wanted(field)) return [];
        const { name, kind, place } = field;
        const value = given?.get(name);
        const names = optionsFor(run, name);
        const options = names && [
          { value: '', text: 'Not given' },
          ...menuOf([...new Set([...names, ...(value ? [`${value}`] : [])])]),
        ];
        const beside = { [`figures.${index}.name`]: name };
        const numeric = place === 'hp' || (kind === 'score' && !run.program.recipe.modifiers?.only);
        return {
          name: `figures.${index}.value`,
          label: name,
          value,
          beside,
          numeric,
          required: place === 'hp',
          ...(options && { options }),
        };
      });
    const levels: ListingField[] = [
      { name: 'level', label: 'Level', value: member?.data.level ?? 1, numeric: true, required: true },
      { name: 'xp', label: 'XP', placeholder: member && figure(member.xp), numeric: true },
    ];
    return [
      { fields: fieldsOf(({ kind }) => kind === 'text') },
      {
        narrow: true,
        fields: [...(run.program.recipe.levels ? levels : []), ...fieldsOf(({ place }) => place === 'hp')],
      },
      { narrow: true, fields: fieldsOf(({ kind, place }) => kind === 'score' && place !== 'hp') },
      {
        narrow: true,
        hint: 'What is left blank here is worked out, unless dice decide it.',
        fields: fieldsOf((field) => !isAsked(field)),
      },
    ];
  },
  read: (action) => ({
    ...action,
    figures: [action.figures ?? []].flat().filter((each) => Object(each).value !== undefined),
  }),
};
