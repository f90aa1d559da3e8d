import { LIMITS } from '../../../rules/campaign/limits.ts';
import { plural } from '../../../rules/phrases.ts';
import { typedNames } from '../names.ts';

/** Shows the seats that the typed names will make. */
class SeatsField extends HTMLElement {
  connectedCallback(): void {
    const field = this.querySelector('textarea') as HTMLTextAreaElement;
    const place = this.querySelector('[role="status"]') as HTMLElement;
    const show = (): void => {
      const names = typedNames(field.value);
      const seats = names
        .slice(0, LIMITS.players)
        .map((textContent) => Object.assign(document.createElement('bdi'), { textContent }));
      place.replaceChildren(names.length > 0 ? `${plural(names.length, 'seat')}:` : '', ...seats);
    };
    field.addEventListener('input', show);
    show();
  }
}

customElements.define('seats-field', SeatsField);
