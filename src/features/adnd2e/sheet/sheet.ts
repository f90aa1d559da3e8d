import {
  byAbility,
  capitalised,
  figureNamed,
  figureOfKind,
  type SheetFigures,
  valueNamed,
  workOut,
} from '../../../rules/index.ts';
import { buildOf } from '../../../rules/rulesets/adnd2e-house/build.ts';
import { activeClasses } from '../../../rules/rulesets/adnd2e-house/combat.ts';
import {
  changedFigures,
  earnedFigures,
  isMadeHere,
  type PlayingFigures,
} from '../../../rules/rulesets/adnd2e-house/member.ts';
import { highestLevel } from '../../../rules/rulesets/adnd2e-house/progress.ts';
import {
  EXCEPTIONAL,
  exceptionalBand,
  figures,
  skillSuit,
  wornBy,
} from '../../../rules/rulesets/adnd2e-house/sheet.ts';
import { ALIGNMENT_NAMES } from '../../../rules/rulesets/adnd2e-house/tables/classes.ts';
import type {
  Build,
  Choices,
  HouseCharacter,
  HouseGame,
  ListedData,
  Member,
} from '../../../rules/rulesets/adnd2e-house/types.ts';
import { writtenSheet } from '../../sheet-parts/index.ts';
import { hitPointWarnings, listingWarnings, nextSteps, startingXpWarnings, withPreset } from '../tasks.ts';
import { classFeatureLines, raceLines } from './class-features.ts';
import { combatLines, saveLines } from './combat.ts';
import { basisLine, experienceLines } from './experience.ts';
import { hitPointLines } from './hit-points.ts';
import { listedScoreLines, poolsOf, scoreLines } from './scores.ts';
import { possessionLines, talentLines } from './talent-and-items.ts';
import { type HouseSheet, line, type Section } from './types.ts';

type Table = Pick<HouseGame, 'shared'>;

const classesOf = ({ kind, classes }: PlayingFigures): string =>
  classes.map((each) => each.class).join(kind === 'dual' ? ' turned ' : '/');
const figuresNow = (member: Member): PlayingFigures => changedFigures(member, earnedFigures(member) as PlayingFigures);
const filled = (sections: Section[]): Section[] => sections.filter(({ lines }) => lines.length > 0);

function blankSheet(member: Member, sheet: SheetFigures, gold: number | null = null): HouseSheet {
  return {
    name: member.data.name?.value ?? null,
    description: '',
    level: null,
    abilities: byAbility(() => null),
    ...writtenSheet(member, sheet, { gold }),
    ...wornBy(member),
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
    oddities: [],
  };
}

/** All that follows from classes, levels and scores, wherever the character was made. */
function playSheet(blank: HouseSheet, sheet: SheetFigures, member: Member, now: PlayingFigures): HouseSheet {
  const exceptional = valueNamed(sheet, EXCEPTIONAL);
  const level = highestLevel(now.classes);
  const { kind, race, classes, scores } = now;
  const active = activeClasses(kind, classes);
  const basis = isMadeHere(member) ? [basisLine(member)] : [];
  return {
    ...blank,
    description: ['Level', classes.map((each) => each.level).join('/'), race, level > 0 && classesOf(now)]
      .filter(Boolean)
      .join(' '),
    level,
    abilities: byAbility((ability) => scores[ability] ?? null),
    ac: valueNamed(sheet, 'AC'),
    thac0: valueNamed(sheet, 'THAC0'),
    exceptionalStrength: exceptionalBand(scores.str, exceptional) < 0 ? null : exceptional,
    race,
    classes,
    sections: filled([
      {
        id: 'combat',
        title: 'Combat',
        lines: [...hitPointLines(member, now, figureOfKind(sheet, 'hp')), ...combatLines(sheet, now, blank, active)],
      },
      { id: 'saves', title: 'Saving throws', lines: saveLines(sheet, now, active) },
      { id: 'experience', title: 'Experience', lines: [...basis, ...experienceLines(sheet, member, now)] },
      {
        id: 'class',
        title: 'Class abilities',
        lines: classFeatureLines(sheet, now, active, {
          id: skillSuit(member),
          isWritten: Boolean(blank.written.wearing),
        }),
      },
      { id: 'race', title: 'Racial abilities', lines: race ? raceLines(race) : [] },
    ]),
    warnings: hitPointWarnings(member),
  };
}

function builtSheet(
  { shared }: Table,
  character: HouseCharacter,
  figured: SheetFigures,
  blank: HouseSheet,
): HouseSheet {
  const { data } = character;
  const [build, now] = [data.build as Build, figuresNow(character)];
  const sheet = playSheet(blank, figured, character, now);
  const identity = Object.entries({
    Race: build.race,
    Class: classesOf(now),
    Alignment: ALIGNMENT_NAMES[build.alignment],
  }).map(([label, value]) => line(label, capitalised(value), 'choice', 'by the player', build.entry));
  return {
    ...sheet,
    finished: nextSteps(shared, data).length === 0,
    alignment: build.alignment,
    comeliness: figureNamed(figured, 'COM')?.value ?? null,
    scores: scoreLines(figured, data, build),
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
  const character = isMadeHere(member) ? withPreset(table.shared, member) : member;
  const figured = workOut(character, (sheet) => figures(sheet, character));
  if (!isMadeHere(character)) {
    const [data, now] = [character.data as ListedData, figuresNow(character)];
    const sheet = playSheet(blankSheet(character, figured), figured, character, now);
    const identity = data.alignment
      ? [
          line(
            'Alignment',
            capitalised(ALIGNMENT_NAMES[data.alignment]),
            'ruling',
            'listed by the DM',
            data.update.entry,
          ),
        ]
      : [];
    return {
      ...sheet,
      sections: filled([{ id: 'identity', title: 'Character', lines: identity }, ...sheet.sections]),
      finished: true,
      alignment: data.alignment ?? null,
      scores: listedScoreLines(figured, data),
      oddities: listingWarnings(now.race, now.classes),
    };
  }
  const { data } = character;
  const blank = {
    ...blankSheet(character, figured, data.details?.gold),
    first: data.basis.first,
    pools: poolsOf(data),
  };
  if (data.build) return builtSheet(table, character, figured, blank);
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
