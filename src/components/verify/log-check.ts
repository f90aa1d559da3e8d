import { sentenceFor } from '../../ledger/verdict.ts';
import type { Checkpoint } from '../../ledger/verify-log.ts';
import { plural } from '../../rulesets/words.ts';
import { ask } from './ask.ts';
import type { CampaignJob } from './log-worker.ts';
import { stamp } from './seal.ts';

function scopeOf(seq: number, checkpoint: Checkpoint | undefined): string {
  if (!checkpoint)
    return 'Your browser checked every signature and every die, and replayed each entry through the rules.';
  const fresh = plural(seq - checkpoint.seq, 'new entry', 'new entries');
  return `Your browser checked ${fresh}. All up to entry ${checkpoint.seq} is unchanged since it last looked.`;
}

/** Verifies a campaign's whole log, and remembers how far it got. A failure never moves that mark. */
class LogCheck extends HTMLElement {
  async connectedCallback(): Promise<void> {
    const { campaign = '', shown } = this.dataset;
    const memory = `rollbook:verified:${campaign}`;
    const checkpoint: Checkpoint | undefined = JSON.parse(localStorage.getItem(memory) ?? 'null') ?? undefined;
    stamp(this, null, 'Your browser is checking the log…');
    const worker = new Worker(new URL('./log-worker.ts', import.meta.url), { type: 'module' });
    const verdict = await ask<CampaignJob>(
      worker,
      { campaign, checkpoint, shown: Number(shown) },
      this.querySelector('progress'),
    );
    worker.terminate();
    const sentence = sentenceFor(verdict, `the keys of ${location.host} (${verdict.signer?.slice(0, 8)}…)`);
    if (verdict.status === 'verified') {
      stamp(this, verdict.status, sentence, scopeOf(verdict.seq, checkpoint));
      localStorage.setItem(memory, JSON.stringify({ seq: verdict.seq, hash: verdict.hash }));
    } else {
      const advice = {
        fault: 'Do not rely on the log from there on. Download it, and ask the site’s host.',
        unknown: 'That makes it neither verified nor forged.',
      };
      stamp(this, verdict.status, sentence, advice[verdict.status]);
    }
  }
}

customElements.define('log-check', LogCheck);
