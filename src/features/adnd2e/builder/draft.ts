import {
  ALIGNMENTS,
  type Alignment,
  CLASS_IDS,
  type ClassId,
} from '../../../rules/rulesets/adnd2e-house/tables/classes.ts';
import { RACE_IDS } from '../../../rules/rulesets/adnd2e-house/tables/races.ts';
import type { Career, HouseData } from '../../../rules/rulesets/adnd2e-house/types.ts';
import { firstPlacing, type Placing, placingOf, readPlacing } from './placing.ts';

/** The choices so far. They travel in the page's address, and nothing is logged until they are confirmed. */
export interface BuildDraft extends Placing, Career {
  alignment: Alignment | undefined;
  name: string;
  /** As typed: "4/3" where levels are shared, or else the old class's XP. Blank for the default. */
  split: string;
}

export type Stage = 'scores' | 'class' | 'name' | 'preview';

export function classesIn(values: unknown[]): ClassId[] {
  return values.flatMap((value) => CLASS_IDS.filter((id) => id === value));
}

function savedDraft({ pools, build, name, basis }: HouseData): BuildDraft {
  const named = { name: name?.value ?? '' };
  if (!build) return { ...firstPlacing(pools), ...named, race: 'human', classes: [], alignment: undefined, split: '' };
  const { race, classes, alignment, levels, oldXp } = build;
  const split = basis.sharing === 'levels' ? levels.join('/') : `${oldXp ?? ''}`;
  return { ...placingOf(build), ...named, race, classes, alignment, split };
}

/** The draft in an address, or else the one that was last confirmed. */
export function readBuildDraft(data: HouseData, query: URLSearchParams): BuildDraft {
  if (!query.has('place.0')) return savedDraft(data);
  return {
    ...readPlacing(data.pools, query),
    race: RACE_IDS.find((race) => race === query.get('race')) ?? 'human',
    classes: classesIn(query.getAll('classes')),
    alignment: ALIGNMENTS.find((alignment) => alignment === query.get('alignment')),
    name: query.get('name') ?? '',
    split: query.get('split') ?? '',
  };
}

export function draftFields({ picks, places, classes, race, alignment, name, split }: BuildDraft): string[][] {
  return [
    ...picks.flatMap((pick, pool) => pick.map((die) => [`picks.${pool}`, `${die}`])),
    ...places.map((place, pool) => [`place.${pool}`, place]),
    ...classes.map((id) => ['classes', id]),
    ...Object.entries({ race, alignment: alignment ?? '', name, split }).filter(([, value]) => value),
  ];
}

export function draftLink(draft: BuildDraft, stage: Stage): string {
  return `?${new URLSearchParams([['go', stage], ...draftFields(draft)])}#next`;
}

/** A split belongs to one race and set of classes. */
export function withCareer(draft: BuildDraft, { race, classes }: Career): BuildDraft {
  const isSame = race === draft.race && classes.join() === draft.classes.join();
  return { ...draft, race, classes, split: isSame ? draft.split : '' };
}
