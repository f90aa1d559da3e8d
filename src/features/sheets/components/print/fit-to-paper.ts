/** How far a sheet's type may shrink before it gets more paper instead. */
const SMALLEST = { quarters: 0.72, whole: 0.78 };
const STEP = 0.04;

function printRules(rules: CSSRuleList): MediaList[] {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSMediaRule && rule.media.mediaText === 'print') return [rule.media];
    return rule instanceof CSSGroupingRule ? printRules(rule.cssRules) : [];
  });
}

/** Shrinks the sheet in a place until it is no taller than its own least height, which is all the room there is. */
function fit(place: HTMLElement, smallest: number): boolean {
  const sheet = place.querySelector('.sheet') as HTMLElement;
  for (let scale = 1; scale > smallest - STEP / 2; scale -= STEP) {
    sheet.style.setProperty('--fit', scale.toFixed(2));
    const { height, minHeight } = getComputedStyle(sheet);
    if (Number.parseFloat(height) <= Number.parseFloat(minHeight) + 1) return true;
  }
  sheet.style.removeProperty('--fit');
  return false;
}

/** Measures each sheet as it will be printed. A card that does not fit a quarter gets a page, and the rest close up. */
class FitToPaper extends HTMLElement {
  async connectedCallback(): Promise<void> {
    this.#fitAll();
    await document.fonts.ready;
    this.#fitAll();
  }

  #fitAll(): void {
    const media = [...document.styleSheets].flatMap(({ cssRules }) => printRules(cssRules));
    for (const each of media) each.mediaText = 'all';
    const leaves = [...this.querySelectorAll('.quarters')];
    const cards = [...this.querySelectorAll<HTMLElement>('.quarters > .place')];
    const kept = cards.filter((card) => fit(card, SMALLEST.quarters));
    for (const card of cards.filter((each) => !kept.includes(each))) {
      const leaf = leaves[0]?.cloneNode() as HTMLElement;
      leaf.classList.replace('quarters', 'whole');
      this.appendChild(leaf).append(card);
    }
    for (const [index, card] of kept.entries()) leaves[Math.floor(index / 4)]?.append(card);
    for (const leaf of leaves) if (leaf.childElementCount === 0) leaf.remove();
    for (const place of this.querySelectorAll<HTMLElement>('.whole > .place')) fit(place, SMALLEST.whole);
    for (const each of media) each.mediaText = 'print';
  }
}

customElements.define('fit-to-paper', FitToPaper);
