import { recall, remember } from '../../../ui/frame/storage.ts';

/** The last entry that the visit before this one saw. It is read once, so that marks stay while the page follows the log. */
let seen: number | undefined;

/** Marks others' entries that came since this browser's last visit, and counts them in the page's `#news`. */
class SinceVisit extends HTMLElement {
  connectedCallback(): void {
    const { place, seat, seq = '' } = this.dataset;
    const name = `rollbook.seen.${place}`;
    seen ??= Number(recall(name) ?? seq);
    remember(name, seq);
    const since = seen;
    const lines = [...this.querySelectorAll<HTMLElement>('li[data-seq]')];
    const later = lines.filter((line) => Number(line.dataset.seq) > since);
    const fresh = later.filter((line) => line.dataset.by !== seat);
    for (const line of later) line.hidden = false;
    for (const line of fresh) {
      const tag = Object.assign(document.createElement('span'), { className: 'tag', textContent: 'New' });
      line.querySelector('a')?.before(tag, ' ');
    }
    const news = document.getElementById('news');
    if (!news || fresh.length === 0) return;
    news.textContent = `${fresh.length}${Number(seq) - since > lines.length ? ' or more' : ''} new ↓`;
    news.hidden = false;
  }
}

customElements.define('since-visit', SinceVisit);
