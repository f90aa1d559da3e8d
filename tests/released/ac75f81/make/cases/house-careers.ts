import { range } from '../random.ts';
import { core, house } from '../release.ts';
import { tryBuild } from './heroes.ts';
import { group, open } from './point.ts';

const ID = 'adnd2e-house';
const { CLASS_IDS, CLASSES, RACE_IDS, RACES } = house;
const human = (...classes) => ({ race: 'human', classes });
const scoresAt = (...bounds) => [...new Set(bounds)].filter((score) => score >= 3 && score <= 18);

function scores() {
  group(`${ID}: the scores and alignments of each race and class`);
  const start = open(ID, { startingLevel: 5 });
  for (const ability of core.ABILITIES) {
    for (const race of RACE_IDS) {
      const [min, max] = house.rangeOf(race, ability);
      const career = { race, classes: [ability === 'str' ? 'cleric' : 'fighter'] };
      for (const score of scoresAt(min - 1, min, max, max + 1)) tryBuild(start, career, { [ability]: score });
    }
    for (const id of CLASS_IDS) {
      const other = CLASSES[id].group === 'wizard' ? 'fighter' : 'mage';
      for (const career of [human(id), human(id, other), human(other, id)]) {
        const least = Math.max(3, house.minimumOf(career, ability));
        for (const score of scoresAt(least - 1, least)) tryBuild(start, career, { [ability]: score });
      }
    }
  }
  for (const id of CLASS_IDS) for (const alignment of house.ALIGNMENTS) tryBuild(start, human(id), {}, { alignment });
  // A race's range is held against the rolled score, and a class's least against the adjusted one.
  for (const score of [7, 8, 9, 10]) {
    tryBuild(start, { race: 'halfling', classes: ['fighter'] }, { str: score });
    tryBuild(start, { race: 'elf', classes: ['thief'] }, { dex: score });
  }
}

function combinations() {
  group(`${ID}: the classes and level limits of each race`);
  const start = open(ID, { startingLevel: 20 });
  for (const race of RACE_IDS) {
    const allowed = CLASS_IDS.filter((id) => RACES[race].limits[id]);
    const pairs = allowed.flatMap((one, at) => allowed.slice(race === 'human' ? 0 : at).map((other) => [one, other]));
    const common = ['fighter', 'ranger', 'mage', 'illusionist', 'cleric', 'druid', 'thief', 'psionicist'].filter((id) =>
      allowed.includes(id),
    );
    const triples = common.flatMap((a, i) =>
      common.slice(i + 1).flatMap((b, j) => common.slice(i + j + 2).map((c) => [a, b, c])),
    );
    const reversed = RACES[race].multiClass.map((classes) => classes.toReversed());
    for (const classes of [...CLASS_IDS.map((id) => [id]), ...pairs, ...triples, ...reversed])
      tryBuild(start, { race, classes });
  }
}

const SHARERS = [
  human('fighter'),
  human('fighter', 'mage'),
  { race: 'halfling', classes: ['fighter', 'psionicist'] },
  { race: 'elf', classes: ['fighter', 'mage', 'thief'] },
];

function splits() {
  group(`${ID}: sharing levels and experience`);
  for (const startingLevel of [1, 2, 3, 4, 5, 8, 20]) {
    const levels = open(ID, { startingLevel });
    const experience = open(ID, { startingLevel, sharing: 'experience' });
    for (const career of SHARERS) {
      const [first] = house.legalSplits(career, startingLevel);
      const all = [first, house.legalSplits(career, startingLevel).at(-1)].filter(Boolean);
      const moved = (split) =>
        [-1, 1].flatMap((by) => [
          split.with(0, split[0] + by),
          split.with(0, split[0] + by).with(-1, split.at(-1) - by),
        ]);
      for (const split of [undefined, ...all, ...all.flatMap(moved)]) tryBuild(levels, career, {}, { levels: split });
      tryBuild(levels, career, {}, { oldXp: 2000 });
      tryBuild(experience, career, {}, { levels: first });
      const pot = house.baseXp('fighter', startingLevel);
      for (const oldXp of new Set([undefined, 0, 1999, 2000, pot, pot + 1])) {
        const built = tryBuild(experience, career, {}, { oldXp });
        for (const xp of built ? [1999, 2000, 4001, 8000] : []) {
          built
            .try(0, { type: 'set-starting-xp', seat: 1, character: 1, xp })
            ?.act(1, { type: 'roll-details', character: 1 });
        }
      }
    }
  }
}

/** A later character's d100 can leave it short of its level's base. */
function laterCharacters() {
  group(`${ID}: later characters`);
  const ROLL = { type: 'roll-character' };
  const DETAILS = { type: 'roll-details', character: 1 };
  for (const [startingLevel, stopAtBase] of [1, 3, 6].flatMap((level) => [
    [level, false],
    [level, true],
  ])) {
    for (const sharing of ['levels', 'experience']) {
      const start = open(ID, { startingLevel, stopAtBase, sharing }).act(0, {
        type: 'mark-veteran',
        seat: 1,
        veteran: true,
      });
      for (const face of [1, 9, 10, 11, 100]) {
        const shows = (_, dice) => dice.every(({ label, faces }) => label !== 'Starting XP' || faces[0] === face);
        const strong = ({ characters: [{ best }] }) =>
          Math.max(...best) >= 17 && best.filter((score) => score >= 15).length > 1 && Math.min(...best) >= 10;
        const point = start.act(1, ROLL, (result, dice) => shows(result, dice) && strong(result));
        for (const { race, classes } of SHARERS.slice(0, face === 1 ? 4 : 2)) {
          const arranged = house.arrangeFor(point.campaign.characters[0].data.pools, classes, race);
          const build = { type: 'build', character: 1, ...arranged, alignment: 'N', name: 'Bryn' };
          const pot = house.baseXp('fighter', Math.max(1, startingLevel - 1));
          for (const oldXp of face === 1 ? [undefined, pot, pot + 1] : [undefined]) {
            if (arranged) point.try(1, { ...build, oldXp })?.act(1, DETAILS, shows);
          }
        }
      }
    }
  }
}

function arrangements() {
  group(`${ID}: picks and pools`);
  for (const seventhScore of ['left-over', 'comeliness']) {
    const start = open(ID, { seventhScore });
    for (const from of [start, start.act(0, { type: 'mark-veteran', seat: 1, veteran: true })]) {
      const point = from.act(1, { type: 'roll-character' }, ({ characters }) => Math.min(...characters[0].best) >= 9);
      const picks = point.campaign.characters[0].data.pools.map(() => [2, 0, 1]);
      const assign = core.byAbility((ability) => core.ABILITIES.indexOf(ability));
      const build = { type: 'build', character: 1, assign, ...human('fighter'), alignment: 'N', name: 'Bryn' };
      const odd = [
        [0, 1],
        [0, 1, 1],
        [0, 1, 2, 2],
        [0, 1, 2, 3],
        [0, 1, 3],
        [0, 1, 4],
        [0, 1, 8],
      ];
      for (const other of [
        picks,
        picks.slice(0, -1),
        [...picks, [0, 1, 2]],
        ...odd.map((pick) => picks.with(1, pick)),
      ]) {
        point.try(1, { ...build, picks: other, assign: { ...assign, str: 5, cha: 0 } });
      }
      for (const cha of range(0, 7)) point.try(1, { ...build, assign: { ...assign, cha } });
    }
  }
}

export function houseCareers() {
  scores();
  combinations();
  splits();
  laterCharacters();
  arrangements();
}
