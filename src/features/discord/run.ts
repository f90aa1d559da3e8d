import { type APIApplicationCommandOptionChoice, InteractionType } from 'discord-api-types/v10';
import { hashOf } from '../../ledger/entry.ts';
import { describeAction, shownBy } from '../../registries/entries.ts';
import { type Action, quote } from '../../rules/index.ts';
import { type Acted, act, firstAnswer } from '../../server/act.ts';
import type { Signed } from '../../server/logs.ts';
import { entryPath } from '../../server/paths.ts';
import { problem, toProblem } from '../../server/problem.ts';
import { UNREACHABLE } from '../../server/storage/database.ts';
import { type Binding, boundAt, seatHeld } from './bindings.ts';
import { withoutPost } from './channel.ts';
import { answer, board, call, ON_BOARD, refresh } from './commands/call.ts';
import { character, choicesLink } from './commands/character.ts';
import { asksSealed, type Command, type CommandContext, type Seated } from './commands/command.ts';
import { roll } from './commands/roll.ts';
import { reveal, sealedReply } from './commands/sealed.ts';
import { inviteIn, join, leave, noSeat } from './commands/seat.ts';
import { table } from './commands/table.ts';
import type { Interaction } from './interaction.ts';
import { entryChat } from './messages.ts';
import { answered, asked, PICK } from './questions.ts';
import { type Audience, privately, type Reply } from './reply.ts';

const MOST_CHOICES = 25;
const NO_DATABASE = 'Rollbook cannot reach its database. Try again shortly, but see first if the site has this roll.';

const SEATING = new Map(Object.entries({ join, leave }));
const COMMANDS = new Map<string, Command>(Object.entries({ roll, character, table, call, answer, refresh, reveal }));

/** Who will see the answer if all goes well. To defer one, this must be known before anything is read. */
export function audienceOf({ name, options }: Interaction): Audience {
  if (SEATING.has(name) || asksSealed(options) || (name === 'character' && options.name)) return 'asker';
  return ON_BOARD.includes(name) ? 'board' : 'channel';
}

async function replyFor(seated: Seated, entry: Signed): Promise<Reply> {
  const { head, origin, seat } = seated;
  const shown = shownBy(head.campaign, entry);
  if (shown.kind === 'sealed') return sealedReply(seated, entry, shown.number);
  if ('call' in shown && shown.call) return board(seated, shown.call);
  const chat = entryChat(origin, head.campaign, entry);
  const choices = shown.kind === 'new-characters' && choicesLink(origin, head.campaign, seat);
  return { ...chat, to: 'channel', footer: [chat.footer, choices].filter(Boolean).join('\n') };
}

async function perform(seated: Seated, binding: Binding, action: Action): Promise<Reply> {
  const { site, head, id, deadline } = seated;
  const write = (): Promise<Acted> =>
    act(site, {
      campaign: head.campaign.id,
      key: undefined,
      holder: (latest) => ({ by: seatHeld(latest, binding) }),
      idempotencyKey: id,
      action: () => action,
      check: async () => deadline.check(),
    });
  // A sealed roll's answer is private, so the channel has yet to hear that there was one.
  const { entry, jws } = await (action.type === 'seal-roll' ? write() : withoutPost(seated, write));
  return replyFor({ ...seated, head: await site.logs.load(head.campaign.id) }, { ...entry, jws });
}

async function runSeated(sent: Seated, binding: Binding): Promise<Reply> {
  const seated = sent.name === PICK ? await answered(sent) : sent;
  const { site, head, seat, id, name, options, origin } = seated;
  const { campaign } = head;
  const command =
    COMMANDS.get(name) ?? problem(404, 'This site lacks that command. Its host can run “rollbook discord”.');
  if (options.campaign && options.campaign !== campaign.id) {
    problem(403, `That button is for another campaign. Here you have joined ${quote(campaign.name)}.`);
  }
  if (Object.values(options).some((text = '') => inviteIn(text))) {
    problem(400, 'That has an invite in it, which everyone would see. Nothing was rolled. To take a seat, use /join.');
  }
  // What a command means can hang on the log, which its first delivery has changed.
  const first = await firstAnswer(site, head, { by: seat }, hashOf(id));
  if (first && sent.name === PICK) {
    return privately(
      `That has been answered. ${describeAction(campaign, first).headline}.`,
      origin + entryPath(first.id),
    );
  }
  if (first) return replyFor(seated, first);
  const outcome = await command.run(seated);
  if ('reply' in outcome) return outcome.reply;
  return 'question' in outcome ? asked(seated, outcome.question) : perform(seated, binding, outcome.action);
}

/** Does what was asked. `wrote` hears of each campaign that may have a new entry. */
export async function run(visit: CommandContext, wrote: (campaign: string) => void): Promise<Reply> {
  const seating = visit.type === InteractionType.ApplicationCommand && SEATING.get(visit.name);
  if (seating) return seating(visit);
  const bound = await boundAt(visit.site, visit);
  if (!bound) return noSeat(visit.origin);
  const { head, binding } = bound;
  return runSeated({ ...visit, head, seat: seatHeld(head, binding) }, binding).finally(() => wrote(head.campaign.id));
}

export function refusal(error: unknown): Reply {
  const { message } = toProblem(error);
  return privately(message === UNREACHABLE ? NO_DATABASE : message);
}

export async function completions(visit: CommandContext): Promise<APIApplicationCommandOptionChoice[]> {
  const bound = await boundAt(visit.site, visit);
  if (!bound) return [];
  const seated = { ...visit, head: bound.head, seat: seatHeld(bound.head, bound.binding) };
  const typed = visit.options[visit.focused ?? '']?.trim() ?? '';
  return (COMMANDS.get(visit.name)?.choices?.(seated, typed) ?? []).slice(0, MOST_CHOICES);
}
