import { byAbility, capitalised } from '../../../rules/index.ts';
import { buildOf } from '../../../rules/rulesets/adnd2e-house/build.ts';
import { kindOf } from '../../../rules/rulesets/adnd2e-house/careers.ts';
import { activeClasses, thac0Of } from '../../../rules/rulesets/adnd2e-house/combat.ts';
import {
  isMadeHere,
  listedInPlay,
  maxHitPoints,
  type PlayingFigures,
} from '../../../rules/rulesets/adnd2e-house/member.ts';
import { currentClasses, highestLevel } from '../../../rules/rulesets/adnd2e-house/progress.ts';
import type { ArmourId } from '../../../rules/rulesets/adnd2e-house/tables/armour.ts';
import { ALIGNMENT_NAMES } from '../../../rules/rulesets/adnd2e-house/tables/classes.ts';
import type {
  Build,
  Choices,
  HouseCharacter,
  HouseGame,
  ListedData,
  Member,
} from '../../../rules/rulesets/adnd2e-house/types.ts';
import { currentScores } from '../../../rules/rulesets/adnd2e-house/wild-talent.ts';
import type { Worn } from '../../sheet-parts/index.ts';
import { asWritten, writtenSheet } from '../../sheet-parts/index.ts';
import { hitPointWarnings, nextSteps, startingXpWarnings, withPreset } from '../tasks.ts';
import { classFeatureLines, raceLines } from './class-features.ts';
import { armourClass, combatLines, saveLines } from './combat.ts';
import { basisLine, experienceLines } from './experience.ts';
import { hitPointLines } from './hit-points.ts';
import { listedScoreLines, poolsOf, scoreLines } from './scores.ts';
import { possessionLines, talentLines } from './talent-and-items.ts';
import { type HouseSheet, line, type Section } from './types.ts';

type Table = Pick<HouseGame, 'shared'>;

const classesOf = ({ kind, classes }: PlayingFigures): string =>
  classes.map((each) => each.class).join(kind === 'dual' ? ' turned ' : '/');
const filled = (sections: Section[]): Section[] => sections.filter(({ lines }) => lines.length > 0);

function blankSheet(member: Member, gold: number | null = null): HouseSheet {
  return {
    name: member.data.name?.value ?? null,
    description: '',
    level: null,
    abilities: byAbility(() => null),
    ...writtenSheet(member, maxHitPoints(member), { gold }),
    ...asWritten<Worn<ArmourId>>(member, { wearing: 'none', shield: false, acBonus: 0 }),
    ac: null,
    thac0: null,
    finished: false,
    first: false,
    race: null,
    alignment: null,
    classes: [],
    exceptionalStrength: null,
    comeliness: null,
    pools: [],
    scores: [],
    sections: [],
    warnings: [],
  };
}

/** All that follows from classes, levels and scores, wherever the character was made. */
function playSheet(blank: HouseSheet, member: Member, now: PlayingFigures): HouseSheet {
  const { kind, race, classes, scores } = now;
  const active = activeClasses(kind, classes);
  const basis = isMadeHere(member) ? [basisLine(member)] : [];
  return {
    ...blank,
    description: ['Level', classes.map(({ level }) => level).join('/'), race, classesOf(now)].filter(Boolean).join(' '),
    level: highestLevel(classes),
    abilities: byAbility((ability) => scores[ability] ?? null),
    ac: armourClass(scores, blank),
    thac0: thac0Of(active).value,
    race,
    classes,
    sections: filled([
      { id: 'combat', title: 'Combat', lines: [...hitPointLines(member, now), ...combatLines(now, blank, active)] },
      { id: 'saves', title: 'Saving throws', lines: saveLines(now, active) },
      { id: 'experience', title: 'Experience', lines: [...basis, ...experienceLines(member, now)] },
      {
        id: 'class',
        title: 'Class abilities',
        lines: classFeatureLines(now, active, blank.written.wearing ? blank.wearing : null),
      },
      { id: 'race', title: 'Racial abilities', lines: race ? raceLines(race) : [] },
    ]),
    warnings: hitPointWarnings(member),
  };
}

function builtSheet({ shared }: Table, character: HouseCharacter, build: Build, blank: HouseSheet): HouseSheet {
  const { data } = character;
  const scores = currentScores(build, data.wildTalent);
  const now = { kind: kindOf(build), race: build.race, scores, classes: currentClasses(character, build) };
  const sheet = playSheet(blank, character, now);
  const identity = Object.entries({
    Race: build.race,
    Class: classesOf(now),
    Alignment: ALIGNMENT_NAMES[build.alignment],
  }).map(([label, value]) => line(label, capitalised(value), 'choice', 'by the player', build.entry));
  return {
    ...sheet,
    finished: nextSteps(shared, data).length === 0,
    alignment: build.alignment,
    exceptionalStrength: data.details?.exceptionalStrength ?? null,
    comeliness: build.comeliness,
    scores: scoreLines(data, build),
    sections: filled([
      { id: 'identity', title: 'Character', lines: identity },
      ...sheet.sections,
      { id: 'talent', title: 'Wild talent', lines: talentLines(data.wildTalent) },
      { id: 'possessions', title: 'Possessions', lines: possessionLines(shared, character, build) },
    ]),
    warnings: [...startingXpWarnings(data), ...sheet.warnings],
  };
}

export function houseSheet(table: Table, member: Member): HouseSheet {
  if (!isMadeHere(member)) {
    const sheet = playSheet(blankSheet(member), member, listedInPlay(member));
    return { ...sheet, finished: true, scores: listedScoreLines(member.data as ListedData) };
  }
  const character = withPreset(table.shared, member);
  const { data } = character;
  const blank = { ...blankSheet(character, data.details?.gold), first: data.basis.first, pools: poolsOf(data) };
  if (data.build) return builtSheet(table, character, data.build, blank);
  return {
    ...blank,
    description: `${data.basis.first ? 'First' : 'Later'} character, with scores still to place`,
    sections: [{ id: 'experience', title: 'Experience', lines: [basisLine(character)] }],
  };
}

/** The sheet that choices would give, before they are confirmed. Check them with `buildProblems` first. */
export function previewSheet(
  table: Table,
  character: HouseCharacter,
  choices: Choices & { name?: string },
): HouseSheet {
  const data = { ...character.data, build: buildOf(character.data, choices, '') };
  return { ...houseSheet(table, { ...character, data }), name: choices.name ?? data.name?.value ?? null };
}
