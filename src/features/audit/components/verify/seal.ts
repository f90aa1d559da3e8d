import type { Verdict } from '../../../../ledger/verdict.ts';

export const KEYS_URL = '/.well-known/jwks.json';

/** Writes on the `Seal` inside an element. Without a status it is still at work. */
export function stamp(within: Element, status: Verdict['status'] | null, headline: string, detail: string = ''): void {
  const seal = within.querySelector('.seal') as HTMLElement;
  if (status) seal.dataset.status = status;
  else delete seal.dataset.status;
  seal.querySelector('[data-headline]')?.replaceChildren(headline);
  seal.querySelector('[data-detail]')?.replaceChildren(detail);
}
