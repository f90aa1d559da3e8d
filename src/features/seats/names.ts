const BETWEEN = /[,;\t，、]|\s(?:and|&|\+)\s/i;
const LIST_MARKS = /^\s*([-–*•]|\d+[.)])\s+|[,;]\s*$/g;

/**
 * One name a line, or all on one line as in a sentence: "Alice, Bob and Carol".
 * The bullets and numbers of a pasted list are left off.
 */
export function typedNames(text: string): string[] {
  const typed = text.trim();
  const parts = typed.split(/[\r\n]/.test(typed) ? /[\r\n]+/ : BETWEEN);
  return parts.map((part) => part.trim().replace(LIST_MARKS, '').trim()).filter(Boolean);
}
