import { dequal } from 'dequal';

const isNested = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function shown(value: unknown): string {
  if (isNested(value)) return Array.isArray(value) ? 'a list' : 'an object';
  return JSON.stringify(value)?.slice(0, 60) ?? 'absent';
}

/** The first place where two unequal values part, in words. It goes no deeper than `want`, whatever `got` holds. */
export function difference(got: unknown, want: unknown, path: string = 'result'): string {
  if (!isNested(got) || !isNested(want)) return `“${path}” is ${shown(got)}, not ${shown(want)}`;
  const key = Object.keys(want).find((name) => !dequal(want[name], got[name]));
  return key === undefined ? `“${path}” holds more than it should` : difference(got[key], want[key], `${path}.${key}`);
}
