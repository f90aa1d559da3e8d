import { decodeHTMLStrict } from 'entities/decode';

// What was pasted and what Rollbook wrote both go through `asRead`, and are then compared. It takes away only what
// leaves the words as they are. Other markup stays, so a post that has any inside it is not Rollbook's.

/** Each run of space is read as one of these, or as a plain space. */
export const [PARAGRAPH, LINE, MARKUP] = ['\f', '\n', '\v'];
/** Follows the address of a link that has a label, which comes next. */
export const LABEL = '\x01';
/** Stands on each side of a link whose label is empty, and which no reader can see. */
export const UNSEEN = '\x02';

const labelled = (address: string, label: string = ''): string => `${MARKUP}${address}${LABEL}${MARKUP}${label}`;
const UNLABELLED = `${MARKUP}${UNSEEN}$1${UNSEEN}${MARKUP}`;

// No pattern may run past a curly quotation mark, so none that starts in a label ends outside it.
const RENDERINGS: [RegExp, string][] = [
  [/\r\n?|[\v\f\u2028\u2029]/g, LINE],
  // Not the marks that change the order of letters: those could show 12 as 21.
  [/[\u200b\u00ad\u2060\ufeff\u2068\u2069]|(?!\s)\p{Cc}/gu, ''],
  [/［/g, '['],
  [/］/g, ']'],
  // Markdown's escapes. A run is taken whole, whether or not punctuation follows, so that none is read twice.
  [/(\\)+(?![\\!-/:-@[-`{-~])|\\+/g, '$1'],
  [/<br ?\/?>\n?/gi, LINE],
  [/<\/?(?:p|blockquote)>|\[\/?quote(?:[= ][^[\]“”\n]{0,200})?\]/gi, LINE + LINE],
  [/^(?:[^\S\n]*>)+/gm, ''],
  // Discord's small print, which other Markdown leaves in the line.
  [/(?<!\S)-#(?=\s)/g, ''],
  // The zero-width space that disarms a mention can be copied as a real one.
  [/@[^\S\n]+/g, '@'],
  [/\[url=["']?([^\s[\]"'“”]{1,500})["']?\]\s{0,20}\[\/url\]/gi, UNLABELLED],
  [/<a href="([^\s"“”]{1,500})"[^<>“”]{0,200}>\s{0,20}<\/a>/gi, UNLABELLED],
  [/\[[^\S\n]{0,20}\]\(<?(https?:[^\s()<>“”]{1,500})>?\)/gi, UNLABELLED],
  [/\[url=["']?([^\s[\]"'“”]{1,500})["']?\]/gi, labelled('$1')],
  [/<a href="([^\s"“”]{1,500})"[^<>“”]{0,200}>/gi, labelled('$1')],
  [/\[([^[\]\n]{0,500})\]\(<?(https?:[^\s()<>“”]{1,500})>?\)/gi, labelled('$2', `$1${MARKUP}`)],
  [/<(https?:[^\s<>“”]{1,500})>/gi, `${MARKUP}$1${MARKUP}`],
  [/\*\*|`|\[\/?(?:b|url|code)\]|<\/?(?:b|strong|code|a|span)>|<span style="font-weight: bold;?">/gi, MARKUP],
  [/[“”]/g, '"'],
  [/[‘’]/g, "'"],
  [/…/g, '...'],
];

function spaceFor(run: string): string {
  if (run.indexOf(LINE) !== run.lastIndexOf(LINE)) return PARAGRAPH;
  return [LINE, MARKUP].find((kind) => run.includes(kind)) ?? ' ';
}

/** A text as its reader sees it, whether it was copied as Markdown, BBCode or HTML, or from the screen. */
export function asRead(text: string): string {
  const decoded = decodeHTMLStrict(text.replace(/&(?:amp;)+/g, '&'));
  const read = RENDERINGS.reduce((sofar, [pattern, by]) => sofar.replace(pattern, by), decoded);
  return read.replace(/\s+/g, spaceFor).trim();
}

/** Forums join and wrap lines as they please. Places in the text stay as they were. */
export const flat = (read: string): string => read.replace(/\s/g, ' ');

/** For a person to read. */
export const shown = (read: string): string =>
  read.replaceAll(LABEL, '').replaceAll(UNSEEN, '').replaceAll(MARKUP, ' ').replaceAll(PARAGRAPH, LINE).trim();
