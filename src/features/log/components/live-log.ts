import { showCopy, takeCopy } from '../../../ui/frame/live-parts.ts';

const ASK_EVERY_MS = 5000;
const GIVE_UP_MS = 20_000;
// A hosted database sleeps, and stops costing money, only while nobody asks it anything.
const IDLE_AFTER_MS = 5 * 60 * 1000;

const PAUSED = 'Updates are paused. Touch the page to go on.';
const UNREACHABLE = 'Not up to date: the site does not answer. Still trying.';
const STOPPED = 'Updates have stopped. Reload the page to see why.';
const HELD_BACK = 'There is more to show, once you close what you have open here.';

/** Brings the page's `data-live` parts up to date when the log has grown, and says so when it cannot. */
class LiveLog extends HTMLElement {
  #activeAt = Date.now();
  #asking = false;

  connectedCallback(): void {
    for (const event of ['pointerdown', 'pointermove', 'keydown', 'scroll', 'visibilitychange']) {
      document.addEventListener(event, () => this.#wake(event === 'visibilitychange'), { passive: true });
    }
    addEventListener('sent', (event) => this.#follow((event as CustomEvent).detail));
    setInterval(() => this.#tick(), ASK_EVERY_MS);
  }

  /** A form that was sent in place has brought a newer copy. Later ones must keep its result. */
  #follow({ page, url }: { page: Document; url: URL }): void {
    for (const name of ['status', 'problem']) url.searchParams.delete(name);
    this.dataset.page = url.pathname + url.search;
    this.dataset.tag = page.querySelector<HTMLElement>('live-log')?.dataset.tag ?? '';
    this.#say('');
  }

  #wake(cameBack: boolean): void {
    this.#activeAt = Date.now();
    if (cameBack || this.textContent === PAUSED) this.#tick();
  }

  #say(text: string): void {
    if (this.textContent !== text) this.textContent = text;
  }

  async #tick(): Promise<void> {
    if (document.hidden || this.#asking) return;
    if (Date.now() - this.#activeAt > IDLE_AFTER_MS) return this.#say(PAUSED);
    this.#asking = true;
    const trouble = await this.#refresh().catch(() => UNREACHABLE);
    this.#asking = false;
    const heldBack = showCopy();
    this.#say(trouble || (heldBack ? HELD_BACK : ''));
  }

  /** Gives what went wrong, if anything did. */
  async #refresh(): Promise<string> {
    const { head = '', page = '', tag = '' } = this.dataset;
    const signal = AbortSignal.timeout(GIVE_UP_MS);
    const ask = (url: string, headers = {}): Promise<Response> => fetch(url, { headers, signal, cache: 'no-store' });
    const answer = await ask(head, { 'If-None-Match': tag });
    if (answer.status === 304) return '';
    const fresh = answer.ok ? await ask(page) : answer;
    if (!fresh.ok) return fresh.status < 500 && fresh.status !== 429 ? STOPPED : UNREACHABLE;
    const text = await fresh.text();
    if (this.dataset.tag !== tag) return '';
    takeCopy(new DOMParser().parseFromString(text, 'text/html'));
    this.dataset.tag = answer.headers.get('ETag') ?? tag;
    return '';
  }
}

customElements.define('live-log', LiveLog);
