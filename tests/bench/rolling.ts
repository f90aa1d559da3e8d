import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { openCampaign } from '../support/api.ts';
import { FREE_ROLL } from './logs.ts';
import { atMost, interleaved, ms, report } from './measure.ts';
import { withServer } from './site.ts';

const [WARM_UP, ROUNDS] = [50, 150];
/** People pause between rolls, and the server then starts their next proofs. */
const PAUSE_MS = 20;
const CHARACTER = { type: 'roll-character' };
const FUNNEL = { options: { charactersPerPlayer: 200 } };
const ATTACK = [
  { notation: '1d20+5', label: 'Attack' },
  { notation: '1d8+3', label: 'Damage' },
];
const ENCOUNTERS = {
  name: 'Encounters',
  dice: '1d20',
  columns: ['Encounter'],
  rows: Array.from({ length: 20 }, (_, row) => ({
    min: row + 1,
    max: row + 1,
    cells: [`2d4 goblins of tribe ${row}`],
  })),
};

/** One action, to be sent again and again as a program would, in a campaign of its own. */
async function sender(url, action, { seat = 1, first, ...asked } = {}) {
  const campaign = await openCampaign(url, asked);
  if (first) await campaign.act(0, first);
  return async () => {
    const { status, body } = await campaign.send(seat, action, { 'Idempotency-Key': randomUUID() });
    assert.equal(status, 201, body.detail);
  };
}

async function compare({ url }) {
  const loaded = { seat: 0, first: { type: 'save-tables', tables: [ENCOUNTERS] } };
  const works = {
    'A free roll': await sender(url, FREE_ROLL),
    'A level 0 character': await sender(url, CHARACTER, FUNNEL),
    'A set of two rolls': await sender(url, { type: 'roll-set', rolls: ATTACK }),
    'A roll on a table': await sender(url, { type: 'roll-table', table: ENCOUNTERS.name }, loaded),
    'A 5e character, by recipe': await sender(url, CHARACTER, { ...FUNNEL, ruleset: 'recipe', recipe: '5e' }),
  };
  const noDice = await sender(url, { type: 'save-roll', name: 'Sword', rolls: ATTACK });
  const [floor, ...medians] = await interleaved(ROUNDS, [noDice, ...Object.values(works)], WARM_UP, PAUSE_MS);
  for (const [index, what] of Object.keys(works).entries()) {
    report(
      `${what} ÷ an entry without dice`,
      medians[index] / floor,
      index === 0 && atMost(1.15),
      `${ms(medians[index])}, ${ms(floor)}`,
    );
  }
}

export const rolling = () => withServer({}, compare);
