import { type CharacterRef, refuse } from '../../rules/index.ts';

export const MAX_LINKS = 50;

const BETWEEN_LINKS = new RegExp(
  [
    // What ends an address in prose, Markdown, BBCode or HTML.
    /[\s"'`<>[\](){}*|]+|\burl=/u.source,
    // Curly quotes, dashes, emoji and the like. Letters stay, since a look-alike host is made of them.
    /[^\p{ASCII}\p{L}\p{N}]+/u.source,
    // One address straight after another, unless it is a part of the first.
    /(?=https?:\/\/)(?<![/?#=&@])/u.source,
  ].join('|'),
  'iu',
);
// Without a scheme, only a whole id tells our addresses from a subreddit's.
const ADDRESS = /:\/\/|\/[rc]\/[\w-]{21}|\w\/r\/[\w-]{19}|(\.|%2e){2}[/\\]/i;
// Punctuation may follow, and anything after it. An escaped letter or digit may not: it would lead to another page.
const TARGET =
  /^\/(?:r\/([\w-]{21}|[\w-]{1,20}(?![\w-]))|c\/([\w-]{21})\/character\/(\d{1,3})\/(\d{1,3}))\/?(?![a-z\d/]|%[0-7])(?!(?<=\/)\w)/i;
const NO_HOST = 'no-host.invalid';

export type Target = { entry: string } | { campaign: string; character: CharacterRef };

export interface Link {
  host: string | undefined;
  path: string;
  /** Null for an address that is neither a roll's nor a character's. */
  target: Target | null;
}

/** Where a browser would go, which is not always where an address seems to lead. */
function linkAt(word: string): Link {
  const bare = word.replace(/^[~_!,;:]+/, '');
  const address = /https?:\/\/.*/i.exec(bare)?.[0] ?? (/^[/.]/.test(bare) ? bare : `http://${bare}`);
  const url = URL.parse(address, `http://${NO_HOST}`);
  if (!url) return { host: undefined, path: bare, target: null };
  const [found, entry, campaign = '', seat, number] = TARGET.exec(url.pathname) ?? [];
  const target = entry ? { entry } : { campaign, character: { seat: Number(seat), number: Number(number) } };
  return {
    host: url.host === NO_HOST ? undefined : url.host,
    path: found?.replace(/\/$/, '') ?? url.pathname,
    target: found ? target : null,
  };
}

/** Every address in a text, each once. None is passed over: a link's label can look genuine while it leads elsewhere. */
export function linksIn(text: string): Link[] {
  // Markdown puts a backslash before the underscores and dashes of an id, and forums wrap long words invisibly.
  const words = text.replace(/\\(?=[_-])|\u200b|\u00ad/g, '').split(BETWEEN_LINKS);
  const links = new Map<string, Link>();
  for (const word of words.filter((each) => ADDRESS.test(each))) {
    const link = linkAt(word);
    links.set(`${link.host}${link.path}`, link);
    if (links.size > MAX_LINKS) refuse('malformed', `That text has more than ${MAX_LINKS} links. Check it in parts.`);
  }
  return [...links.values()];
}
