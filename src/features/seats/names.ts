const BETWEEN = /[,;\t，、]|\s(?:and|&|\+)\s/i;
const IN_A_LIST = /[\r\n,;\t，、]/;
const LIST_MARKS = /^\s*([-–*•]|\d+[.)])\s+|[,;]\s*$/g;

/**
 * One name a line, or all on one line as in a sentence: "Alice, Bob and Carol". A comma always parts two names.
 * The bullets and numbers of a pasted list are left off.
 */
export function typedNames(text: string): string[] {
  const typed = text.trim();
  const parts = typed.split(/[\r\n]/.test(typed) ? IN_A_LIST : BETWEEN);
  return parts.map((part) => part.trim().replace(LIST_MARKS, '').trim()).filter(Boolean);
}

/** The names on one line of a list. "Sam and Max" may be two people who share a seat. */
export function listedNames(line: string): string[] {
  return line.split(IN_A_LIST).filter((part) => part.trim() !== '');
}
