import { type Campaign, catalogueOf, rulesetOf } from '../../../rules/index.ts';
import type { Filter } from '../../../server/outline.ts';
import { numberIn } from '../../../text/form-fields.ts';

/** The audit filters by one type at most. */
export type AuditFilter = Filter & { type: string | undefined };

/** `?seat=1&character=1.3&type=roll-dice`. What makes no sense filters nothing, and the form shows that. */
export function filterIn(query: URLSearchParams, campaign: Campaign): AuditFilter {
  const [seat, number] = (query.get('character') ?? '').split('.').map(numberIn);
  const type = query.get('type') ?? '';
  return {
    seat: numberIn(query.get('seat')),
    character: seat !== undefined && number !== undefined ? { seat, number } : undefined,
    type: catalogueOf(rulesetOf(campaign)).has(type) ? type : undefined,
  };
}
