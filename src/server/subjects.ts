import {
  type Action,
  bareRef,
  type CharacterRef,
  type Deed,
  listedRef,
  type NamesCharacter,
  refOf,
} from '../rules/index.ts';

/** The seat that an entry counts for, which is not the acting one where the DM acted on its behalf. */
export function ownerOf({ by, result }: Deed): number {
  return (result.for as number | undefined) ?? by;
}

/** An action names characters by its `character`, by its `member` of the DM's list, or by `characters` in its result. */
export function charactersIn({ by, action, result }: Deed): CharacterRef[] {
  if ('character' in action) return [refOf(by, action as Action & NamesCharacter)];
  if (typeof action.member === 'number') return [listedRef(action.member)];
  return ((result.characters ?? []) as CharacterRef[]).map(bareRef);
}

/** Every seat that made an entry or is named in it. */
export function seatsIn(deed: Deed): number[] {
  const { action, result } = deed;
  const named = [
    action.seat,
    action.to,
    result.seat,
    result.seats,
    result.thanked,
    charactersIn(deed).map(({ seat }) => seat),
  ].flat();
  return [...new Set([deed.by, ownerOf(deed), ...named.filter((seat) => typeof seat === 'number')])];
}
