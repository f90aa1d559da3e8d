import type { APIRoute } from 'astro';
import { characterJson } from '../../../../../../features/sheets/routes.ts';
import { sheetOf } from '../../../../../../features/sheets/sheet.ts';
import { characterViews } from '../../../../../../registries/rulesets.ts';
import { unvouchedWarning } from '../../../../../../server/keyring.ts';
import { characterPath } from '../../../../../../server/paths.ts';
import { problem } from '../../../../../../server/problem.ts';
import { campaignView, characterAt } from '../../../../../../server/view.ts';

export const GET: APIRoute = async (context) => {
  const { site, campaign } = await campaignView(context);
  const character = characterAt(context, campaign);
  const { origin } = context.url;
  const { format } = context.params;
  const warning = unvouchedWarning(site.keyring, campaign);
  if (format === 'sheet') return Response.json({ ...characterJson(origin, campaign, character), warning });
  const [, exporter] =
    Object.entries(characterViews(campaign).exports).find(([name]) => name === format) ??
    problem(404, 'This ruleset has no such export.');
  return Response.json(
    exporter.build(sheetOf(campaign, character), origin + characterPath(campaign.id, character), character),
  );
};
