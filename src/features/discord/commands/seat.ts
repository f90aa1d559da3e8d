import { DM, openSeatOf, quote, seatName } from '../../../rules/index.ts';
import { mendedPath } from '../../../server/cut-links.ts';
import { findSeat } from '../../../server/invites.ts';
import { joinPath, seatPath } from '../../../server/paths.ts';
import { problem } from '../../../server/problem.ts';
import { useKey } from '../../../server/seat-keys.ts';
import { dropBinding } from '../../../server/storage/discord.ts';
import { seatsToRoll } from '../../sheets/index.ts';
import { bind, bindingRowAt } from '../bindings.ts';
import { privately, type Reply } from '../reply.ts';
import type { CommandContext } from './command.ts';

const INVITE = /\/join\/([\w-]{21})\/([\w-]{1,32})/;

/** Markdown puts a backslash before an underscore. */
export function inviteIn(text: string): RegExpExecArray | null {
  return INVITE.exec(text.replace(/[\\\p{Cf}]/gu, ''));
}

/** No message here quotes what was typed, which holds a key. */
export async function join(visit: CommandContext): Promise<Reply> {
  const { site, origin, options } = visit;
  const [, id, typed] = inviteIn(options.invite ?? '') ?? [];
  if (!id || !typed) problem(400, 'That is not an invite. Paste the whole link that your DM sent, with /join/ in it.');
  const head = await site.logs.load(id);
  const { campaign } = head;
  const key = (await mendedPath(async () => site, joinPath(id, typed))).split('/').at(-1);
  const seat =
    findSeat(campaign, key) ?? problem(401, 'That invite opens no seat. It is cut short, or the DM has replaced it.');
  openSeatOf(campaign, seat);
  // Joining with a new DM link is a use of it, and retires the old key.
  if ((await useKey(site, campaign, key)).dm) problem(403, 'Only the first DM can join from Discord.');
  const where = (await bind(site, visit, head, seat)) ? 'this thread' : 'this channel and its threads';
  const who = seat === DM ? 'the DM' : seatName(campaign, seat);
  const first = seatsToRoll(campaign).includes(seat) ? '/character rolls your characters, and /roll' : '/roll';
  const next = seat === DM ? '/call asks everyone for a roll, and /roll can be sealed' : `${first} rolls any dice`;
  return privately(`In ${where} you are ${who} in ${quote(campaign.name)}. ${next}.`, origin + seatPath(id, seat));
}

export async function leave(visit: CommandContext): Promise<Reply> {
  const row = await bindingRowAt(visit.site, visit);
  if (!row) return privately('You have no seat here to leave.');
  await dropBinding(visit.site.database, row);
  return privately(
    'You have left your seat here. Your rolls stay on the site, and /join with a current invite takes the seat again.',
  );
}

export function noSeat(origin: string): Reply {
  return privately(
    'You have no seat in this channel. Ask your DM for your invite link, then type /join and paste it: only you will see it. To run a game yourself, start a campaign and join with its DM link.',
    `${origin}/new`,
  );
}
