import { plain } from '../../rules/dice/notation/scanner.ts';
import {
  type Action,
  byName,
  characterOf,
  type NamedWritings,
  type NamesCharacter,
  quote,
  refOf,
  refuse,
  sheetFigures,
  type Turn,
} from '../../rules/index.ts';
import { looksOf } from '../../text/look-alikes.ts';

/** Punctuation and spaces are left out, so that "STR." cannot stand beside "STR". */
const looksIn = (name: string): string[] => looksOf(name.replace(/[\p{P}\s]/gu, ''));

/** A new figure must not pass for one that dice or rules decided. */
export function checkFigureNames({ campaign, by }: Turn, action: Action): void {
  const { figures = [] } = action as NamedWritings;
  const { all, reserved } = sheetFigures(campaign, characterOf(campaign, refOf(by, action as Action & NamesCharacter)));
  const known = byName(all);
  const fresh = figures.filter(({ name }) => !known.has(plain(name)));
  if (fresh.length === 0) return;
  const ruled = [...all.flatMap(({ kind, name, also }) => (kind === 'own' ? [] : [name, ...also])), ...reserved];
  const looks = new Map(ruled.flatMap((name) => looksIn(name).map((look) => [look, name])));
  for (const { name } of fresh) {
    const twin = looksIn(name)
      .map((look) => looks.get(look))
      .find(Boolean);
    if (twin)
      refuse('forbidden', `${quote(name)} could be taken for ${quote(twin)}, which the rules give. Use another name.`);
  }
}
