import { figure } from '../../../../rules/phrases.ts';

const ENTRIES_IN_A_PART = 500;

/** A log that is too large for one answer is fetched in pages, and saved as one file. */
class SaveLog extends HTMLElement {
  /** What has been fetched, which a new try need not fetch again. A browser keeps large blobs on its disk. */
  #parts: Blob[] = [];

  connectedCallback(): void {
    if (!this.dataset.campaign) return;
    this.addEventListener('click', (event) => {
      event.preventDefault();
      if (!this.ariaBusy) this.#save(this.querySelector('a') as HTMLAnchorElement);
    });
  }

  async #save(link: HTMLAnchorElement): Promise<void> {
    const { campaign } = this.dataset;
    const fetched = (): number => this.#parts.length * ENTRIES_IN_A_PART;
    this.ariaBusy = 'true';
    link.textContent = 'Fetching the log…';
    try {
      const { fetchedLog } = await import('../../fetch-log.ts');
      const lines: string[] = [];
      for await (const jws of fetchedLog(new URL(`/api/campaigns/${campaign}/log`, location.href), fetched())) {
        lines.push(`${fetched() + lines.length > 0 ? ',' : ''}\n${JSON.stringify(jws)}`);
        if (lines.length < ENTRIES_IN_A_PART) continue;
        this.#parts.push(new Blob(lines.splice(0)));
        link.textContent = `Fetched ${figure(fetched())} entries…`;
      }
      const file = new Blob(['{"entries": [', ...this.#parts, ...lines, '\n]}\n'], { type: 'application/json' });
      const download = `rollbook-${campaign}.json`;
      Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download }).click();
      link.textContent = 'Signed log (JSON)';
    } catch (error) {
      link.textContent = `Not saved yet: ${(error as Error).message}. Go on`;
    }
    this.ariaBusy = null;
  }
}

customElements.define('save-log', SaveLog);
