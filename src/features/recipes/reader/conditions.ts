// Conditions as a DM says them: "the total is under 70 or no score is 15 or more".
import { plain } from '../../../rules/dice/notation/scanner.ts';
import { quote, refuse } from '../../../rules/index.ts';
import { formulaIn } from '../../../rules/rulesets/recipe/formulas.ts';
import type { Step, Test } from '../../../rules/rulesets/recipe/recipe.ts';
import { RANKS, type Scope } from '../../../rules/rulesets/recipe/scope.ts';
import { oneLine, readFormula, readName, works } from './formulas.ts';
import { testOfText } from './known-texts.ts';
import { countIn } from './spoken-dice.ts';

type Is = Test['is'];

const MOST_CHARACTERS = 600;
const COMPARISONS: [Is, string][] = [
  ['>=', '>=|≥|=>|at least|(?:no|not) (?:less|lower) than|not (?:under|below)'],
  ['<=', '<=|≤|=<|at most|(?:no|not) (?:more|higher|greater) than|not (?:over|above)|up to'],
  ['<', '<|under|below|(?:less|lower|fewer|smaller|worse) than'],
  ['>', '>|over|above|exceeds|(?:more|higher|greater|bigger|better) than'],
  ['lacks', "lacks|has no|(?:does not|doesn[’']t) (?:have|contain|include)"],
  ['has', 'has|contains|includes|gave|gives'],
  ['!=', "!=|≠|<>|not|isn[’']t"],
  ['=', '==?|equals?(?: to)?|exactly'],
];
const BE = 'is|are|was|comes? to|adds? up to';
const WORDS = COMPARISONS.map(([, words]) => `(${words.replace(/(?<=^|\|)(?=[a-z(])/g, '(?<![\\w-])')})`).join('|');
const COMPARISON = new RegExp(`(?:\\b(?:${BE}) )?(?:${WORDS})(?:(?<=\\W)|(?= ))|\\b(?:${BE})(?= )`, 'i');
const OPPOSITE: Partial<Record<Is, Is>> = { '<': '>=', '<=': '>', '>': '<=', '>=': '<' };
const SOME_SCORES =
  /^(?:(?<none>no|none|lacks an?|has no|there is no)|(?<all>all|every|each)|(?:any|an?)|(?<fewer>(?:fewer|less) than |lacks )?(?:at least |has )?(?<count>[1-4]|one|two|three|four)(?: or more)?)(?: of)?(?: the| them)?(?: (?:scores?|stats?|abilit(?:y|ies)|rolls?))?(?: of)?$/i;
const ROLL_AGAIN = /^(?:re-?roll|roll (?=.*again))[a-z ]{0,24}?(?<= )(?:if|when) /i;
const LIMITS: Record<string, Is> = { min: '>=', max: '<=' };
const HELP =
  'Write it like “Strength is at least 9”, “the total is under 70”, “no score is 15 or more” or “Class is Fighter”, and join several with “and” or “or”.';

/** "No score is 15 or more" is a test of the highest score. */
function rankTest(subject: string, is: Is): Omit<Test, 'right'> | undefined {
  const found = SOME_SCORES.exec(subject)?.groups;
  const opposite = OPPOSITE[is];
  if (!found || !opposite) return undefined;
  const { none, all, fewer, count = '1' } = found;
  const rank = RANKS[countIn(count) - 1];
  const end = is.startsWith('>') === !all ? 'highest' : 'lowest';
  return { left: `${rank}${end} score`, is: none || fewer ? opposite : is };
}

function testIn(piece: string, last: Test | undefined, scope: Scope, unmask: (text: string) => string): Test {
  const bare = piece
    .replace(/^(?:(?:only )?(?:if|when) )?(?:(?:the set|a set|it) )?(?:the |their )?/i, '')
    .replace(/^totals?\b/i, 'total')
    .replace(/^total mod(?:ifier)?s?\b/i, 'total of modifiers')
    .replace(/^mod(?:ifier)?s (?=add|come|sum|total)(?:(?:sum|total)(?: to)? )?/i, 'total of modifiers ');
  // In "lacks a 15 or better" the first word is no comparison.
  const skip = /^(?:lacks|has|there is|at least|(?:fewer|less) than) (?=an? |no |\w+ \S)/i.exec(bare)?.[0].length ?? 0;
  const found = COMPARISON.exec(bare.slice(skip));
  const least = found ? null : /^(\D.*?):? (-?\d+)$/.exec(bare);
  const subject = found ? bare.slice(0, skip + found.index).trim() : (least?.[1] ?? '');
  const object = unmask(found ? bare.slice(skip + found.index + found[0].length).trim() : (least?.[2] ?? bare));
  const is = found ? (COMPARISONS[found.slice(1).findIndex(Boolean)]?.[0] ?? '=') : least ? '>=' : last?.is;
  const left = subject ? readName(unmask(subject), scope) : last?.left;
  const unreadable = (): never => refuse('malformed', `${quote(unmask(piece))} cannot be read as a condition. ${HELP}`);
  if (!is || !left || !object) return unreadable();
  if (scope.kinds.get(left) === 'text') {
    return { left, is, right: /^["“].*["”]$/.test(object) ? object.slice(1, -1) : object.replace(/^an? /i, '') };
  }
  const ranked = scope.terms.has(plain(left)) ? undefined : rankTest(subject, is);
  if (
    !ranked &&
    /\b(any|all|no|there|scores|average)\b/i.test(left) &&
    !works(() => formulaIn(scope, readFormula(left, scope)))
  )
    unreadable();
  return {
    ...(ranked ?? { left: readFormula(left, scope), is }),
    right: readFormula(object.replace(/^an? /i, ''), scope),
  };
}

/** Hides quoted text, and names that hold such words as "or", from the splitting. */
function masked(text: string, scope: Scope): [string, (text: string) => string] {
  const hidden: string[] = [];
  const hide = (part: string): string => `\ue000${String.fromCharCode(0xe000 + hidden.push(part))}`;
  const awkward = [...scope.kinds.keys()].filter(
    (name) => COMPARISON.test(`${name} `) || /,|\b(?:and|or|the)\b|\d$/i.test(name),
  );
  const quotesHidden = text.replace(/["“][^"“”]*["”]/g, hide);
  const namesHidden = awkward
    .sort((a, b) => b.length - a.length)
    .reduce((now, name) => now.replaceAll(name, hide), quotesHidden);
  const unmask = (part: string): string =>
    part.replace(/\ue000(.)/g, (whole, mark) => hidden[mark.charCodeAt(0) - 0xe001] ?? whole);
  return [namesHidden.replace(/\{[^{}]*\}|\([^()]*,[^()]*\)/g, (part) => hide(unmask(part))), unmask];
}

function isNumber(words: string, scope: Scope): boolean {
  const term = scope.terms.get(plain(words).replace(/^the /, ''));
  return term !== undefined && !('name' in term && scope.kinds.get(term.name) === 'text');
}

/** "STR, DEX or CON is 13+" says the same of each. */
function withSubjectsSpread(text: string, scope: Scope): string {
  const [, list = '', join = '', last = '', rest] =
    /^(?:if )?(?:both |either )?([a-z, ]+?),? (and|or) ([a-z ]+?)(?: are(?: both| all)?| is)? ((?:\d|[<>=≤≥]|at |under |over |below |above )[^,;]*)$/i.exec(
      text,
    ) ?? [];
  const names = [...list.split(', '), last];
  if (
    !rest ||
    !names.every((name) => isNumber(name, scope)) ||
    / (and|or) (?!more|less|better|higher|lower|worse)/i.test(rest)
  )
    return text;
  return names.map((name) => `${name} ${rest}`).join(` ${join} `);
}

/** `earlier` are the steps whose options and rows it may name alone. */
export function readCondition(typed: string, scope: Scope, earlier: readonly Step[] = []): Test[] {
  if (typed.length > MOST_CHARACTERS) refuse('malformed', `A condition can have ${MOST_CHARACTERS} characters.`);
  const [text, unmask] = masked(oneLine(typed).replace(/\.$/, '').replace(ROLL_AGAIN, ''), scope);
  const symbols = withSubjectsSpread(text, scope)
    .replace(/\b(?:an? |on an? )?(\d+)[ -]in[ -](\d+)(?: chance)?/gi, '1d$2 <= $1')
    .replace(/\b(?:an? )?(\d+) ?% (?:chance|of the time)/gi, '1d100 <= $1')
    .replace(
      /\b(min|max)(?:imum|\.)? (?:of )?([a-z ]+?) (?:of )?(\d+)(?=$|[,;]| and | or )/gi,
      (whole, end, name, limit) =>
        isNumber(name, scope) && !scope.terms.has(plain(`${end} ${name}`))
          ? `${name} ${LIMITS[end.toLowerCase()]} ${limit}`
          : whole,
    )
    .replace(
      / (?:(min|max)(?:imum|\.)? (\d+)|(\d+) (min|max)(?:imum|\.)?)(?=$|[,;]| and | or )/gi,
      (_, a, b, c, d) => ` ${LIMITS[(a ?? d).toLowerCase()]} ${b ?? c}`,
    )
    .replace(
      /(?<=^|[,;] | and | or )([a-z ]+?) (?:is )?(\d+)(?:[-–]| to )(\d+)(?=$|[,;]| and | or )/gi,
      (whole, name, low, high) =>
        isNumber(name, scope) && Number(low) < Number(high) ? `${name} from ${low} to ${high}` : whole,
    )
    .replace(/(?<=^|, | or | and )((?:(?!, | or | and ).)+?) with /gi, (whole, who) =>
      testOfText(unmask(who.replace(/^.+ is /, '')), earlier) ? `${who} and ` : whole,
    )
    .replace(/\b(\d|one|two|three|four) or more (?=scores|stats|abilities|of)/gi, '$1 ')
    .replace(
      /([-−]?\d+)(?: or (?:more|better|higher|over|above|greater)\b(?! than| [-+−]?\d)|\+(?= and | or |,|$))/gi,
      '>= $1',
    )
    .replace(/([-−]?\d+) or (?:less|worse|lower|under|below|fewer)\b(?! than| [-+−]?\d)/gi, '<= $1')
    .replace(/\b(?:not between|outside) (\d+)(?: and | to | ?[-–] ?)(\d+)/gi, '< $1 or > $2')
    .replace(/ is negative\b/gi, ' < 0')
    .replace(/ is positive\b/gi, ' > 0')
    .replace(
      /\b(?:there (?:are not|aren['’]t)|(?:it )?(?:does not|doesn['’]t) have) (?:at least )?(?=[2-4] |two|three|four)/gi,
      'fewer than ',
    )
    .replace(/\bthere (?:are|is) (?!no )/gi, '')
    .replace(/\bnothing\b/gi, 'no score')
    .replace(
      /\bmore than (one|two|three|[1-3]) (?=score|stat|abilit|roll|of )/gi,
      (_, count) => `${countIn(count) + 1} `,
    )
    .replace(/\b(\d\d)s\b(?! or (?:more|better|higher))/g, '>= $1')
    .replace(/\b(?:between|from) (\d+) (?:and|to) (\d+)/gi, '>= $1 and <= $2');
  const parts =
    symbols === '' ? [] : ['', ...symbols.split(/,? (and|or) |([,;]) ?/i).filter((part) => part !== undefined)];
  const tests: Test[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    const [join = '', piece = ''] = parts.slice(index);
    const last = tests.at(-1);
    // After "Class is not Fighter or", a bare "Thief" is one more class, and takes the same verb.
    const onText = last && scope.kinds.get(last.left) === 'text' && !COMPARISON.test(piece);
    const named = testOfText(unmask(piece.trim()), earlier, onText ? last.left : undefined);
    const same = onText && named?.left === last.left && /^(=|has)$/.test(named.is);
    const test = same ? { ...named, is: last.is } : (named ?? testIn(piece.trim(), last, scope, unmask));
    // "Is not A or B" rules out both, and "is A, B or C" allows each.
    const goesOn = test.left === last?.left && !COMPARISON.test(piece);
    const or =
      goesOn && !/[<>]/.test(test.is) && !/and/i.test(join) ? test.is === '=' || test.is === 'has' : /or/i.test(join);
    tests.push(or ? { or, ...test } : test);
  }
  return tests;
}
