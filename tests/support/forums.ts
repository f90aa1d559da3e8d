import bbob from '@bbob/html';
import html5 from '@bbob/preset-html5';
import { convert } from 'html-to-text';
import MarkdownIt from 'markdown-it';

const links = [{ selector: 'a', options: { ignoreHref: true } }];
/** What selecting a page and copying it gives. */
const copied = (html, wordwrap = false) => convert(html, { wordwrap, selectors: links });
const commonMark = new MarkdownIt({ linkify: true });
const chat = new MarkdownIt({ breaks: true, linkify: true });
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const forum = (text) =>
  bbob(escaped(text), html5(), { onlyAllowTags: ['b', 'url', 'quote', 's'] }).replaceAll('\n', '<br>');

/** The ways in which a post of each format can reach the DM's clipboard. */
export const RENDERINGS = {
  markdown: [
    (text) => text,
    (text) => text.replace(/^/gm, '> '),
    (text) => copied(commonMark.render(text)),
    (text) => copied(chat.render(text)),
    (text) => copied(chat.render(text.replace(/^/gm, '> ')), 60),
    (text) => chat.render(text),
  ],
  bbcode: [
    (text) => text,
    (text) => `[quote="Mira"]${text}[/quote]`,
    (text) => copied(forum(text)),
    (text) => copied(forum(`[quote]${text}[/quote]`)),
    forum,
  ],
  plain: [(text) => text, (text) => text.replaceAll('\n', '\r\n'), (text) => text.replaceAll(' ', '\u00a0')],
};
