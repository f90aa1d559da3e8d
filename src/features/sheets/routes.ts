import * as z from 'zod';
import { type Campaign, type Character, charactersAtTable, isListed, sheetRolls } from '../../rules/index.ts';
import { get } from '../../server/api/route.ts';
import { characterShape, warningShape } from '../../server/api/shapes.ts';
import { PART_BYTES, streamed } from '../../server/downloads.ts';
import { unlessUnchanged } from '../../server/http/headers.ts';
import { unvouchedWarning } from '../../server/keyring.ts';
import { pacer } from '../../server/pace.ts';
import { characterPath } from '../../server/paths.ts';
import { numberIn } from '../../text/form-fields.ts';
import { sheetOf } from './sheet.ts';

export function characterJson(origin: string, campaign: Campaign, character: Character): object {
  const { seat, number, holder, status, note, xp, role } = character;
  const url = origin + characterPath(campaign.id, character);
  return {
    seat,
    number,
    holder,
    status,
    note,
    xp,
    role,
    url,
    arms: character.arms ?? [],
    ...sheetOf(campaign, character),
    rolls: sheetRolls(campaign, character),
  };
}

async function* charactersJson(url: URL, campaign: Campaign, warning: string | undefined): AsyncGenerator<string> {
  const skip = numberIn(url.searchParams.get('skip')) ?? 0;
  const pause = pacer();
  const rolled = charactersAtTable(campaign).filter((each) => !isListed(each));
  const members = charactersAtTable(campaign).filter((each) => skip === 0 && isListed(each) && each.status !== 'void');
  let [place, bytes] = [skip, 0];
  yield '{"characters":[';
  for (; place < rolled.length && bytes < PART_BYTES; place++) {
    const json = JSON.stringify(characterJson(url.origin, campaign, rolled[place] as Character));
    bytes += Buffer.byteLength(json);
    yield place > skip ? `,${json}` : json;
    await pause();
  }
  const next = place < rolled.length ? `${url.origin}${url.pathname}?skip=${place}` : undefined;
  const listed = members.length > 0 ? members.map((each) => characterJson(url.origin, campaign, each)) : undefined;
  yield next || warning || listed ? `],${JSON.stringify({ listed, next, warning }).slice(1)}` : ']}';
}

export const getCharacters = get(
  {
    path: '/api/campaigns/{id}/characters',
    summary: 'Every character’s sheet',
    parameters: [{ name: 'skip', in: 'query', description: 'How many characters to leave out at the start.' }],
    schema: z.object({
      characters: z.array(characterShape),
      listed: z
        .array(characterShape)
        .optional()
        .describe('Those made elsewhere, if any. They come with the first part.'),
      next: z.string().optional().describe('The address of the rest, if they come to more than 15 MB.'),
      warning: warningShape,
    }),
    conditional: true,
  },
  async ({ site, request, url, id }) => {
    const { campaign, hash } = await site.logs.load(id);
    const list = charactersJson(url, campaign, unvouchedWarning(site.keyring, campaign));
    return unlessUnchanged(request, hash, () => streamed('application/json', list));
  },
);
