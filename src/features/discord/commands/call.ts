import { joinedLabel } from '../../../dice/roll-sets.ts';
import { callOf, DM, refuse } from '../../../rules/index.ts';
import { awaited, callLines, knownModifier } from '../../play/index.ts';
import type { Dialog } from '../dialog.ts';
import { boardChat } from '../messages.ts';
import { button, type Reply } from '../reply.ts';
import type { Command, Seated } from './command.ts';
import { onlyRoll, withDice } from './roll.ts';

/** The buttons that change the board that they are on. */
export const ON_BOARD = ['answer', 'refresh'];

/** A call with its answers so far, in order. */
export function board({ head, origin, name, options }: Seated, number: number): Reply {
  const { campaign } = head;
  const call = callOf(campaign, number);
  const order = options.order === 'low' ? 'low' : 'high';
  const which = { campaign: campaign.id, call: String(number), order };
  const isWaiting = awaited(campaign, call).length > 0;
  const rolling = [button('Roll', 'answer', which, true), button('Roll with a modifier', 'modifier', which)];
  return {
    to: ON_BOARD.includes(name) ? 'board' : 'channel',
    ...boardChat(origin, head, call, order),
    // Answers and monsters can also come from the site, which cannot edit this message.
    buttons: [...(isWaiting ? rolling : []), ...(call.closed ? [] : [button('Refresh', 'refresh', which)])],
  };
}

export const call: Command = {
  run(seated) {
    if (seated.seat !== DM) refuse('forbidden', 'Only the DM can call for a roll. To roll your own dice, use /roll.');
    return withDice(seated, (rolls) => {
      const { notation, label } = onlyRoll(rolls, 'A call');
      return {
        action: { type: 'call-roll', notation, label: joinedLabel(seated.options.label ?? '', label) || 'A roll' },
      };
    });
  },
};

function typedModifier(text: string): number {
  const digits = text.normalize('NFKC').replace(/\s/g, '').replace(/^[−–]/, '-');
  if (/^[+-]?\d+$/.test(digits)) return Number(digits);
  return refuse('malformed', 'A modifier is a whole number, such as +2 or −1. You still have your one try.');
}

/** Without a modifier of its own, an answer takes the sheet's, as the site's form offers it. */
export const answer: Command = {
  run({ head: { campaign }, seat, options }) {
    const called = callOf(campaign, Number(options.call));
    const line = callLines(campaign, called).find((each) => each.seat === seat);
    const known = (line && knownModifier(campaign, called, line)?.modifier) ?? 0;
    const modifier = options.modifier === undefined ? known : typedModifier(options.modifier);
    return { action: { type: 'answer-call', call: called.number, ...(modifier ? { modifier } : {}) } };
  },
};

export const refresh: Command = {
  run: (seated) => ({ reply: board(seated, Number(seated.options.call)) }),
};

export const MODIFIER_DIALOG: Dialog = {
  title: 'Your one try',
  label: 'Modifier',
  description: 'Added to the DM’s dice, in place of any from your sheet.',
  placeholder: '+2',
  longest: 10,
  sends: 'answer',
  option: 'modifier',
};
