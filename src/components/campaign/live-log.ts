const ASK_EVERY_MS = 5000;
// A hosted database sleeps, and stops costing money, only while nobody asks it anything.
const IDLE_AFTER_MS = 5 * 60 * 1000;

/** Whether someone is in the middle of using a part of the page. */
function isInUse(part: Element): boolean {
  const typedIn = [...part.querySelectorAll('input')].some((input) => input.value !== input.defaultValue);
  return typedIn || part.querySelector(':focus-visible, details[open]') !== null;
}

/** Brings the page's `data-live` parts up to date when the log has grown. */
class LiveLog extends HTMLElement {
  #activeAt = Date.now();
  #asking = false;
  #fresh: Document | undefined;

  connectedCallback(): void {
    for (const event of ['pointerdown', 'pointermove', 'keydown', 'scroll', 'visibilitychange']) {
      document.addEventListener(event, () => this.#wake(), { passive: true });
    }
    setInterval(() => this.#tick(), ASK_EVERY_MS);
  }

  #wake(): void {
    this.#activeAt = Date.now();
    if (this.textContent) this.textContent = '';
  }

  async #tick(): Promise<void> {
    if (document.hidden || this.#asking) return;
    if (Date.now() - this.#activeAt > IDLE_AFTER_MS) {
      this.textContent ||= 'Updates are paused. Touch the page to go on.';
      return;
    }
    this.#asking = true;
    // A failed request is simply made again at the next tick.
    await this.#refresh().catch(() => {});
    this.#asking = false;
    // A part that is in use waits for a later tick.
    for (const part of document.querySelectorAll('[data-live]')) {
      const fresh = this.#fresh?.getElementById(part.id);
      if (fresh && !isInUse(part)) part.replaceWith(fresh);
    }
  }

  async #refresh(): Promise<void> {
    const { head = '', page = '', tag = '' } = this.dataset;
    const answer = await fetch(head, { headers: { 'If-None-Match': tag }, cache: 'no-store' });
    if (answer.status !== 200) return;
    this.#fresh = new DOMParser().parseFromString(await (await fetch(page)).text(), 'text/html');
    this.dataset.tag = answer.headers.get('ETag') ?? tag;
  }
}

customElements.define('live-log', LiveLog);
