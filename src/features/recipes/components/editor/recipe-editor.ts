import morphdom from 'morphdom';
import { recall, remember } from '../../../../ui/frame/storage.ts';

const PAUSE_MS = 350;
const OFFLINE = 'Rollbook cannot be reached. Your work is kept on this device.';

const isNameMenu = (target: unknown): target is HTMLSelectElement =>
  target instanceof HTMLSelectElement && target.matches('.insert');

/** A page has many such menus, so each is filled only as it is opened. */
function offerNames(menu: HTMLSelectElement): void {
  if (menu.length === 1) menu.append(...(menu.dataset.names ?? '').split('\n').map((name) => new Option(name)));
}

function insertName(menu: HTMLSelectElement): void {
  const field = menu.parentElement?.querySelector('input') as HTMLInputElement;
  const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  const at = end > 0 ? start : field.value.length;
  const gap = /[^ (]$/.test(field.value.slice(0, at)) ? ' ' : '';
  field.setRangeText(gap + menu.value, at, Math.max(at, end), 'end');
  menu.length = 1;
  field.focus();
}

/** Posts the editor's form in the background, and keeps the draft on this device until it is used. */
class RecipeEditor extends HTMLElement {
  #timer = 0;
  #asking: AbortController | undefined;

  get #form(): HTMLFormElement {
    return this.querySelector('form') as HTMLFormElement;
  }

  get #key(): string {
    // The 2 keeps out drafts of the earlier editor, whose conditions were sentences and would be passed over.
    return `draft 2 ${this.dataset.home}`;
  }

  get #draft(): string {
    const fields = [...new FormData(this.#form)].filter(([name, value]) => name.startsWith('r.') && value !== '');
    return String(new URLSearchParams(fields as [string, string][]));
  }

  connectedCallback(): void {
    history.replaceState(null, '', this.dataset.home);
    const kept = 'new' in this.dataset && recall(this.#key);
    if (kept && kept !== this.#draft) this.#send('restore', { _restore: kept });
    for (const type of ['pointerdown', 'focusin'])
      this.addEventListener(type, ({ target }) => isNameMenu(target) && offerNames(target));
    this.addEventListener('input', ({ target }) => {
      if (isNameMenu(target)) insertName(target);
      this.#keep();
      // An answer that is on its way knows nothing of this change.
      this.#asking?.abort();
      clearTimeout(this.#timer);
      const isTyping = target instanceof Element && target.matches('textarea, input:not([type])');
      this.#timer = window.setTimeout(() => this.#send('update'), isTyping ? PAUSE_MS : 0);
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
    const shown = whole && form.dataset.focus ? form.querySelector(`#${CSS.escape(form.dataset.focus)}`) : null;
    morphdom(this.#form, form, {
      onBeforeElUpdated(old, fresh) {
        // A fold stays as the DM left it, unless a button has brought up something in it.
        if (
          old instanceof HTMLDetailsElement &&
          !fresh.contains(shown) &&
          !(whole && fresh.matches('.step[open], [id^=part-][open]'))
        )
          fresh.toggleAttribute('open', old.open);
        if (old instanceof HTMLTextAreaElement && fresh instanceof HTMLTextAreaElement)
          old.rows = Math.max(old.rows, fresh.rows);
        const isKept =
          old.matches('[type=file], [name]:not([name^="r."], [name=_undo], button)') || old === document.activeElement;
        const isInUse =
          !whole && old.matches('input, textarea, select') && old.getAttribute('name') === fresh.getAttribute('name');
        return !(isKept && isInUse);
      },
    });
    this.#keep();
    const target = shown && this.querySelector(`#${shown.id}`);
    target?.scrollIntoView({ block: target.matches('.step') ? 'start' : 'nearest' });
    target?.querySelector<HTMLElement>('summary, select, input')?.focus({ preventScroll: true });
  }
}

customElements.define('recipe-editor', RecipeEditor);
