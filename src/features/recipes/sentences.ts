// A recipe in plain sentences: the editor's echo of each step, and the campaign's rules.

import { capitalised, figure, listed, signed } from '../../rules/index.ts';
import type { Column, Recipe, Step, StepOf } from '../../rules/rulesets/recipe/recipe.ts';
import { rangeText } from './reader/rows.ts';
import { conditionText, counted, diceInWords, formulaText } from './words.ts';

type Said = (string | false | undefined)[];

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const hasDice = (formula: string): boolean => /(?<![a-z])d[\d%f]/i.test(formula);
const namesDice = (formula: string): boolean => /\bdi(c)?e\b/i.test(formula) && !/\b(highest|max) /i.test(formula);
const amount = (value: string): string => formulaText(value.replace(/^[-+−] ?/, ''));

function limits({ min, max }: { min?: number | undefined; max?: number | undefined }): string {
  const parts = [min !== undefined && `at least ${figure(min)}`, max !== undefined && `at most ${figure(max)}`];
  return parts.map((part) => (part ? `, and ${part}` : '')).join('');
}

function scores({ names, dice, arrange, extra = 0, sets = 1, again, shared, add }: StepOf<'scores'>): Said {
  const when = conditionText(again?.when);
  const rolled = diceInWords(dice);
  const inOrder =
    names.length > 1 ? `For each of ${listed(names)}, in order, roll ${rolled}` : `For ${names[0]}, roll ${rolled}`;
  return [
    arrange || extra ? `${capitalised(counted(names.length + extra, 'time'))}, roll ${rolled}.` : `${inOrder}.`,
    again && !again.may && `If ${when}, the whole set is rolled again, until one passes.`,
    sets > 1 && `Roll ${counted(sets, 'such set')}, and keep one.`,
    again?.may && `${when ? `If ${when}, you` : 'You'} may roll one new set, and must then keep it.`,
    shared && 'This is rolled once for the whole table, by whoever gets here first, and everyone has the same numbers.',
    arrange &&
      `Put ${extra ? counted(names.length) : 'the totals'} on ${listed(names)} as you like${extra ? `, and leave ${counted(extra)} out` : ''}.`,
    !arrange &&
      extra > 0 &&
      `Leave out the lowest${extra > 1 ? ` ${counted(extra)}` : ''}. The rest are ${listed(names)}, in order.`,
    add && 'Each is added to what is there already.',
  ];
}

function pool({ names, dice, count, each, from, max, add }: StepOf<'pool'>): Said {
  const spare = each ? count - each * names.length : 0;
  return [
    `${capitalised(counted(count, 'time'))}, roll ${diceInWords(dice)}${spare > 0 ? `, and drop the lowest ${counted(spare)}` : ''}.`,
    `Share the rolls out among ${listed(names)}, ${each ? `${counted(each)} to each` : 'as many to each as you like'}.`,
    from !== undefined && `Each starts at ${figure(from)}.`,
    max !== undefined && `Anything over ${figure(max)} is lost.`,
    add && 'Each is added to what is there already.',
  ];
}

function points({ names, points, from, min = 0, max, costs, trade }: StepOf<'points'>): Said {
  const start = from === undefined ? '' : `, which start at ${figure(from)}`;
  return [
    `Spend up to ${formulaText(points)} points on ${listed(names)}${start}.`,
    costs
      ? `Scores of ${listed(costs.map((_, step) => (from ?? 0) + step))} cost ${listed(costs.map(figure))}.`
      : 'A point raises one by 1.',
    max !== undefined && `None can be raised past ${figure(max)}.`,
    trade !== undefined &&
      `For each ${trade} that you take off others you have a point more, but none can be lowered past ${figure(min)}.`,
  ];
}

export function changeSentence({ how, among, which: end, values, min, max, must }: StepOf<'change'>): string {
  const [first = ''] = values;
  const which = (count: number): string =>
    end
      ? `the ${end} ${among ? `${counted(count)} of ${listed(among)}` : count > 1 ? counted(count, 'score') : 'score'}`
      : among
        ? `${counted(count)} of ${listed(among)}`
        : counted(count, 'score');
  const each = (say: (value: string, one: string) => string): string =>
    listed(values.map((value, index) => say(value, index ? 'another' : which(1))));
  const act =
    how === 'swap'
      ? `swap ${which(2)}`
      : how === 'add'
        ? each((value, one) => `${/^[-−]/.test(value) ? 'lower' : 'raise'} ${one} by ${amount(value)}`)
        : hasDice(first) && values.every((value) => value === first)
          ? `roll ${which(values.length)} again (${diceInWords(first)}), and keep the ${how === 'better' ? 'better' : 'new roll'}`
          : each(
              (value, one) =>
                `replace ${one} with ${diceInWords(value)}${how === 'better' ? ' if that is higher' : ''}`,
            );
  const ends = [max !== undefined && `past ${figure(max)}`, min !== undefined && `below ${figure(min)}`].filter(
    Boolean,
  );
  return `${must ? capitalised(act) : `You may ${act}`}${ends.length > 0 ? `, never ${ends.join(' or ')}` : ''}.`;
}

function worked(step: StepOf<'figure'>): Said {
  const { names, value, as, add } = step;
  const who = names.length > 1 ? `each of ${listed(names)}` : names[0];
  if (as === 'text' || as === 'plain') return [add ? `Add “${value}” to ${who}.` : `For ${who}, write “${value}”.`];
  if (as === 'dice') return [`For ${who}, note ${formulaText(value)}, unrolled.`];
  const sum = `${diceInWords(value)}${/[/÷]/.test(value) ? ', rounded down' : ''}`;
  if (add) return [`Add ${sum.replace(/^\+ ?/, '')} to ${who}${limits(step).replace(', and', ', which is then')}.`];
  return [
    `For ${who}, ${hasDice(value) || namesDice(value) ? 'roll' : 'take'} ${sum}${limits(step).replace(', and', ', but')}.`,
  ];
}

function table({ roll, instead, across, columns }: StepOf<'table'>): Said {
  const adding = columns.filter(({ add, as }) => add && as === 'number').map(({ name }) => name);
  const names = listed(columns.map(({ name }) => name).filter((name, index) => index === 0 || !adding.includes(name)));
  return [
    hasDice(roll)
      ? `For ${names}, roll ${diceInWords(roll)} on the table.`
      : `For ${names}, look up ${formulaText(roll)} in the table.`,
    instead && `But if ${conditionText(instead.when)}, use ${diceInWords(instead.roll)}.`,
    across && `The column is ${diceInWords(across)}.`,
    adding.length > 0 && `The row’s numbers are added to ${listed(adding)}.`,
  ];
}

function said(step: Step): Said {
  switch (step.kind) {
    case 'scores':
      return scores(step);
    case 'array':
      return [
        `${step.add ? 'Add' : 'Put'} ${listed(step.numbers.map((number) => (diceInWords(number).includes(',') ? `(${diceInWords(number)})` : diceInWords(number))))} ${step.add ? 'to' : 'on'} ${listed(step.names)} as you like.`,
      ];
    case 'pool':
      return pool(step);
    case 'points':
      return points(step);
    case 'change':
      return [changeSentence(step)];
    case 'figure':
      return worked(step);
    case 'choose':
      return [
        `For ${step.name}, pick ${(step.count ?? 1) > 1 ? `${counted(step.count ?? 1)} of ` : ''}${EITHER.format(step.options.map(({ name }) => name))}.`,
      ];
    case 'table':
      return table(step);
  }
}

export function stepSentences(step: Step): string {
  const { when = [], times = 1 } = step;
  const text = [...said(step), times > 1 && `Do this ${counted(times, 'time')}.`].filter(Boolean).join(' ');
  return when.length > 0 ? `If ${conditionText(when)}: ${text.charAt(0).toLowerCase()}${text.slice(1)}` : text;
}

/** "Hit die d10, Constitution +2". */
export function effectsSentence(columns: readonly Column[], cells: readonly string[]): string {
  const gifts = columns.flatMap(({ name, as, add }, index) => {
    const cell = cells[index];
    if (!cell) return [];
    return as === 'text' || as === 'plain'
      ? `${name}: ${cell}`
      : `${name} ${add && !/^[-+−]/.test(cell) ? '+' : ''}${formulaText(cell)}`;
  });
  return gifts.join('; ');
}

/** What each option needs and gives, for those that do either. */
export function optionTerms({ options, columns }: StepOf<'choose'>): { name: string; terms: string }[] {
  return options.flatMap(({ name, needs = [], cells }) => {
    const terms = [needs.length > 0 && `only if ${conditionText(needs)}`, effectsSentence(columns, cells)].filter(
      Boolean,
    );
    return terms.length > 0 ? { name, terms: terms.join('; ') } : [];
  });
}

export function modifierSentences({
  called = 'modifier',
  formula,
  bands = [],
  only,
}: NonNullable<Recipe['modifiers']>): string {
  const how = formula
    ? `${formulaText(formula)}${/[/÷]/.test(formula) ? ', rounded down' : ''}`
    : bands.map((band) => `${signed(band.value)} for ${rangeText(band)}`).join(', ');
  return only ? `Each rolled score is turned into ${how}. Only that figure is kept.` : `A score’s ${called} is ${how}.`;
}

export function trackSentences({ tracks }: NonNullable<Recipe['levels']>): string[] {
  return tracks.map(({ when = [], xp }, index) => {
    const needs = `${xp.length > 1 ? `levels 2 ${xp.length > 2 ? 'to' : 'and'} ${xp.length + 1} need` : 'level 2 needs'} ${listed(xp.map(figure))} XP.`;
    return when.length > 0
      ? `If ${conditionText(when)}, ${needs}`
      : index > 0
        ? `Otherwise ${needs}`
        : capitalised(needs);
  });
}
