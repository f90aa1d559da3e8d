/** What tools, or people, disagree on. A line gets one answer to each, wherever in it the ambiguity comes up. */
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
  signs: 'two signs change each die in Rollem, and are one sign elsewhere',
  attack: 'a bonus with no dice may be for a d20, or only a label',
  whose: 'the advantage may be for either roll',
  drop: 'd may drop dice, or add one',
  keep: 'h and l keep a die in some tools, and drop it in others',
  divide: 'the division may be of the whole sum, or of its last number',
  average: 'a number before brackets may be the roll’s average, or how often to make it',
  space: 'a space may join two things, or part them',
  words: 'the words may ask something of the dice, or only be a label',
  label: 'some of it may be dice, or only a label',
} as const;

export type Ambiguity = keyof typeof AMBIGUITIES;

/** Gives one of the options. The whole line is then read again for each of the others. */
export type Choose = <Option>(ambiguity: Ambiguity, options: readonly [Option, ...Option[]]) => Option;

interface Way<Result> {
  result: Result;
  ambiguities: Ambiguity[];
}

/** Runs `read` for each way of settling the ambiguities that it meets, as an odometer counts. */
export function* everyWay<Result>(read: (choose: Choose) => Result): Generator<Way<Result>> {
  const answers: { ambiguity: Ambiguity; options: number; chosen: number }[] = [];
  const choose: Choose = (ambiguity, options) => {
    const given = answers.find((answer) => answer.ambiguity === ambiguity && answer.options === options.length);
    if (!given && options.length > 1) answers.push({ ambiguity, options: options.length, chosen: 0 });
    return options[given?.chosen ?? 0] as (typeof options)[number];
  };
  do {
    yield { result: read(choose), ambiguities: answers.map(({ ambiguity }) => ambiguity) };
    for (let last = answers.at(-1); last && ++last.chosen === last.options; last = answers.at(-1)) answers.pop();
  } while (answers.length > 0);
}
