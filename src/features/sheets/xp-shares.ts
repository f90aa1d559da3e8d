import * as z from 'zod';
import {
  type Action,
  bareRef,
  type Campaign,
  type Character,
  livingOf,
  partyOf,
  Refusal,
  type Share,
  sharesOf,
  XP_ACTIONS,
} from '../../rules/index.ts';
import { fromForm } from '../../text/form-fields.ts';
import { readAsked } from '../../text/tidy.ts';

export interface SharePreview {
  party: Character[];
  /** Empty where there is a problem. */
  shares: Share[];
  /** It names each character, so that it does what was previewed though the party changes meanwhile. */
  action?: Action & { total: number };
  problem?: string;
}

const ASKED = z.object(XP_ACTIONS['share-xp'].fields);

/** What `share-xp` would do with the fields in an address. A half-made character shares only if it is ticked. */
export function previewShares(campaign: Campaign, query: URLSearchParams): SharePreview {
  let party = partyOf(campaign);
  if (!query.has('total')) return { party, shares: [] };
  try {
    const { total, characters } = readAsked(ASKED, fromForm(ASKED, query));
    party = characters ? livingOf(campaign, characters) : party;
    return {
      party,
      shares: sharesOf(campaign, total, party),
      action: { type: 'share-xp', total, characters: party.map(bareRef) },
    };
  } catch (error) {
    if (error instanceof Refusal) return { party, shares: [], problem: error.message };
    throw error;
  }
}
