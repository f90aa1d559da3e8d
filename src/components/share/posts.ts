/** Something to paste: a linked title and some lines, all plain text. */
export interface Post {
  title: string;
  url: string;
  lines: readonly string[];
}

// Discord finds mentions even after a backslash. It does not find them across a zero-width space.
const unmentioned = (text: string): string => text.replaceAll('@', '@\u200b');

function markdownText(text: string): string {
  return unmentioned(text.replace(/[\\*_~`|[\]<>#]|:(?=\S)|^[-+]/g, '\\$&').replace(/^(\d+)\./, '$1\\.'));
}

// BBCode has no escape that all forums share, so brackets become their full-width twins.
function bbcodeText(text: string): string {
  return unmentioned(text.replaceAll('[', '［').replaceAll(']', '］'));
}

export function asMarkdown({ title, url, lines }: Post): string {
  return [`**${markdownText(title)}**`, ...lines.map(markdownText), url].join('\n');
}

export function asBbcode({ title, url, lines }: Post): string {
  return [`[url=${url}][b]${bbcodeText(title)}[/b][/url]`, ...lines.map(bbcodeText)].join('\n');
}
