import {
  type Action,
  type ActionRecord,
  bareRef,
  type CharacterRef,
  listedRef,
  type NamesCharacter,
  refOf,
} from '../rules/index.ts';

/** The seat that an entry counts for, which is not the acting one where the DM acted on its behalf. */
export function ownerOf({ by, result }: ActionRecord): number {
  return (result.for as number | undefined) ?? by;
}

/** An action names characters by its `character`, by its `member` of the DM's list, or by `characters` in its result. */
export function charactersIn({ by, action, result }: ActionRecord): CharacterRef[] {
  if ('character' in action) return [refOf(by, action as Action & NamesCharacter)];
  if (typeof action.member === 'number') return [listedRef(action.member)];
  return ((result.characters ?? []) as CharacterRef[]).map(bareRef);
}

/** Every seat that made an entry or is named in it. */
export function seatsIn(record: ActionRecord): number[] {
  const { action, result } = record;
  const named = [
    action.seat,
    action.to,
    result.seat,
    result.seats,
    result.thanked,
    charactersIn(record).map(({ seat }) => seat),
  ].flat();
  return [...new Set([record.by, ownerOf(record), ...named.filter((seat) => typeof seat === 'number')])];
}
