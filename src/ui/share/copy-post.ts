import { copy, lastFormat } from './clipboard.ts';

/** One tap copies a post in the format last used. One that comes in parts takes a tap for each. */
class CopyPost extends HTMLElement {
  #part = 0;

  get #button(): HTMLButtonElement {
    return this.querySelector('button') as HTMLButtonElement;
  }

  get #select(): HTMLSelectElement {
    return this.querySelector('select') as HTMLSelectElement;
  }

  get #parts(): string[] {
    return JSON.parse(this.#select.selectedOptions[0]?.dataset.parts ?? '[]');
  }

  connectedCallback(): void {
    const last = [...this.#select.options].find(({ value }) => value === lastFormat());
    if (last) last.selected = true;
    this.#offer(0);
    this.#select.addEventListener('change', () => this.#offer(0));
    this.#button.addEventListener('click', () => this.#copy());
  }

  #offer(part: number, done: string = ''): void {
    const { length } = this.#parts;
    this.#part = part;
    this.#button.textContent = `${done}Copy ${length > 1 ? `part ${part + 1} of ${length}` : this.dataset.what}`.trim();
  }

  async #copy(): Promise<void> {
    const parts = this.#parts;
    if (!(await copy(parts[this.#part] ?? '', this.#select.value))) {
      this.#button.textContent = 'Not copied: use “Share” on its page';
    } else if (this.#part + 1 < parts.length) {
      this.#offer(this.#part + 1, 'Copied. ');
    } else {
      this.#button.textContent = 'Copied';
      setTimeout(() => this.#offer(0), 2500);
    }
  }
}

customElements.define('copy-post', CopyPost);
