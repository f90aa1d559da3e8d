import type { Verdict } from '../../../../ledger/verdict.ts';
import type { Files } from '../../saved-record.ts';
import { campaignIn, endOf, sentenceFor } from '../../verdict-words.ts';
import { askerOf } from './ask.ts';
import { KEYS_URL, stamp } from './seal.ts';

/** For keys and receipts. A log is read in pieces, and can be of any size. */
const MAX_FILE_MB = 100;
const PATIENCE_MS = 30_000;

async function download(path: string): Promise<string> {
  const response = await fetch(path, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => undefined);
  if (!response?.ok) throw new Error(`${path} could not be fetched`);
  return response.text();
}

function detailOf(verdict: Verdict): string {
  return verdict.status === 'verified'
    ? `${endOf(verdict)} ${campaignIn(verdict)} Signer: ${verdict.signer}.`.trim()
    : '';
}

/** Checks files that the visitor chose. They never leave the browser. */
class FileCheck extends HTMLElement {
  // Started with the page, so that a check itself fetches nothing but the keys.
  readonly #worker = new Worker(new URL('./log-worker.ts', import.meta.url), { type: 'module' });
  readonly #ask = askerOf<Files>(this.#worker, this.querySelector('progress'));
  /** Counts choices, so that a verdict never stands beside files that it is not about. */
  #choice = 0;

  connectedCallback(): void {
    this.querySelector('fieldset')?.removeAttribute('disabled');
    this.addEventListener('change', () => {
      this.#choice++;
      stamp(this, null, 'Not checked yet.');
    });
    this.addEventListener('submit', (event) => {
      event.preventDefault();
      const sample = event.submitter?.dataset.sample;
      this.#check(() => (sample ? this.#sample(sample) : this.#chosen()));
    });
  }

  #file(name: string): File | undefined {
    return this.querySelector<HTMLInputElement>(`[name=${name}]`)?.files?.[0];
  }

  async #text(name: string): Promise<string | undefined> {
    const file = this.#file(name);
    if (file && file.size > MAX_FILE_MB * 1e6) throw new Error(`${file.name} is over the limit of ${MAX_FILE_MB} MB`);
    return file?.text();
  }

  async #chosen(): Promise<Files & { whose: string }> {
    const keys = await this.#text('keys');
    const files = { record: this.#file('record') ?? new Blob(), receipt: await this.#text('receipt') };
    return keys === undefined
      ? { ...files, keys: await download(KEYS_URL), whose: `the keys of ${location.host}` }
      : { ...files, keys, whose: 'the keys that you chose' };
  }

  async #sample(name: string): Promise<Files & { whose: string }> {
    return {
      record: new Blob([await download(`/samples/${name}.json`)]),
      keys: await download('/samples/keys.json'),
      whose: 'the sample keys',
    };
  }

  async #check(gather: () => Promise<Files & { whose: string }>): Promise<void> {
    if (this.ariaBusy) return;
    this.ariaBusy = 'true';
    const choice = this.#choice;
    stamp(this, null, 'Checking…');
    this.querySelector('.seal')?.scrollIntoView({ block: 'nearest' });
    try {
      const { whose, ...files } = await gather();
      const verdict = await this.#ask(files);
      if (choice === this.#choice) stamp(this, verdict.status, sentenceFor(verdict, whose), detailOf(verdict));
    } catch (error) {
      if (choice === this.#choice) stamp(this, 'unknown', `Cannot check: ${(error as Error).message}.`);
    }
    this.ariaBusy = null;
  }
}

customElements.define('file-check', FileCheck);
