const LONGEST = 500;

function folded(text: string): string {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\s_\p{Pd}\p{M}]/gu, '');
}

/** Finds a word whatever its case, accents, spaces, hyphens or underscores. */
export function spelledAs<Word extends string>(words: readonly Word[], typed: string): Word | undefined {
  if (typed.length > LONGEST) return undefined;
  const wanted = folded(typed);
  return words.find((word) => folded(word) === wanted);
}

/** Whether a name holds what was typed, likewise. */
export function searchFor(typed: string): (name: string) => boolean {
  const wanted = folded(typed.slice(0, LONGEST));
  return (name) => folded(name).includes(wanted);
}
