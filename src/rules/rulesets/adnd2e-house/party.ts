import { isListed, isSpare } from '../character.ts';
import { baseXp } from './experience.ts';
import { isMadeHere, playingFigures } from './member.ts';
import { MAX_LEVEL } from './tables/experience.ts';
import type { ClassLevel, HouseGame, Member } from './types.ts';

const DM = 0;

/** The character that a new one is measured against. With no `member`, it stands for the DM's starting level. */
export interface Yardstick extends ClassLevel {
  member: Member | null;
}

/** Where a character would start, if its pools were rolled now. */
export interface Start {
  first: boolean;
  lowest: Yardstick;
  /** The total level. */
  level: number;
}

/** A death or retirement counts once the DM has confirmed it, and a closed seat has left the party. */
function isInParty({ seats }: HouseGame, { status, reported, holder }: Member): boolean {
  return (status === 'alive' || reported) && !seats[holder]?.closed;
}

function hasRolledFirst(game: HouseGame, seat: number): boolean {
  const rolled = game.characters.some(
    (each) => each.seat === seat && each.status !== 'void' && isMadeHere(each) && each.data.basis.first,
  );
  return rolled || game.shared.veterans.includes(seat);
}

/** Whether the next character that a seat rolls is its first. A spare never is. */
export function isFirst(game: HouseGame, seat: number): boolean {
  const brought = game.characters.some(
    (each) => isListed(each) && each.holder === seat && each.role === 'player' && each.status !== 'void',
  );
  return seat !== DM && !brought && !hasRolledFirst(game, seat);
}

/** Those who have left the party, other than by being voided. */
export function fallenOf(game: HouseGame): Member[] {
  return game.characters.filter((each) => each.status !== 'void' && !isInParty(game, each));
}

/** The level that the DM has said stands in for the party's, if nobody has fallen since. */
function standInFor(game: HouseGame): number | undefined {
  const { standIn } = game.shared;
  return standIn && standIn.fallen === fallenOf(game).length ? standIn.level : undefined;
}

/** By the lowest single-class member: of the whole party for a first (H3), of player characters for a later (H5). */
function startAmong(game: HouseGame, party: Member[], first: boolean): Start {
  const standIn = standInFor(game) ?? game.options.startingLevel;
  const [lowest = { member: null, class: 'fighter', level: standIn, xp: baseXp('fighter', standIn) }] = party
    .filter((member) => !isSpare(member) && (first || member.role === 'player'))
    .flatMap((member): Yardstick[] => {
      const classes = playingFigures(member)?.classes ?? [];
      return classes.length === 1 && classes[0]?.level !== 0 ? classes.map((each) => ({ ...each, member })) : [];
    })
    .sort((a, b) => a.level - b.level || a.xp - b.xp || Number(isMade(a)) - Number(isMade(b)));
  return { first, lowest, level: Math.min(first ? lowest.level : Math.max(1, lowest.level - 1), MAX_LEVEL) };
}

const isMade = ({ member }: Yardstick): boolean => member !== null && isMadeHere(member);

export function startOf(game: HouseGame, first: boolean): Start {
  const start = startAmong(
    game,
    game.characters.filter((each) => isInParty(game, each)),
    first,
  );
  const { lowest } = start;
  // XP that the DM typed for an earlier level would start a newcomer at that level.
  const xp = lowest.member?.data.update ? Math.max(lowest.xp, baseXp(lowest.class, lowest.level)) : lowest.xp;
  return { ...start, lowest: { ...lowest, xp } };
}

/** The level that the party last had, where it has nobody left to measure by and the DM has yet to say what stands in. */
export function levelInDoubt(game: HouseGame, first: boolean): number | null {
  const start = startOf(game, first);
  if (start.lowest.member || standInFor(game) !== undefined) return null;
  const last = fallenOf(game).map((member) => startAmong(game, [member], first));
  const higher = last.filter(({ level }) => level > start.level).map(({ lowest }) => lowest.level);
  return higher.length > 0 ? Math.max(...higher) : null;
}

export function whyNotRoll(game: HouseGame, seat: number): string | null {
  if (levelInDoubt(game, isFirst(game, seat)) === null) return null;
  return 'The party has no single-class character left to measure a new one by. The DM must first say what level it starts at.';
}

/** As version 1 of the record has it. Its entries replay by this for ever. */
export function startInVersion1(game: HouseGame, seat: number): Start {
  const living = game.characters.filter(({ status }) => status === 'alive');
  return startAmong(game, living, !hasRolledFirst(game, seat));
}
