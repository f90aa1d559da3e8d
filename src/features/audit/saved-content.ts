import { cannotCheck } from '../../ledger/verdict.ts';

const BARE_ENTRY = /^[\w-]+\.[\w-]+\.[\w-]+$/;

export function notJson(what: string): never {
  return cannotCheck(`${what} is not JSON in UTF-8; it may be empty, cut short, edited or saved in another form`);
}

/** What is in a file that someone saved: JSON, or one entry on its own. `trim` also takes off a byte-order mark. */
export function contentOf(text: string, what: string): unknown {
  const trimmed = text.trim();
  if (BARE_ENTRY.test(trimmed)) return { entry: trimmed };
  try {
    return JSON.parse(trimmed);
  } catch {
    return notJson(what);
  }
}
