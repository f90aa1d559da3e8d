import { poolScores } from '../../../../rules/rulesets/adnd2e-house/pools.ts';
import { buildOutlook, type Eligibility } from '../../builder/eligibility.ts';
import { afterMove, afterTap, type Placing, readPlacing } from '../../builder/placing.ts';

/** Keeps the scores' form legal as it is changed, and shows at once what the scores open. */
class ScorePlacer extends HTMLElement {
  #pools: number[][] = [];
  #before: Placing = { picks: [], places: [] };

  connectedCallback(): void {
    this.#pools = JSON.parse(this.dataset.pools ?? '[]');
    this.#show();
    this.addEventListener('change', ({ target }) => {
      const { name, value } = target as HTMLInputElement | HTMLSelectElement;
      const [field, pool] = name.split('.');
      if (field === 'picks') this.#tap(Number(pool), Number(value));
      if (field === 'place') this.#move(Number(pool), value);
      this.#show();
    });
  }

  #tap(pool: number, die: number): void {
    const pick = afterTap(this.#pools[pool] ?? [], this.#before.picks[pool] ?? [], die);
    const boxes = this.querySelectorAll<HTMLInputElement>(`[name="picks.${pool}"]`);
    for (const box of boxes) box.checked = pick.includes(Number(box.value));
  }

  #move(pool: number, place: string): void {
    const places = afterMove(this.#before.places, pool, place);
    const selects = this.querySelectorAll<HTMLSelectElement>('[name^="place."]');
    for (const [index, select] of selects.entries()) select.value = places[index] ?? '';
  }

  #show(): void {
    const placing = readPlacing(this.#pools, new FormData(this.querySelector('form') as HTMLFormElement));
    const scores = poolScores(this.#pools, placing.picks);
    const outlook = buildOutlook(this.#pools, placing);
    const eligibilities = new Map<string | undefined, Eligibility>(Object.entries(outlook.eligibilities));
    for (const [pool, score] of this.querySelectorAll('[data-score]').entries()) score.textContent = `${scores[pool]}`;
    for (const tile of this.querySelectorAll<HTMLElement>('[data-eligibility]')) {
      const eligibility = eligibilities.get(tile.dataset.eligibility);
      tile.classList.toggle('open', eligibility?.open === true);
      tile.querySelector('small')?.replaceChildren(eligibility?.note ?? '–');
    }
    this.querySelector('[data-outlook]')?.replaceChildren(outlook.status);
    this.#before = placing;
  }
}

customElements.define('score-placer', ScorePlacer);
