import * as z from 'zod';
import { line, MAX_NOTE, reasonField, wholeNumber } from '../../../fields.ts';
import { plural } from '../../../phrases.ts';
import { refuse } from '../../../refusal.ts';
import { itemCountField } from '../fields.ts';
import { dmCount, itemCount, MAX_ITEMS, ROLLED_ITEM, rollItem, standingItem, whyNoItemRoll } from '../items.ts';
import type { HouseData, ItemAttempt, Items } from '../types.ts';
import { planWithoutDice, step } from './step.ts';

function withItems(data: HouseData, change: Partial<Items>): HouseData {
  return { ...data, items: { ...data.items, ...change } };
}

function standing(data: HouseData): ItemAttempt {
  return standingItem(data.items) ?? refuse('not-now', 'This character has no rolled item yet.');
}

function withStanding(data: HouseData, change: Partial<ItemAttempt>): HouseData {
  return withItems(data, { attempts: data.items.attempts.with(-1, { ...standing(data), ...change }) });
}

export const itemRoll = step({
  by: 'holder',
  fields: {},
  plan({ game, character: { data }, entry }) {
    const obstacle = whyNoItemRoll(game.shared, data);
    if (obstacle) refuse('not-now', obstacle);
    const attempt = data.items.attempts.length + 1;
    return {
      slot: `magic-item/${attempt}`,
      resolve(dice) {
        const item = rollItem(dice);
        const attempts = [...data.items.attempts, { ...item, query: null, ruling: null, name: null, entry }];
        return { data: withItems(data, { attempts, count: dmCount(game.shared, data) }), result: { attempt, ...item } };
      },
    };
  },
});

export const queryItem = step({
  by: 'holder',
  fields: { reason: line(MAX_NOTE).optional() },
  plan({ character: { data }, entry }, { reason = '' }) {
    if (standing(data).query) refuse('not-now', 'The DM has been asked about this item already.');
    if (standing(data).ruling) refuse('not-now', 'The DM has ruled on this item already.');
    const asked = withStanding(data, { query: { value: reason, entry } });
    return planWithoutDice(asked, { attempt: data.items.attempts.length });
  },
});

export const ruleItem = step({
  by: 'dm',
  fields: {
    verdict: z.enum(['unsuitable', 'stands']),
    reason: line(MAX_NOTE).optional().describe('Needed where the item is unsuitable.'),
  },
  plan({ character: { data }, entry }, { verdict, reason = '' }) {
    const ruled = withStanding(data, { ruling: { verdict, reason, entry } });
    const plan = planWithoutDice(ruled, { attempt: data.items.attempts.length });
    if (verdict === 'stands') return plan;
    if (!reason) refuse('malformed', 'Give a reason why the item is unsuitable. It goes on the record.');
    return { ...plan, secondTry: { what: 'magic item', reason } };
  },
});

export const nameItem = step({
  by: 'dm',
  fields: {
    item: wholeNumber(1, MAX_ITEMS).describe('A first character’s rolled item is item 1.'),
    name: reasonField.describe('Everyone who can see the campaign can read it.'),
  },
  plan({ game, character: { data }, entry }, { item, name }) {
    const named = { value: name, entry };
    if (data.basis.first && item === ROLLED_ITEM) return planWithoutDice(withStanding(data, { name: named }), {});
    const count = itemCount(game.shared, data) ?? refuse('not-now', 'Set the number of magic items first.');
    if (item > count) refuse('not-now', `This character gets ${plural(count, 'magic item')}.`);
    const picks = [...data.items.picks.filter((pick) => pick.item !== item), { ...named, item }];
    return planWithoutDice(withItems(data, { picks, count: dmCount(game.shared, data) }), {});
  },
});

export const setItemCount = step({
  by: 'dm',
  fields: { count: itemCountField.describe('The rolled one included. Picks beyond the number are dropped.') },
  plan({ character: { data }, entry }, { count }) {
    if (!data.basis.first) refuse('not-now', 'A later character gets exactly two magic items.');
    if (count === 0 && standingItem(data.items)) {
      refuse(
        'not-now',
        'An item has been rolled, and it counts toward the number. To give none, rule it unsuitable first.',
      );
    }
    const picks = data.items.picks.filter(({ item }) => item <= count);
    return planWithoutDice(withItems(data, { count: { value: count, entry }, picks }), {});
  },
});
