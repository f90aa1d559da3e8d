/** Something to paste: a linked title and some lines, all plain text. */
export interface Post {
  title: string;
  url: string;
  lines: readonly string[];
}

// Discord finds mentions even after a backslash. It does not find them across a zero-width space.
const unmentioned = (text: string): string => text.replaceAll('@', '@\u200b');

export function markdownText(text: string): string {
  return unmentioned(
    text.replace(/[\\*_~`|[\]<>#]|:(?=\S)|&(?=#?\w+;)|^[-+=]/g, '\\$&').replace(/^(\d+)([.)])/, '$1\\$2'),
  );
}

// BBCode has no escape that all forums share, so brackets become their full-width twins.
function bbcodeText(text: string): string {
  return unmentioned(text.replaceAll('[', '［').replaceAll(']', '］'));
}

export function asMarkdown({ title, url, lines }: Post): string {
  return [`**${markdownText(title)}**`, ...lines.map(markdownText), url].join('\n');
}

/** The address is spelt out too, since a copy of the rendered post keeps only what can be seen. */
export function asBbcode({ title, url, lines }: Post): string {
  return [`[url=${url}][b]${bbcodeText(title)}[/b][/url]`, ...lines.map(bbcodeText), `[url]${url}[/url]`].join('\n');
}

export function asPlainText({ title, url, lines }: Post): string {
  return [...[title, ...lines].map(unmentioned), url].join('\n');
}

export const DISCORD_MESSAGE = 2000;

/** Cuts text into messages of at most `most` characters: between lines where it can, and else between words. */
export function inParts(text: string, most: number = DISCORD_MESSAGE): string[] {
  const parts: string[] = [];
  let rest = text;
  while (rest.length > most) {
    const cut = [rest.lastIndexOf('\n', most), rest.lastIndexOf(' ', most)].find((at) => at > 0);
    parts.push(rest.slice(0, cut ?? most));
    rest = rest.slice(cut ? cut + 1 : most);
  }
  return [...parts, rest];
}

export interface Format {
  id: string;
  title: string;
  /** For a button's name, after "Copy". */
  what: string;
  parts: string[];
}

/** Every way to copy a post, or several with a blank line between. The first is the default. */
export function formatsOf(post: Post | readonly Post[]): Format[] {
  const all = (write: (each: Post) => string): string => [post].flat().map(write).join('\n\n');
  return [
    { id: 'markdown', title: 'For Discord', what: 'as Markdown', parts: inMessages([post].flat().map(asMarkdown)) },
    { id: 'bbcode', title: 'For forums', what: 'as BBCode', parts: [all(asBbcode)] },
    { id: 'text', title: 'Plain text', what: 'as plain text', parts: [all(asPlainText)] },
    { id: 'link', title: 'Link', what: 'the link', parts: [all(({ url }) => url)] },
  ];
}

/** As few messages as will hold some posts, with none cut that could be whole. */
function inMessages(posts: string[]): string[] {
  const messages: string[] = [];
  for (const post of posts) {
    const joined = `${messages.at(-1)}\n\n${post}`;
    if (messages.length > 0 && joined.length <= DISCORD_MESSAGE) messages.splice(-1, 1, joined);
    else messages.push(...inParts(post));
  }
  return messages;
}
