import type { APIRoute } from 'astro';
import { describeStanding } from '../../../../../../features/log/standing.ts';
import { sheetLines } from '../../../../../../features/sheets/sheet.ts';
import { unvouchedWarning } from '../../../../../../server/keyring.ts';
import { characterPath } from '../../../../../../server/paths.ts';
import { campaignView, characterAt } from '../../../../../../server/view.ts';

export const GET: APIRoute = async (context) => {
  const { site, campaign } = await campaignView(context);
  const character = characterAt(context, campaign);
  const sheet = sheetLines(campaign, character);
  const source = [
    unvouchedWarning(site.keyring, campaign) ?? `${describeStanding(campaign, character)}.`,
    context.url.origin + characterPath(campaign.id, character),
  ];
  return new Response([...sheet, '', ...source, ''].join('\n'), {
    headers: { 'Content-Type': 'text/plain; charset=utf-8' },
  });
};
