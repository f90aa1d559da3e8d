import type { ListingField, ListingView } from '../../registries/ruleset-views.ts';
import { figure, figureNamed, workOut } from '../../rules/index.ts';
import type { Value } from '../../rules/rulesets/recipe/formulas.ts';
import { inForce, type RecipeShapes, runOf } from '../../rules/rulesets/recipe/index.ts';
import { newMaking } from '../../rules/rulesets/recipe/interpreter.ts';
import { listMaking } from '../../rules/rulesets/recipe/listing.ts';
import type { Run } from '../../rules/rulesets/recipe/making.ts';
import { figures } from '../../rules/rulesets/recipe/sheet.ts';
import { menuOf } from '../sheet-parts/index.ts';
import type { RecipeCharacter, RecipeGame } from './game.ts';
import { type Field, sheetFields } from './sheet.ts';

const blankRun = (game: RecipeGame): Run => runOf(game, newMaking(inForce(game).number));

/** A text that comes with a pick, as a class's saves do, is worked out and need not be asked for. */
function isAsked({ program }: Run, { name, kind, place }: Field): boolean {
  const comesWithPick = program.moves.some(
    ({ step }) =>
      step.kind === 'choose' && step.columns.some((column) => column.name === name && column.as === 'plain'),
  );
  return kind === 'score' || place === 'hp' || (kind === 'text' && !comesWithPick);
}

/** What the form should hold for a listed character. What would be worked out the same again is left blank. */
function givenTo(game: RecipeGame, member: RecipeCharacter, fields: Field[]): Map<string, Value> {
  const run = runOf(game, member.data);
  const asListed = { ...member, marks: member.marks?.map(({ name, listed = 0 }) => ({ name, listed })) ?? [] };
  const sheet = workOut(asListed, (each) => figures(each, asListed, run));
  const had = fields.flatMap((field) => {
    const value = run.values.has(field.name) && (figureNamed(sheet, field.name)?.value ?? run.values.get(field.name));
    return value === false || value === undefined ? [] : { ...field, value };
  });
  const again = blankRun(game);
  if (member.data.recipe === inForce(game).number)
    listMaking(
      again,
      had.filter((each) => isAsked(run, each)),
      member.data.level,
    );
  const worked = again.values;
  return new Map(
    had.flatMap((each) =>
      isAsked(run, each) || worked.get(each.name) !== each.value ? [[each.name, each.value]] : [],
    ),
  );
}

const PICKS = '_picks.';

/** A menu for a name that one step picks one option for, and boxes to tick for one that takes several. */
function choiceFor({ program }: Run, name: string, value: Value | undefined): Partial<ListingField> {
  const moves = program.moves.filter(({ step }) => step.kind === 'choose' && step.name === name);
  const steps = moves.flatMap(({ step }) => (step.kind === 'choose' ? step : []));
  if (steps.length === 0) return {};
  const had = value === undefined ? [] : String(value).split('; ');
  const options = menuOf([...new Set([...steps.flatMap((step) => step.options.map((option) => option.name)), ...had])]);
  const takesSeveral = steps.some(({ add, count = 1, picks, times = 1 }) => add || count > 1 || picks || times > 1);
  if (takesSeveral) return { name: PICKS + name, options, ticked: had };
  // Left out, a pick that every character makes would take with it the numbers that it gives.
  const required =
    moves.some(({ step, where }) => where.list === 'steps' && !step.when && !step.optional) &&
    steps.some(({ columns = [] }) => columns.length > 0);
  return { required, options: [{ value: '', text: required ? 'Choose one' : 'Not given' }, ...options] };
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
        const beside = { [`figures.${index}.name`]: name };
        const numeric = place === 'hp' || (kind === 'score' && !run.program.recipe.modifiers?.only);
        return {
          name: `figures.${index}.value`,
          label: name,
          value,
          beside,
          numeric,
          required: place === 'hp',
          ...choiceFor(run, name, value),
        };
      });
    const levels: ListingField[] = [
      { name: 'level', label: 'Level', value: member?.data.level ?? 1, numeric: true, required: true },
      { name: 'xp', label: 'XP', placeholder: member && figure(member.xp), numeric: true },
    ];
    return [
      { fields: fieldsOf((field) => field.kind === 'text' && isAsked(run, field)) },
      {
        narrow: true,
        fields: [...(run.program.recipe.levels ? levels : []), ...fieldsOf(({ place }) => place === 'hp')],
      },
      { narrow: true, fields: fieldsOf(({ kind, place }) => kind === 'score' && place !== 'hp') },
      {
        narrow: true,
        hint: 'What is left blank here is worked out, unless dice decide it.',
        fields: fieldsOf((field) => !isAsked(run, field)),
      },
    ];
  },
  read(action, form) {
    const typed = [action.figures ?? []].flat().filter((each) => Object(each).value !== undefined);
    const lists = new Set([...form.keys()].filter((name) => name.startsWith(PICKS)));
    const ticked = [...lists].map((list) => ({ name: list.slice(PICKS.length), value: form.getAll(list).join('; ') }));
    return { ...action, figures: [...typed, ...ticked] };
  },
};
