import { recall, remember } from '../../../../ui/frame/storage.ts';

const PAUSE_MS = 350;
const OFFLINE = 'Rollbook cannot be reached. Your work is kept on this device.';

/** Posts the editor's form in the background, and keeps the draft on this device until it is used. */
class RecipeEditor extends HTMLElement {
  #timer = 0;
  #asking: AbortController | undefined;

  get #form(): HTMLFormElement {
    return this.querySelector('form') as HTMLFormElement;
  }

  get #key(): string {
    return `draft ${this.dataset.home}`;
  }

  get #draft(): string {
    const fields = [...new FormData(this.#form)].filter(([name, value]) => name.startsWith('r.') && value !== '');
    return String(new URLSearchParams(fields as [string, string][]));
  }

  connectedCallback(): void {
    history.replaceState(null, '', this.dataset.home);
    const kept = 'new' in this.dataset && recall(this.#key);
    if (kept && kept !== this.#draft) this.#send('restore', { _restore: kept });
    this.addEventListener('input', () => {
      this.#keep();
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.#send('update'), PAUSE_MS);
    });
    this.addEventListener('submit', (event) => {
      const { value } = event.submitter as HTMLButtonElement;
      // A download has no command. It and the last page are for the browser to open.
      if (!value || value === 'finish') return;
      event.preventDefault();
      this.#send(value);
    });
  }

  #keep(): void {
    remember(this.#key, this.#draft);
  }

  async #send(command: string, more: Record<string, string> = {}): Promise<void> {
    const whole = command !== 'update';
    const body = new FormData(this.#form);
    for (const [name, value] of Object.entries({ do: command, ...more })) body.set(name, value);
    if (command !== 'load') body.delete('file');
    clearTimeout(this.#timer);
    this.#asking?.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    // What is typed while the whole form is on its way would be lost.
    this.inert = whole;
    const text = await fetch(this.#form.action, { method: 'POST', body, signal })
      .then((response) => response.text())
      .catch(() => '');
    if (signal.aborted) return;
    this.inert = false;
    const page = new DOMParser().parseFromString(text, 'text/html');
    const form = page.querySelector<HTMLFormElement>('recipe-editor form');
    if (form) this.#show(form, whole);
    else this.querySelector('#standing')?.replaceChildren(page.querySelector('main p')?.textContent ?? OFFLINE);
  }

  #show(form: HTMLFormElement, whole: boolean): void {
    for (const fold of this.querySelectorAll('details[id][open]'))
      form.querySelector(`#${fold.id}`)?.setAttribute('open', '');
    if (!whole) {
      for (const part of this.querySelectorAll('[data-fresh]')) {
        const fresh = form.querySelector(`#${part.id}`);
        const inUse = part.contains(document.activeElement) && document.activeElement instanceof HTMLSelectElement;
        if (fresh && !inUse && !fresh.isEqualNode(part)) part.replaceChildren(...fresh.childNodes);
      }
      return;
    }
    const { scrollX, scrollY } = window;
    this.replaceChildren(form);
    this.#keep();
    scrollTo(scrollX, scrollY);
    const shown = form.dataset.focus ? form.querySelector(`#${form.dataset.focus}`) : null;
    shown?.scrollIntoView({ block: 'start' });
    shown?.querySelector<HTMLElement>('summary, input')?.focus({ preventScroll: true });
  }
}

customElements.define('recipe-editor', RecipeEditor);
