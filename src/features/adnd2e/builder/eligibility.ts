import { ABILITIES, type Scores } from '../../../rules/rulesets/abilities.ts';
import { adjustedScores, minimumOf, racialRange, withArticle } from '../../../rules/rulesets/adnd2e-house/careers.ts';
import { rolledScores } from '../../../rules/rulesets/adnd2e-house/pools.ts';
import { CLASS_IDS, type ClassId } from '../../../rules/rulesets/adnd2e-house/tables/classes.ts';
import { RACE_IDS, RACES, type RaceId } from '../../../rules/rulesets/adnd2e-house/tables/races.ts';
import type { Career } from '../../../rules/rulesets/adnd2e-house/types.ts';
import { arrangementOf, type Placing, placingProblems } from './placing.ts';

/** Whether a race or class is open, in few enough words for a tile. */
export interface Eligibility {
  open: boolean;
  note: string;
}

const eligibilityOf = (needs: string[]): Eligibility =>
  needs.length > 0 ? { open: false, note: `Needs ${needs.join(', ')}` } : { open: true, note: 'Open' };

export function raceEligibility(rolled: Scores, race: RaceId): Eligibility {
  return eligibilityOf(
    ABILITIES.flatMap((ability) => {
      const [min, max] = racialRange(race, ability);
      if (rolled[ability] > max) return `${ability.toUpperCase()} ${max} or less`;
      return rolled[ability] < min ? `${ability.toUpperCase()} ${min}` : [];
    }),
  );
}

export function careerEligibility(rolled: Scores, career: Career): Eligibility {
  const scores = adjustedScores(rolled, career.race);
  const short = ABILITIES.filter((ability) => scores[ability] < minimumOf(career, ability));
  return eligibilityOf(short.map((ability) => `${ability.toUpperCase()} ${minimumOf(career, ability)}`));
}

/** Before a race is chosen. One race's adjustment may open a class that is barred to the rest. */
function classEligibility(rolled: Scores, id: ClassId): Eligibility {
  const asRace = (race: RaceId): Eligibility => careerEligibility(rolled, { race, classes: [id] });
  const race = RACE_IDS.find(
    (each) => RACES[each].limits[id] && raceEligibility(rolled, each).open && asRace(each).open,
  );
  return race && race !== 'human' ? { open: true, note: `As ${withArticle(race)}` } : asRace('human');
}

export interface BuildOutlook {
  eligibilities: Partial<Record<RaceId | ClassId, Eligibility>>;
  status: string;
}

/** What a placing opens. The server draws it, and the browser draws it again as the scores move. */
export function buildOutlook(pools: number[][], placing: Placing): BuildOutlook {
  const [problem] = placingProblems(pools, placing);
  if (problem) return { eligibilities: {}, status: problem };
  const rolled = rolledScores(pools, arrangementOf(placing));
  const races = RACE_IDS.map((race) => [race, raceEligibility(rolled, race)] as const);
  const classes = CLASS_IDS.map((id) => [id, classEligibility(rolled, id)] as const);
  const count = (all: (readonly [string, Eligibility])[]): string =>
    `${all.filter(([, { open }]) => open).length} of ${all.length}`;
  return {
    eligibilities: Object.fromEntries([...races, ...classes]),
    status: `${count(races)} races and ${count(classes)} classes are open.`,
  };
}
