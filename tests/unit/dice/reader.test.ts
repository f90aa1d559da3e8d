import { describe, expect, test } from 'vitest';
import { EXAMPLES } from '../../../src/dice/examples.ts';
import { lineOf, readDice } from '../../../src/dice/reader/read.ts';

const shown = (rolls) => rolls.map(({ notation, label }) => (label ? `${notation} «${label}»` : notation)).join('; ');
/** Each row is a line as it is typed, and after ⇒ what comes of it. */
const rows = (table) =>
  table
    .trim()
    .split('\n')
    .map((row) => row.split('⇒').map((side) => side.trim()));

const LABELS = `
  1d20+5 attack; 1d8+3 damage           ⇒ 1d20+5 «attack»; 1d8+3 «damage»
  1d20+5 # attack                       ⇒ 1d20+5 «attack»
  1d20+5 [attack]                       ⇒ 1d20+5 «attack»
  1d20+5 (attack)                       ⇒ 1d20+5 «attack»
  1d20+5 “attack”                       ⇒ 1d20+5 «attack»
  1d20+5 — attack                       ⇒ 1d20+5 «attack»
  1d20+5, attack                        ⇒ 1d20+5 «attack»
  1d20+5 to hit                         ⇒ 1d20+5 «to hit»
  Attack: 1d20+5                        ⇒ 1d20+5 «Attack»
  Attack - 1d20+5                       ⇒ 1d20+5 «Attack»
  Attack (1d20+5)                       ⇒ 1d20+5 «Attack»
  Longsword +1: 1d20+6                  ⇒ 1d20+6 «Longsword +1»
  Goblin 2 1d20+3                       ⇒ 1d20+3 «Goblin 2»
  R2D2 1d20                             ⇒ 1d20 «R2D2»
  1d20+5 2nd attack                     ⇒ 1d20+5 «2nd attack»
  1d20+5 - 2nd attack                   ⇒ 1d20+5 «2nd attack»
  1d20+5 attack #2                      ⇒ 1d20+5 «attack #2»
  1d20 round 3, goblin 2                ⇒ 1d20 «round 3, goblin 2»
  1d20+5 save DC 15                     ⇒ 1d20+5 «save DC 15»
  1d20+7 attack with +1 sword           ⇒ 1d20+7 «attack with +1 sword»
  1d20 # if it hits, 2 more and 2d6 too ⇒ 1d20 «if it hits, 2 more and 2d6 too»
  1d20 "a; b 2d6"                       ⇒ 1d20 «a; b 2d6»
  1d20 kobold                           ⇒ 1d20 «kobold»
  1d20 fire                             ⇒ 1d20 «fire»
  1d20+5 disarm                         ⇒ 1d20+5 «disarm»
  1d20 x marks the spot                 ⇒ 1d20 «x marks the spot»
  3d6 drop the rope                     ⇒ 3d6 «drop the rope»
  1d20+5 🗡️                             ⇒ 1d20+5 «🗡️»
  1d8[slashing]+2d6[fire]               ⇒ 1d8+2d6 «slashing, fire»
  1d8 slashing + 2d6 fire               ⇒ 1d8+2d6 «slashing, fire»
  1d20 + 5 (str) + 2 (prof)             ⇒ 1d20+5+2 «str, prof»`;

const SEVERAL = `
  1d20,1d20                             ⇒ 1d20; 1d20
  1d20+5 attack and 1d8+3 damage        ⇒ 1d20+5 «attack»; 1d8+3 «damage»
  1d20+5 # attack, 1d8 # damage         ⇒ 1d20+5 «attack»; 1d8 «damage»
  Attack: 1d20+5 Damage: 1d8+3          ⇒ 1d20+5 «Attack»; 1d8+3 «Damage»
  1d20+5 attack;                        ⇒ 1d20+5 «attack»
  6 4d6                                 ⇒ 6#4d6
  6x 4d6kh3 stats                       ⇒ 6#4d6kh3 «stats»
  4d6kh3 6 times                        ⇒ 6#4d6kh3`;

const ADVANTAGE = `
  1d20+5 adv                            ⇒ 2d20kh1+5
  1D20+5 DIS                            ⇒ 2d20kl1+5
  1d20 adv +5                           ⇒ 2d20kh1+5
  1d4+1d20 with advantage               ⇒ 1d4+2d20kh1
  Stealth (adv): 1d20+5                 ⇒ 2d20kh1+5 «Stealth»
  3#1d20+5>=15 dis # arrows             ⇒ 3#2d20kl1+5>=15 «arrows»
  2d20kh1+5 advantage                   ⇒ 2d20kh1+5 «advantage»`;

const KEYBOARDS = `
  2 D 6 + 1                             ⇒ 2d6+1
  D20 – 1.                              ⇒ 1d20-1
  ２Ｄ６＋１                            ⇒ 2d6+1
  2W6+3                                 ⇒ 2d6+3
  1d2\u200b0\u00a0≥ 15                  ⇒ 1d20>=15
  3d6x10 gold                           ⇒ 3d6*10 «gold»
  1d6 × 1,000 gp                        ⇒ 1d6*1000 «gp»
  8d6 ÷ 2                               ⇒ 8d6/2
  \`d%\`                                ⇒ 1d100
  Roll 2d6                              ⇒ 2d6
  4d6 drop the lowest                   ⇒ 4d6dl1
  4d6 keep highest three                ⇒ 4d6kh3
  4d6-L                                 ⇒ 4d6dl1
  1d4-1 (min 1)                         ⇒ {1d4-1,1}kh1
  d66                                   ⇒ 1d6*10+1d6
  D666 omen                             ⇒ 1d6*100+1d6*10+1d6 «omen»
  2d6>=7                                ⇒ 2d6>=7
  1d20+3 >= 15                          ⇒ 1d20+3>=15
  1d20+3 save >= 15                     ⇒ 1d20+3>=15 «save»
  [dice=Attack]1d20+5[/dice]            ⇒ 1d20+5 «Attack»`;

const SIGNS = `
  1d20―1                                ⇒ 1d20-1
  1d20ー1                               ⇒ 1d20-1
  1d20 ➕️ 5                             ⇒ 1d20+5
  3d6·10                                ⇒ 3d6*10
  1d20 minus 1                          ⇒ 1d20-1
  1d8+3 piercing plus 2d6 poison        ⇒ 1d8+3+2d6 «piercing, poison»
  2d6 times 10                          ⇒ 2d6*10
  8d6 divided by 2                      ⇒ 8d6/2
  1d20dis+3                             ⇒ 2d20kl1+3
  1d20+5 to hit / 1d8+3 damage          ⇒ 1d20+5 «to hit»; 1d8+3 «damage»
  - 1d20+5 attack                       ⇒ 1d20+5 «attack»
  1. **1d20+5** attack                  ⇒ 1d20+5 «attack»
  @Avrae r 1d20                         ⇒ 1d20`;

const WORDS = `
  2d20 take the higher                  ⇒ 2d20kh1
  2d20 lowest                           ⇒ 2d20kl1
  4d6 best 3                            ⇒ 4d6kh3
  4d6 (dropping the lowest) + 2         ⇒ 4d6dl1+2
  [rollv]4d6b3[/rollv]                  ⇒ 4d6kh3
  2d6 reroll 1s and 2s once +3          ⇒ 2d6ro<=2+3
  1d6 explode on 5+                     ⇒ 1d6!>=5
  5d10 8 again                          ⇒ 5d10!>=8
  two d6 six times                      ⇒ 6#2d6
  1d4-1 minimum 1 damage                ⇒ {1d4-1,1}kh1 «damage»
  1d4-1 damage (min 1)                  ⇒ {1d4-1,1}kh1 «damage»
  1d20 min 10 + 5                       ⇒ 1d20min10+5
  1d6+2 max 6                           ⇒ {1d6+2,6}kl1
  4d6kh3 (drop lowest)                  ⇒ 4d6kh3 «drop lowest»
  2d6 best friend                       ⇒ 2d6 «best friend»
  3d6 drop 30 feet                      ⇒ 3d6 «drop 30 feet»
  1d20 take the best seat               ⇒ 1d20 «take the best seat»
  2d20+5 # take highest                 ⇒ 2d20+5 «take highest»`;

const ROLL20 = `
  {1d20, 1d6}                           ⇒ 1d20+1d6
  /em swings [[1d20+5]]                 ⇒ 1d20+5 «swings»
  /r 1d20+5 Roll for Initiative         ⇒ 1d20+5 «Roll for Initiative»
  [[1d20+2]]                            ⇒ 1d20+2
  [[1d20+5]] to hit, [[1d8]] damage     ⇒ 1d20+5 «to hit»; 1d8 «damage»
  4d6d1                                 ⇒ 4d6dl1
  5d10>=7f1                             ⇒ 5d10cs>=7f1
  5d10>=8!                              ⇒ 5d10!cs>=8
  {5d6!!}>=8                            ⇒ 5d6!!cs>=8
  {1d8!, 1d6!}k1+1>=4                   ⇒ {1d8!,1d6!}kh1+1>=4
  1d6!p                                 ⇒ 1d6!p
  4df+1 Fight                           ⇒ 4dF+1 «Fight»
  floor(8d6/2)                          ⇒ 8d6/2
  ceil(3d6/2)                           ⇒ (3d6+1)/2
  8d6sd                                 ⇒ 8d6`;

const FOUNDRY = `
  [[/r 1d20+5]]{Attack}                 ⇒ 1d20+5 «Attack»
  3d6d                                  ⇒ 3d6dl1
  [[/r 2d20kh + 5]]                     ⇒ 2d20kh1+5
  6d6cs>4                               ⇒ 6d6cs>=5
  6d6cs>4df=1                           ⇒ 6d6cs>=5f1
  1d20rr<3                              ⇒ 1d20rr<=2
  5d10x>=9                              ⇒ 5d10!>=9
  5d10x10cs>=8                          ⇒ 5d10!cs>=8
  1d6xo                                 ⇒ 1d6!o
  {1d8x,1d6x}kh                         ⇒ {1d8!,1d6!}kh1
  4d10min2                              ⇒ 4d10min2
  max(1,1d4-1)                          ⇒ {1,1d4-1}kh1`;

const AVRAE = `
  !r 1d20 adv Stealth                   ⇒ 2d20kh1 «Stealth»
  !rr 3 1d20+5 arrows                   ⇒ 3#1d20+5 «arrows»
  !rrr 3 1d20+5 15 saves                ⇒ 3#1d20+5>=15 «saves»
  !rrr 4 d20 + 5 DC15                   ⇒ 4#1d20+5>=15
  8d6mi2                                ⇒ 8d6min2
  4d6pl1                                ⇒ 4d6dl1
  4d6e6kh3                              ⇒ 4d6!kh3
  8d6//2                                ⇒ 8d6/2
  (1d4+1,3,2d6kl1)kh1                   ⇒ {1d4+1,3,2d6kl1}kh1`;

const DICE_MAIDEN = `
  /roll 4d6 ! Hello World!              ⇒ 4d6 «Hello World!»
  /roll message:6 4d6 k3                ⇒ 6#4d6kh3
  3d10 d1                               ⇒ 3d10dl1
  10d6 k8 ie5 +4                        ⇒ 10d6!>=5kh8+4
  4d6 ir2                               ⇒ 4d6rr<=2
  4d10 f2 ie10 t8                       ⇒ 4d10!cs>=8f<=2
  /roll ul 4d10 tl5                     ⇒ 4d10cs<=5
  4d6 rg5                               ⇒ 4d6ro>=5
  attack +5                             ⇒ 1d20+5 «attack»
  sw8+1                                 ⇒ {1d8!,1d6!}kh1+1
  4cod                                  ⇒ 4d10!cs>=8
  sr6 sneak                             ⇒ 6d6cs>=5 «sneak»
  dndstats                              ⇒ 6#4d6kh3`;

const FORUMS = `
  5d10o10k2                             ⇒ 5d10!!kh2
  5d10o10l2                             ⇒ 5d10!!kl2
  3#5d10ro1o10k2                        ⇒ 3#5d10ro1!!kh2
  6d10o9k3+5 Iaijutsu                   ⇒ 6d10!!>=9kh3+5 «Iaijutsu»
  7d10.takeHighest(3).open(10)+7        ⇒ 7d10!!kh3+7
  2d20.takeLowest(1)                    ⇒ 2d20kl1
  10d6 >> 4                             ⇒ 10d6cs>=4
  10d6 << 3                             ⇒ 10d6cs<=3
  4d6ns                                 ⇒ 4d6
  4d6 minus lowest                      ⇒ 4d6dl1
  4d6 without the lowest die            ⇒ 4d6dl1`;

const DOUBTFUL = `
  1d20+5 attack; 1d8+3 damage with advantage ⇒ 2d20kh1+5 «attack»; 1d8+3 «damage» | 1d20+5 «attack»; 2d8kh1+3 «damage»
  1d8+3 crit             ⇒ 1d8+3 «crit» | 2d8+3
  1d20+5 attack (1d8+3 damage) ⇒ 1d20+5 «attack»; 1d8+3 «damage» | 1d20+5 «attack (1d8+3 damage)»
  1d20+3 stab [1d4+1 piercing] ⇒ 1d20+3 «stab»; 1d4+1 «piercing» | 1d20+3 «stab [1d4+1 piercing]»
  Scimitar +4 (1d6+2)    ⇒ 1d20+4 «Scimitar»; 1d6+2 | 1d6+2 «Scimitar +4»
  attack +5, damage 1d8+3 ⇒ 1d20+5 «attack»; 1d8+3 «damage» | 1d8+3 «attack +5, damage»
  +5 to hit, 1d8+3       ⇒ 1d20+5 «to hit»; 1d8+3 | 1d8+3 «+5 to hit»
  3D6MAX                 ⇒ 3d6 «MAX» | 3d6kh1
  4d6--2                 ⇒ 4d6-8 | 4d6+2
  4d6kh3++1              ⇒ 4d6kh3+3 | 4d6kh3+1
  4d6!kh3                ⇒ 4d6!!kh3 | 4d6!kh3
  2d6ro2                 ⇒ 2d6ro2 | 2d6ro<=2
  +d% Spot               ⇒ (2d10kl1-1)*10+1d10 «Spot» | 1d100 «Spot»
  -d%                    ⇒ (2d10kh1-1)*10+1d10 | -1d100
  1d20cs>19cf1+5         ⇒ 1d20+5 | 1d20cs>=20f1+5
  2d20+5 take highest    ⇒ 2d20+5 «take highest»
  2d6+3 reroll 1s        ⇒ 2d6+3 «reroll 1s»
  2d6+3 gwf              ⇒ 2d6+3 «gwf»
  8d6 maximized          ⇒ 8d6 «maximized»
  2d6 exploding barrel   ⇒ 2d6 «exploding barrel»
  1d4 min                ⇒ 1d4 «min»
  1d8fire                ⇒ 1d8 «fire»
  10d6!--1               ⇒ 10d6!+1
  7 (2d6) fire           ⇒ 2d6 «fire» | 7#2d6 «fire»
  2d6+3/2                ⇒ (2d6+3)/2 | 2d6+3/2
  8d6 half               ⇒ 8d6 «half» | 8d6/2
  1d20+5 (+1d4 bless)    ⇒ 1d20+5 «+1d4 bless» | 1d20+5+1d4 «bless»
  2d6 min 3 fire         ⇒ 2d6min3 «fire» | {2d6,3}kh1 «fire»
  1d20 jump, max 10 ft   ⇒ 1d20 «jump, max 10 ft» | {1d20,10}kl1 «jump, ft»
  5d10 diff 6            ⇒ 5d10cs>=6 | 5d10 «diff 6»
  10d6 4+                ⇒ 10d6cs>=4 | 10d6 «4+»
  4d6L                   ⇒ 4d6kl1 | 4d6dl1
  4wod8                  ⇒ 4d10cs>=8f1 | 4d10!cs>=8f1
  d20+5 [adv]            ⇒ 1d20+5 «adv» | 2d20kh1+5
  Perception -1d20       ⇒ 1d20 «Perception» | -1d20 «Perception»
  +d20+1                 ⇒ 2d20kh1+1 | 1d20+1
  -d20+1                 ⇒ 2d20kl1+1 | -1d20+1
  1d6x6                  ⇒ 1d6*6 | 1d6!
  2d6!k1                 ⇒ 2d6!!kh1 | 2d6!kh1
  8d4kh4!                ⇒ 8d4kh4! | 8d4!kh4
  1d20+3 d4              ⇒ 1d20+3+1d4 | 1d20+3; 1d4 | 1d20+3d4
  2d6 1d8                ⇒ 2d6+1d8 | 2d6; 1d8
  1d20+5 x2              ⇒ (1d20+5)*2 | 2#1d20+5
  3x1d20                 ⇒ 3#1d20 | 3*1d20
  2d6ro<2                ⇒ 2d6ro<=1 | 2d6ro<=2
  4d6 r2                 ⇒ 4d6ro<=2 | 4d6ro2 | 4d6rr2
  4d6r1                  ⇒ 4d6ro1 | 4d6rr1
  3d6 e6                 ⇒ 3d6!o | 3d6!
  5d10>7                 ⇒ 5d10cs>=8 | 5d10cs>=7
  1d20>15; 1d20+2>15     ⇒ 1d20>=16; 1d20+2>=16 | 1d20>=15; 1d20+2>=15
  2d6 >= 5               ⇒ 2d6cs>=5 | (2d6)>=5
  1d6! >= 4              ⇒ (1d6!)>=4 | 1d6!>=4
  1d20cs>19+5            ⇒ 1d20+5 | 1d20cs>=20+5
  1d100 adv              ⇒ 2d100kl1 | 2d100kh1
  Goblin 2 d20           ⇒ 1d20 «Goblin 2» | 2d20 «Goblin»
  1d20+7 Longsword +1    ⇒ 1d20+7 «Longsword +1» | 1d20+7+1 «Longsword»
  1d20 attack x2         ⇒ 1d20 «attack x2» | 2#1d20 «attack»
  1d20 hit 1d8 damage    ⇒ 1d20 «hit»; 1d8 «damage» | 1d20 «hit 1d8 damage»`;

const REFUSED = `
  S1+2D6                 ⇒ type the number
  5d10.hits(7)           ⇒ cannot do this
  1d20+11/+6/+1          ⇒ For several rolls
  abs(1d6-1d6)           ⇒ only floor, ceil
  3d6even                ⇒ cannot do this
  4d6 km2                ⇒ cannot do this
  6d6x2=6                ⇒ how many dice explode
  {1d20,1d20}>10         ⇒ only keep or drop
  1d20 &{tracker}        ⇒ only in Roll20
  /roll p 4d6            ⇒ secret roll
  /roll wng 4d6          ⇒ “wng”
  /r 4D6 k5 stats        ⇒ In “/r 4D6 k5 stats”: 4d6 does not have
  /r                     ⇒ Type the dice
  1d20 attack; hello     ⇒ no dice in “hello”
  2d6 3                  ⇒ put +, - or * before this
  1d20+                  ⇒ must follow the sign
  1d20+dex               ⇒ must follow the sign
  STR+1d20               ⇒ type the number
  1d20+@{str}            ⇒ from another tool
  1d6*1.5                ⇒ whole numbers
  (1+2)d6                ⇒ only a whole number
  4d6+2 k3               ⇒ straight after its dice
  1d6ra6                 ⇒ cannot do this
  4d6kh3ro1              ⇒ put the reroll before
  {3d20+5}>21            ⇒ each die
  2d6 adv                ⇒ which dice
  1d20 adv dis           ⇒ both advantage and disadvantage
  [[1d20]]+5             ⇒ outside the [[ ]]
  /gmroll 1d20           ⇒ secret roll
  600d6; 600d6           ⇒ 1,000 dice in all
  ${'d6,'.repeat(21)}    ⇒ 20 rolls
  d6 ${'a'.repeat(121)}  ⇒ 120 characters
  ${'d'.repeat(2001)}    ⇒ 2,000 characters
  4d6r<3 x2              ⇒ too many ways`;

describe.each(
  Object.entries({ LABELS, SEVERAL, ADVANTAGE, KEYBOARDS, SIGNS, WORDS, ROLL20, FOUNDRY, AVRAE, DICE_MAIDEN, FORUMS }),
)('%s', (_, table) => {
  test.each(rows(table))('%s is %s', (typed, rolls) => {
    const read = readDice(typed);
    expect(read.message ?? shown(read.rolls)).toBe(rolls);
  });
});

test.each(rows(DOUBTFUL))('%s may be %s', (typed, readings) => {
  const read = readDice(typed);
  expect(read.readings.map(({ rolls }) => shown(rolls)).join(' | ')).toBe(readings);
  for (const { line, rolls } of read.readings) {
    expect(readDice(line)).toEqual({ kind: 'rolls', rolls });
    expect(read.message).toContain(line);
  }
});

test.each(rows(REFUSED))('refusal %#: %s', (typed, words) => {
  expect(readDice(typed)).toEqual({ kind: 'refused', message: expect.stringContaining(words) });
});

test.each([
  ['1d20 + Dexterity modifier + Proficiency stealth', '1d20-1+2 «Dexterity modifier -1, Proficiency 2, stealth»'],
  ['1d20-dexterity modifier', '1d20+1 «Dexterity modifier -1»'],
  ['Dexterity+1d6*Proficiency', '8+1d6*2 «Dexterity 8, Proficiency 2»'],
  ['d% <= Sanity', '1d100<=55 «Sanity 55»'],
  ['Dexterity 1d20 Sanity check', '1d20 «Dexterity, Sanity check»'],
  ['Dexterity - 1d20', '1d20 «Dexterity» | 8-1d20 «Dexterity 8»'],
  ['1d20 - Sanity', '1d20 «Sanity» | 1d20-55 «Sanity 55»'],
])('with a sheet’s figures, %s is %s', (typed, rolls) => {
  const read = readDice(
    typed,
    new Map(Object.entries({ Dexterity: 8, 'Dexterity modifier': -1, Proficiency: 2, Sanity: 55 })),
  );
  expect((read.readings ?? [read]).map((each) => each.message ?? shown(each.rolls)).join(' | ')).toBe(rolls);
});

test('each line of a paste is a roll, but a label may stand above its dice', () => {
  expect(shown(readDice('/r 1d20 attack\r\n\r\nDamage:\n1d8\n').rolls)).toBe('1d20 «attack»; 1d8 «Damage»');
});

test.each(EXAMPLES.flatMap(({ lines }) => lines))('the site’s example %s has one reading', (...spellings) => {
  const notations = spellings.map((line) => readDice(line).rolls.map(({ notation }) => notation));
  expect(notations).toEqual(spellings.map(() => notations[0]));
});

test('stored notation is written as a line with its own meaning', () => {
  const stored = ['d66', '1d6x6', '+d20', '2d6ro<2'].map((notation) => ({ notation }));
  expect(shown(readDice(lineOf(stored)).rolls)).toBe('1d66; 1d6*6; 1d20; 2d6ro<=1');
});
