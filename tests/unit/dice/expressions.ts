import * as fc from 'fast-check';

const between = (min, max) => fc.integer({ min, max });

/** Valid terms, in spellings that rpg-dice-roller shares. */
export function terms({ dice, sides, explode }) {
  return fc.tuple(between(1, dice), between(2, sides)).chain(([count, size]) => {
    const reroll = fc.tuple(fc.constantFrom('ro=', 'ro<=', 'ro>='), between(1, size)).map((parts) => parts.join(''));
    const strict = between(2, size).map((face) => `ro<${face}`);
    const first = fc.oneof(fc.constantFrom('', explode ? '!' : ''), reroll, strict);
    const selection = fc.tuple(fc.constantFrom('kh', 'kl', 'dh', 'dl'), between(1, Math.max(1, count - 1)));
    const last = count === 1 ? fc.constant([]) : fc.oneof(fc.constant([]), selection);
    return fc.tuple(first, last).map(([before, after]) => `${count}d${size}${before}${after.join('')}`);
  });
}

/** Arithmetic that starts with a term, and has up to `more` further operands. */
export function expressions(term, more) {
  const step = fc.tuple(fc.constantFrom('+', '-', '*'), fc.oneof(term, between(0, 12)), fc.boolean());
  return fc
    .tuple(term, fc.array(step, { maxLength: more }))
    .map(([first, steps]) =>
      steps.reduce((left, [operator, right, wrap]) => `${wrap ? `(${left})` : left}${operator}${right}`, first),
    );
}
