import { campaignPath } from '../../../server/paths.ts';

export function tablePath(campaign: string, name: string): string {
  return `${campaignPath(campaign)}/rules?${new URLSearchParams({ table: name })}#asked`;
}

/** One named table, or one of the funnel's. */
export function csvPath(campaign: string, which: { table: string } | { funnel: string }): string {
  return `${campaignPath(campaign)}/tables.csv?${new URLSearchParams(which)}`;
}
