/** How much of an entry's words a list takes. Its own page has them all. */
const MOST_IN_LIST = 1000;

export function shortened(text: string): string {
  return text.length > MOST_IN_LIST ? `${text.slice(0, MOST_IN_LIST).replace(/\p{Surrogate}$/u, '')}…` : text;
}
