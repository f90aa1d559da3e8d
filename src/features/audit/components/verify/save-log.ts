/** A log that is too large for one answer is fetched in pages, and saved as one file. */
class SaveLog extends HTMLElement {
  connectedCallback(): void {
    if (!this.dataset.campaign) return;
    this.addEventListener('click', (event) => {
      event.preventDefault();
      if (!this.ariaBusy) this.#save(this.querySelector('a') as HTMLAnchorElement);
    });
  }

  async #save(link: HTMLAnchorElement): Promise<void> {
    const { campaign } = this.dataset;
    this.ariaBusy = 'true';
    link.textContent = 'Fetching the log…';
    try {
      const { fetchLog } = await import('../../fetch-log.ts');
      const entries = await fetchLog(new URL(`/api/campaigns/${campaign}/log`, location.href));
      const href = URL.createObjectURL(new Blob([JSON.stringify({ entries })], { type: 'application/json' }));
      Object.assign(document.createElement('a'), { href, download: `rollbook-${campaign}.json` }).click();
      link.textContent = 'Signed log (JSON)';
    } catch (error) {
      link.textContent = `Not saved: ${(error as Error).message}. Try again`;
    }
    this.ariaBusy = null;
  }
}

customElements.define('save-log', SaveLog);
