import { between, chance, maybe, pick, range } from './random.ts';

function term() {
  const count = between(1, 6);
  const sides = pick([1, 2, 3, 4, 6, 6, 6, 8, 10, 12, 20, 100, 101, 1000]);
  const again = maybe(pick(['!', `ro${pick(['', '=', '<', '>', '<=', '>=', '≤', '≥'])}${between(1, sides)}`]), 0.4);
  const keep = maybe(pick(['k', 'kh', 'kl', 'dh', 'dl']) + (maybe(between(1, count), 0.8) ?? ''), 0.4);
  return [count === 1 ? maybe(1) : count, 'd', sides === 100 ? pick([100, '%', '00']) : sides, again, keep].join('');
}

function expression(depth) {
  if (depth === 0 || chance(0.3)) return chance(0.75) ? term() : String(between(0, 12));
  if (chance(0.2)) return `${pick(['', '-', '+'])}(${expression(depth - 1)})`;
  return expression(depth - 1) + pick(['+', '-', '*', ' + ', ' − ', '×', 'x', '+-', '--']) + expression(depth - 1);
}

/** Mostly good notation. */
export const anyNotation = () => (maybe(`${between(1, 6)}#`, 0.15) ?? '') + expression(between(0, 3));

const SPELLINGS = `
  /r d6 | !r d6 | /roll d6 | !roll 2d6 | /rd6 | /rolld6 | /rdf | /rol d6 | /ro d6 | r d6 | / d6 | /r | /rad6 | /r/r d6
  D20 | 4D6KH3 | 4D6RO1 | 2D6X3 | /ROLL D6 | ４ｄ６ｋｈ３ | ！ｒ ｄ６ | ｄ６！ | ｄ６～ | （ｄ６）＊２ | ２＃Ｄ％ | d6｟
  d6‐1 | d6‑1 | d6‒1 | d6–1 | d6—1 | d6―1 | d6−1 | d6++1 | d6+ +1 | d6- -1 | d6-+1 | d6+ -1 | d6+++1 | d6---1 | d6----1
  d6-+-1 | d6+--1 | d6*-1 | d6*+1 | d6*--1 | -d6*0 | -d6 | +d6 | --d6 | -(0*d6) | 2+3*d6 | 9-d6-2 | d6*2*3 | d6**2
  2 d 6 | 2d6 3 | 2d6 d6 | 4d6 k h 3 | 4d6 k l | 4d6 d l 1 | 4d6 d h | 4d6 r o 1 | 4d6ro < = 2 | 4d6ro > = 5 | 3 # d6
  d0 | d00 | d000 | d001 | d006 | d01 | d% | d%1 | d%% | 0d6 | 01d6 | d | 2d | dF | 4df | dx | dd6 | 7 | 1+2 | dex | (7)
  d1 | d1! | d2! | d1ro1 | d6!! | d6!p | d6!>5 | d6!6 | d6!=6 | d6! 6 | d6!<2 | d6!≥5 | d6!≤2 | d6!+1 | d6!x2 | 4d6!k
  4d6!kh3 | 4d6kh3! | 4d6ro1kh3 | 4d6kh3ro1 | 4d6ro1! | 4d6!ro1 | 4d6ro1ro2 | 4d6kh3kl1 | 4d6kh3dl1 | 9d2!dl3 | 9d2!dh8
  4d6k0 | 4d6k4 | 4d6k5 | 4d6kl4 | 4d6dl0 | 4d6dl3 | 4d6dl4 | 4d6dh4 | 4d6dl5 | d6k | d6dl | 4d6d1 | 4d6d | 4d6 d 1 | 4d6kk
  4d6r1 | 4d6rr1 | 4d6r7 | 4d6r<2 | 4d6r<1 | 4d6r | 4d6ro | 4d6ro0 | 4d6ro6 | 4d6ro7 | 4d6ro<1 | 4d6ro<2 | 4d6ro<7 | 4d6ro<8
  4d6ro>0 | 4d6ro>5 | 4d6ro>6 | 4d6ro<=6 | 4d6ro>=1 | 4d6ro=<2 | 4d6ro==2 | 4d6ro<>2 | 20d4ro=2 | 20d4ro≤2 | 20d4ro≥3
  d6x | d6x2 | d6 x 2 | d6xd6 | d6x(2) | d6x-2 | d6x+2 | d6x +2 | d6xo | d6x>5 | (d6x) | d6xx2 | (d6)x+2 | (d6)xd6 | d6*2x3
  3xd6 | 3x2d6 | 3 x 2 d6 | 13x12d6 | 3x(d6) | 3*d6 | 3x2+d6 | 1+3xd6 | 2#3xd6 | 3×d6 | 4d6khx2 | 4d6kxd6 | 4d6klxd6 | 4d6dlx2
  d20 kobold | d20 fire | d6/2 | d6÷2 | d6+1.5 | d6,5 | d20>10 | d20cs | d6 # hit | #d6 | 2#3#d6 | (2#d6) | 2# | 2#7
  (d6 | d6) | () | ((d6)) | (d6)(d6) | 2(d6) | (d6 3) | (2)d6 | d(6) | d6+ | *d6 | d6+d6+d6 | 2#d6+d6 | d6+1d6+d8
  0#d6 | 1#d6 | 10#d6 | 100#d6 | 101#d6 | 1000d1 | 1001d1 | 500d1+500d1 | 500d1+501d1 | 100#10d1 | 91#11d1 | d1000000 | d1000001
  d1*1000000000000000 | d1*1000000000000001 | d1+999999999999999 | d1+1000000000000000 | d1-1000000000000000
  d1-999999999999999 | 0*1000000000000001+d1 | 0*1000000000000000+d1 | 2#d1*500000000000000 | 2#d1*500000000000001
  2d5*100000000000000 | 2d5*100000000000001 | d2!*23809523809523 | d2!*23809523809524 | -(d2)*500000000000001
  -(d2)*500000000000000 | (d1+1)*500000000000001 | (d1*3)*333333333333334`;

/** Every spelling, guard and limit of the notation, from both sides. */
export const EDGES = [
  ...SPELLINGS.trim().split(/\s*[|\n]\s*/),
  '',
  ...range(199, 201).map((length) => `d6+${'1'.padStart(length - 3, '0')}`),
];

/** One slip of the finger. It stays as an entry would hold it, with single spaces and none at the ends. */
export function mistyped(text) {
  const at = between(0, text.length);
  const slip =
    text.slice(0, at) + (maybe(pick([...'dkhlrox!#%()+-*<>= 019af']), 0.7) ?? '') + text.slice(at + between(0, 1));
  return slip.replace(/ +/g, ' ').trim();
}
