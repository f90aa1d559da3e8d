/** What tools, or people, disagree on. A line gets one answer to each, wherever in it the doubt comes up. */
export const AMBIGUITIES = {
  strict: 'tools differ on whether < and > take in the number itself',
  reroll: 'tools differ on what r rerolls, and how often',
  once: 'tools differ on how often e explodes',
  tens: 'Dice Maiden’s versions differ on whether these tens explode',
  chain: 'a die that explodes may be kept with all that it brought, or alone',
  order: 'tools differ on whether dice explode before or after some are kept',
  faces: 'the number may be for exploding, or for success',
  count: 'the number may be for each die, or for the total',
  critical: 'cs and cf count dice in Foundry, but only colour them in Roll20',
  times: 'x may multiply, repeat or explode',
  sign: 'a sign before a die means advantage or disadvantage to some',
  dash: 'the dash may end the label, or be a minus',
  better: 'a high roll may be better, or a low one',
  digits: 'these may be dice for tens and units, or dice with that many sides',
  drop: 'd may drop dice, or add one',
  keep: 'h and l keep a die in some tools, and drop it in others',
  divide: 'the division may be of the whole sum, or of its last number',
  average: 'a number before brackets may be the roll’s average, or how often to make it',
  space: 'a space may join two things, or part them',
  words: 'the words may ask something of the dice, or only be a label',
  label: 'some of it may be dice, or only a label',
} as const;

/** What a space before dice may stand for. */
export const SPACES = ['plus', 'comma', 'nothing'] as const;

export type Ambiguity = keyof typeof AMBIGUITIES;

/** Gives one of the options. The whole line is then read again for each of the others. */
export type Choose = <Option>(doubt: Ambiguity, options: readonly [Option, ...Option[]]) => Option;

/** Runs `read` for each way of settling the doubts that it meets, as an odometer counts. */
export function* everyWay<Result>(
  read: (choose: Choose) => Result,
): Generator<{ result: Result; doubts: Ambiguity[] }> {
  const answers: { doubt: Ambiguity; options: number; chosen: number }[] = [];
  const choose: Choose = (doubt, options) => {
    if (options.length === 1) return options[0];
    const given = answers.find((answer) => answer.doubt === doubt && answer.options === options.length);
    if (!given) answers.push({ doubt, options: options.length, chosen: 0 });
    return options[given?.chosen ?? 0] as (typeof options)[number];
  };
  do {
    const result = read(choose);
    yield { result, doubts: answers.map(({ doubt }) => doubt) };
    for (let last = answers.at(-1); last && ++last.chosen === last.options; last = answers.at(-1)) answers.pop();
  } while (answers.length > 0);
}
