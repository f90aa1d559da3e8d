import { TABLE_LIMITS } from '../../../rules/tables/table.ts';

type Rewrites = [RegExp, string][];

const FOUNDRY: Rewrites = [
  [/@(?:RollTable\[|UUID\[(?:[\w.-]+\.)?RollTable\.)[^[\]]*\]\{([^{}[\]]+)\}/g, '[[$1]]'],
  [/@\w+\[[^[\]]*\]\{([^{}]*)\}/g, '$1'],
  [/@Compendium\[[\w-]+\.[\w-]+\.([^[\]]*)\]/g, '$1'],
  [/\[\[(?:\/\w+ | )?(\(*\d*d[\d%][^[\]#]*?) ?(?:#[^[\]]*)?\]\](?:\{[^{}]*\})?/gi, '$1'],
];

const MARKDOWN: Rewrites = [
  [/<br ?\/?>/gi, '\n'],
  [/`dice: ?(\d*d[^`]*)`/g, '$1'],
  [/\[\[[^[\]|]*\|([^[\]]*)\]\]/g, '$1'],
  [/!?\[([^[\]]*)\]\([^()\s]*\)/g, '$1'],
  [/(\*\*|__|~~|`)(\S(?:[^*_~`]|(?!\1)[*_~`])*?)\1/g, '$2'],
  [/(^|[^\w*\\])([*_])([^\s*_](?:[^*_]*[^\s*_\\])?)\2(?!\w)/g, '$1$3'],
  [/\\([\\*_|#.[\]()+-])/g, '$1'],
];

function rewritten(text: string, rewrites: Rewrites): string {
  // It will be refused for its length.
  if (text.length > 2 * TABLE_LIMITS.cell) return text;
  return rewrites.reduce((before, [pattern, after]) => before.replace(pattern, after), text).trim();
}

/** `[[1d6]]` becomes 1d6, and `@UUID[…]{Wolf}` becomes Wolf. A link to a table sends on to it. */
export function withoutFoundry(text: string): string {
  return rewritten(text, FOUNDRY);
}

export function withoutMarkdown(text: string): string {
  return rewritten(text, [...FOUNDRY, ...MARKDOWN]);
}
