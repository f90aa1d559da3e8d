/** Says in words what is being typed. The reader loads when the field is first used. */
class DiceLine extends HTMLElement {
  connectedCallback(): void {
    const field = this.querySelector('input') as HTMLInputElement;
    const place = this.querySelector('.reading') as HTMLElement;
    field.addEventListener('focus', () => import('./reading.ts'), { once: true });
    const read = async (): Promise<void> => {
      const { readingOf } = await import('./reading.ts');
      place.replaceChildren(...readingOf(field.value, new Map(JSON.parse(this.dataset.figures ?? '[]'))));
    };
    field.addEventListener('input', read);
    // On a slow connection, people type before this script has come.
    if (field.value !== field.defaultValue) read();
    // With two readings on offer there is nothing to send yet.
    this.querySelector('button')?.addEventListener('click', (event) => {
      if (!place.querySelector('button')) return;
      event.preventDefault();
      place.focus();
    });
  }
}

customElements.define('dice-line', DiceLine);
