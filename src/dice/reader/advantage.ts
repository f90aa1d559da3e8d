import type { Choose } from './ambiguities.ts';
import { cited, unreadable } from './cursor.ts';
import { openWords } from './labels.ts';

const EDGE =
  /\(?(?<![\p{L}\d])(?:(?:with|at|w\/|w(?= )) ?)?(adv|adva?n?ta?ge?|dis|disad|disadv|disadva?n?ta?ge?)(?![\p{L}\d'’-])\.?\)?/gu;
/** To the tools this is only a label. */
const BRACKETED = /\[((?:adv|dis|disadv)(?:antage)?)\]/i;
const PLAIN_DICE = /(?<!\d)(\d+)d(\d+)(?=$|[-+*/),}]|ro|rr|min)((?:r[or][<>=]*\d+)?(?:min\d+)?)(?![\dk])/g;

interface Labelled {
  notation: string;
  words: string[];
}

/** Acts on “adv” or “dis” among a roll's words, and takes it out of them. */
export function withAdvantage({ notation, words }: Labelled, choose: Choose): Labelled {
  const found = words.flatMap((piece, index) => {
    const open = openWords(piece.replace(BRACKETED, '($1)'));
    return [...open.matchAll(EDGE)].map((match) => ({ index, match, open }));
  });
  const [first] = found;
  // Beside `2d20kh1` the word only says what the dice already do.
  if (!first || /k[hl]|d[hl]/.test(notation)) return { notation, words };
  const { index, match, open } = first;
  const [before, after] = [open.slice(0, match.index), open.slice(match.index + match[0].length)];
  const isSure =
    !BRACKETED.test(words[index] ?? '') &&
    !/\b(?:no|not|without) $|^ (?:of|to)\b/.test(before.slice(-9)) &&
    !/^ of\b/.test(after) &&
    [before, after].some((side) => !/\w/.test(side));
  if (!isSure && !choose('label', [false, true])) return { notation, words };
  const isAdvantage = match[1]?.startsWith('adv');
  if (found.some((other) => other.match[1]?.startsWith('adv') !== isAdvantage)) {
    unreadable('That has both advantage and disadvantage. Leave out one, or both if they cancel.');
  }
  const terms = [...notation.matchAll(PLAIN_DICE)];
  const term =
    terms.find(([, count, sides]) => sides === '20' && Number(count) <= 2) ??
    (terms.length === 1 && terms[0]?.[1] === '1' ? terms[0] : null);
  if (!term)
    unreadable(
      `It is not clear which dice of ${cited(notation)} ${cited(match[0])} is for. Say what to keep, as in 3d6kh2 or {2d6,2d6}kh1.`,
    );
  const highIsBetter = !/\)<=/.test(notation) && (term[2] !== '100' || choose('better', [false, true]));
  const twice = `2d${term[2]}${term[3]}${isAdvantage === highIsBetter ? 'kh' : 'kl'}1`;
  const piece = words[index] ?? '';
  return {
    notation: notation.slice(0, term.index) + twice + notation.slice(term.index + term[0].length),
    words: words.with(
      index,
      `${piece.slice(0, match.index).trimEnd()} ${piece.slice(match.index + match[0].length).trimStart()}`,
    ),
  };
}
