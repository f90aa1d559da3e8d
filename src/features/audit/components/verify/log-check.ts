import type { Checkpoint } from '../../../../ledger/chain.ts';
import { plural } from '../../../../rules/phrases.ts';
import { sentenceFor } from '../../verdict-words.ts';
import { askerOf } from './ask.ts';
import type { CampaignJob } from './log-worker.ts';
import { forgetCheck, recallCheck, rememberCheck } from './memory.ts';
import { stamp } from './seal.ts';

const STILL_SIGNED = 'Your browser found every entry that it was given genuine. The damage is listed below.';

function scopeOf(seq: number, checkpoint: Checkpoint | undefined, whole: boolean): string {
  if (!checkpoint)
    return 'Your browser checked every signature and every die, and replayed each entry through the rules.';
  if (whole) return 'Your browser fetched every entry again, and found none changed.';
  if (seq === checkpoint.seq) return 'Nothing has been added or changed since your browser last checked.';
  const fresh = plural(seq - checkpoint.seq, 'new entry', 'new entries');
  return `Your browser checked ${fresh}. All up to entry ${checkpoint.seq} is unchanged since it last looked.`;
}

/** Verifies a campaign's whole log, and remembers how far it got. A failure never moves that mark. */
class LogCheck extends HTMLElement {
  connectedCallback(): void {
    this.#button('again').addEventListener('click', () => this.#check(true));
    // After a host has honestly restored a backup, the alarm would otherwise ring for ever.
    this.#button('forget').addEventListener('click', () => {
      forgetCheck(this.dataset.campaign ?? '');
      location.reload();
    });
    this.#check(false);
  }

  #button(name: string): HTMLButtonElement {
    return this.querySelector(`button[name=${name}]`) as HTMLButtonElement;
  }

  async #check(whole: boolean): Promise<void> {
    this.#button('again').hidden = true;
    const { campaign = '', shown, damaged } = this.dataset;
    const checkpoint = recallCheck(campaign);
    stamp(this, null, 'Your browser is checking the log…');
    const worker = new Worker(new URL('./log-worker.ts', import.meta.url), { type: 'module' });
    const ask = askerOf<CampaignJob>(worker, this.querySelector('progress'));
    const verdict = await ask({ campaign, checkpoint, shown: Number(shown), whole: whole || damaged !== undefined });
    worker.terminate();
    const sentence = sentenceFor(verdict, `the keys of ${location.host}`);
    const signer = this.querySelector('[data-signer]') as HTMLElement;
    signer.querySelector('code')?.replaceChildren(verdict.signer ?? '');
    signer.hidden = !verdict.signer;
    if (verdict.status === 'verified') {
      if (damaged) stamp(this, 'fault', `The stored record is damaged, first at entry ${damaged}.`, STILL_SIGNED);
      else stamp(this, verdict.status, sentence, scopeOf(verdict.seq, checkpoint, whole));
      this.#button('again').hidden = !checkpoint || whole || damaged !== undefined;
      rememberCheck(campaign, verdict);
    } else {
      const advice = {
        fault: 'Do not rely on this log. Download it, and ask the site’s host what happened.',
        unknown: 'That makes it neither verified nor forged.',
      };
      stamp(this, verdict.status, sentence, advice[verdict.status]);
      this.#button('forget').hidden = verdict.status !== 'fault' || !checkpoint;
    }
  }
}

customElements.define('log-check', LogCheck);
