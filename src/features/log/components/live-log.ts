const ASK_EVERY_MS = 5000;
const GIVE_UP_MS = 20_000;
// A hosted database sleeps, and stops costing money, only while nobody asks it anything.
const IDLE_AFTER_MS = 5 * 60 * 1000;

const PAUSED = 'Updates are paused. Touch the page to go on.';
const UNREACHABLE = 'Not up to date: the site does not answer. Still trying.';
const STOPPED = 'Updates have stopped. Reload the page to see why.';
const HELD_BACK = 'There is more to show, once you close what you have open here.';

/** Whether someone is in the middle of using a part of the page. */
function isInUse(part: Element): boolean {
  const typedIn = [...part.querySelectorAll('input')].some((input) => input.value !== input.defaultValue);
  return typedIn || part.querySelector(':focus-visible, details[open]') !== null;
}

/** Brings the page's `data-live` parts up to date when the log has grown, and says so when it cannot. */
class LiveLog extends HTMLElement {
  #activeAt = Date.now();
  #asking = false;
  #fresh: Document | undefined;

  connectedCallback(): void {
    for (const event of ['pointerdown', 'pointermove', 'keydown', 'scroll', 'visibilitychange']) {
      document.addEventListener(event, () => this.#wake(event === 'visibilitychange'), { passive: true });
    }
    setInterval(() => this.#tick(), ASK_EVERY_MS);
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
    const heldBack = this.#replaceParts();
    this.#say(trouble || (heldBack ? HELD_BACK : ''));
  }

  /** A part that is in use waits for a later tick. Gives whether any such part has news. */
  #replaceParts(): boolean {
    let heldBack = false;
    for (const part of document.querySelectorAll('[data-live]')) {
      const fresh = this.#fresh?.getElementById(part.id);
      if (fresh && !isInUse(part)) part.replaceWith(fresh);
      else if (fresh) heldBack ||= fresh.querySelectorAll('*').length !== part.querySelectorAll('*').length;
    }
    return heldBack;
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
    this.#fresh = new DOMParser().parseFromString(await fresh.text(), 'text/html');
    this.dataset.tag = answer.headers.get('ETag') ?? tag;
    return '';
  }
}

customElements.define('live-log', LiveLog);
