import { recall, remember } from '../../../ui/frame/storage.ts';

/** The last entry that the visit before this one saw. It is read once, so that marks stay while the page follows the log. */
let seen: number | undefined;
/** The last entry when this page was opened. What comes while it is watched pushes older lines out. */
let opened: number | undefined;
let showsAll = false;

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
    opened ??= Number(seq);
    const missed = lines.filter((line) => later.includes(line) && Number(line.dataset.seq) <= (opened ?? 0));
    const more = this.querySelector('button') as HTMLButtonElement;
    const show = (): void => {
      for (const line of showsAll ? lines : missed) line.hidden = false;
      more.hidden = !lines.some(({ hidden }) => hidden);
    };
    show();
    more.addEventListener('click', () => {
      showsAll = true;
      show();
    });
    for (const line of fresh) {
      const tag = Object.assign(document.createElement('span'), { className: 'tag', textContent: 'New' });
      line.querySelector('a')?.before(tag, ' ');
    }
    const news = document.getElementById('news');
    if (!news || fresh.length === 0 || Number(seq) > opened) return;
    news.textContent = `${fresh.length}${Number(seq) - since > lines.length ? ' or more' : ''} new ↓`;
    news.hidden = false;
  }
}

customElements.define('since-visit', SinceVisit);
