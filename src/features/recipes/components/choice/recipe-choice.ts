/** Shows an answer's outcome as it is tapped. Tapping what another row holds swaps the two. */
class RecipeChoice extends HTMLElement {
  #before = new FormData();
  #asking: AbortController | undefined;

  get #form(): HTMLFormElement {
    return this.querySelector('form') as HTMLFormElement;
  }

  connectedCallback(): void {
    this.#before = new FormData(this.#form);
    this.#offerButton(false);
    this.#form.addEventListener('change', ({ target }) => {
      if (target instanceof HTMLInputElement && target.type === 'radio' && !('shared' in this.dataset))
        this.#swap(target);
      this.#before = new FormData(this.#form);
      this.#show().catch((error) => error.name === 'AbortError' || this.#offerButton(true));
    });
  }

  #offerButton(offered: boolean): void {
    this.querySelector('[data-plain]')?.toggleAttribute('hidden', !offered);
  }

  #swap(tapped: HTMLInputElement): void {
    const radios = [...this.#form.querySelectorAll<HTMLInputElement>('[type=radio]')];
    const rival = radios.find((radio) => radio !== tapped && radio.checked && radio.value === tapped.value);
    const freed = this.#before.get(tapped.name);
    for (const radio of radios) if (radio.name === rival?.name) radio.checked = radio.value === freed;
  }

  async #show(): Promise<void> {
    const outcome = this.querySelector('#outcome-first') as HTMLElement;
    // Until the new outcome is here, its button would confirm the old one.
    for (const button of outcome.querySelectorAll('button')) button.disabled = true;
    this.#asking?.abort();
    this.#asking = new AbortController();
    const query = new URLSearchParams([...this.#before] as [string, string][]);
    const response = await fetch(`${location.pathname}?${query}`, { signal: this.#asking.signal });
    const page = new DOMParser().parseFromString(await response.text(), 'text/html');
    const fresh = page.querySelector('#outcome-first');
    if (fresh && page.querySelector<HTMLInputElement>('recipe-choice [name=choice]')?.value === query.get('choice')) {
      outcome.replaceChildren(...fresh.childNodes);
    } else location.reload();
  }
}

customElements.define('recipe-choice', RecipeChoice);
