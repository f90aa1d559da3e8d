import { refuse } from '../../rules/index.ts';
import { DISCORD_MESSAGE } from '../../text/post-formats.ts';
import { MAX_LINKS } from './links.ts';

/** 72 bits: too many for a host to find another entry that begins the same. */
export const SHORT_HASH = 12;

/** A channel's word that a log had an entry of this hash in this place. */
export interface Witness {
  seq: number;
  hash: string;
  /** The link beside it, if that was copied too. */
  link: string;
  /** What the message said above it. It is empty for a call's board, which tells of more than the one entry. */
  said: string;
}

export function witnessText(seq: number, hash: string): string {
  return `entry ${seq} · hash \`${hash.slice(0, SHORT_HASH)}\``;
}

// Copied as Markdown or as it is shown. A label that imitates it is followed by its closing quotation mark.
const WITNESS = new RegExp(
  String.raw`(as of )?\bentry (\d{1,9}) ?· ?hash ?\x60?([\w-]{${SHORT_HASH}})\x60?(?: ?· ?<?([^\s<>“”]{1,500})>?)?(?![^\n“]{0,120}”)`,
  'giu',
);

/** Each entry that some pasted channel messages vouch for. */
export function witnessesIn(pasted: string): Witness[] {
  const text = pasted.replace(/\u200b|\u00ad/g, '').replace(/[^\S\n]+/g, ' ');
  const found = [...text.matchAll(WITNESS)];
  if (found.length > MAX_LINKS) refuse('malformed', `That text has more than ${MAX_LINKS} entries. Check it in parts.`);
  return found.map(({ 1: isBoard, 2: seq, 3: hash = '', 4: link = '', index }, place) => {
    const before = found[place - 1];
    const said = isBoard ? '' : text.slice(before ? before.index + before[0].length : 0, index);
    return { seq: Number(seq), hash, link, said: said.slice(-DISCORD_MESSAGE) };
  });
}
