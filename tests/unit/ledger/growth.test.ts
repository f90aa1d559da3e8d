import { afterAll, describe, expect, test } from 'vitest';
import * as z from 'zod';
import { openCampaign } from '../../../src/features/campaigns/open.ts';
import { oseViews } from '../../../src/features/ose/views.ts';
import { sheetOf } from '../../../src/features/sheets/sheet.ts';
import { readEntry } from '../../../src/ledger/entry.ts';
import { verifyLog } from '../../../src/ledger/verify-log.ts';
import { describeAction } from '../../../src/registries/entries.ts';
import { offeredRulesets, VIEWS } from '../../../src/registries/rulesets.ts';
import { catalogueOf } from '../../../src/rules/campaign/catalogue.ts';
import { line } from '../../../src/rules/fields.ts';
import { NEWEST_VERSION } from '../../../src/rules/format.ts';
import { oseLevel0, STEPS } from '../../../src/rules/rulesets/ose-level0/index.ts';
import { RULESETS } from '../../../src/rules/rulesets/registry.ts';
import { added } from '../../../src/rules/versions.ts';
import { act } from '../../../src/server/act.ts';
import { Logs } from '../../../src/server/logs.ts';
import { openSite } from '../../../src/server/site.ts';
import { append } from '../../../src/server/storage/entries.ts';
import { resigned } from '../../support/forgery.ts';
import { Scribe, TEST_KEYS } from '../../support/scribe.ts';
import { scratch, WORKED } from '../../support/server.ts';
import { vectorNamed } from '../../support/vectors.ts';

// The level 0 rules as a later release might grow them: an option, a field, a ruling that rolls and a corrected step.
const grown = {
  ...oseLevel0,
  options: { ...oseLevel0.options, omens: added(3, z.boolean(), false) },
  rulings: {
    ...oseLevel0.rulings,
    'read-omens': {
      since: 3,
      fields: {},
      plan: ({ game }) => ({
        slot: 'omens',
        resolve: (dice) => ({ shared: game.shared, result: { omen: dice.one('Omen', 8) } }),
      }),
    },
  },
  characters: {
    ...oseLevel0.characters,
    steps: {
      ...STEPS,
      choose: {
        ...STEPS.choose,
        fields: { ...STEPS.choose.fields, motto: added(3, line(40)) },
        plan(context, action) {
          const corrected = action.name === 'nobody' && context.v >= 3;
          return STEPS.choose.plan(context, corrected ? { ...action, name: 'Nobody' } : action);
        },
      },
    },
  },
};
const second = { ...oseLevel0, version: 2, characters: { ...oseLevel0.characters, name: ({ name }) => `Old ${name}` } };
const secondViews = {
  ...oseViews,
  rules: second,
  title: 'Second edition',
  characters: {
    ...oseViews.characters,
    sheet: () => ({ name: null, description: 'Another sheet', level: null, finished: true }),
  },
};

function grow() {
  Object.assign(RULESETS, { 'ose-level0/1': grown, 'ose-level0/2': second });
  Object.assign(VIEWS, { 'ose-level0/2': secondViews });
}
function rollBack() {
  RULESETS['ose-level0/1'] = oseLevel0;
  delete RULESETS['ose-level0/2'];
  delete VIEWS['ose-level0/2'];
}
afterAll(rollBack);

const verdictOn = (entries) => verifyLog(entries, [TEST_KEYS.pair()]);
const versionsOf = ({ entries }) => entries.map((jws) => readEntry(jws).v);
async function withCharacter(seed, settings) {
  grow();
  const scribe = await new Scribe(seed).open('ose-level0', settings);
  await scribe.act(1, { type: 'roll-character' });
  return scribe;
}
const withLast = async ({ entries }, change) => entries.with(-1, await resigned(entries.at(-1), change));
const asVersion2 = (entry) => Object.assign(entry, { v: 2 });
const TOO_EARLY = { status: 'fault', reason: expect.stringContaining('version 3') };

describe('the record grows', () => {
  test('old logs read as if a new option were off, and an old entry cannot set it', async () => {
    const scribe = await withCharacter('option');
    expect(scribe.head.campaign.options.omens).toBe(false);
    await scribe.act(0, { type: 'change-options', options: { omens: true } });
    expect(versionsOf(scribe)).toEqual(Array(3).fill(NEWEST_VERSION));
    expect(await verdictOn(scribe.entries)).toMatchObject({ status: 'verified' });
    expect(await verdictOn(vectorNamed('ose-level0').entries)).toMatchObject({ status: 'verified' });
    expect(await verdictOn(await withLast(scribe, asVersion2))).toMatchObject(TOO_EARLY);
  });

  test('an old entry cannot have a new field', async () => {
    const scribe = await withCharacter('field');
    await scribe.act(1, { type: 'choose', character: 1, name: 'Oda' });
    expect(await verdictOn(await withLast(scribe, asVersion2))).toMatchObject({ status: 'verified' });
    await scribe.act(1, { type: 'choose', character: 1, name: 'Ida', motto: 'Mind the step' });
    expect(await verdictOn(scribe.entries)).toMatchObject({ status: 'verified' });
    expect(await verdictOn(await withLast(scribe, asVersion2))).toMatchObject(TOO_EARLY);
  });

  test('a new ruling can roll', async () => {
    const scribe = await withCharacter('ruling');
    const { v, draws, result } = await scribe.act(0, { type: 'read-omens' });
    expect([v, draws[0].slot, draws[0].dice[0].faces]).toEqual([3, 'seat/0/ruling/omens', [result.omen]]);
    expect(await verdictOn(scribe.entries)).toMatchObject({ status: 'verified' });
  });

  test('what was written under a rule before its correction replays under the old rule', async () => {
    const scribe = await withCharacter('correction');
    const before = scribe.fork();
    const action = { type: 'choose', character: 1, name: 'nobody' };
    expect(await scribe.act(1, action)).toMatchObject({ result: { name: { to: 'Nobody' } } });
    rollBack();
    expect(await before.act(1, action)).toMatchObject({ result: { name: { to: 'nobody' } } });
    grow();
    for (const entries of [scribe.entries, await withLast(before, asVersion2)])
      expect(await verdictOn(entries)).toMatchObject({ status: 'verified' });
  });

  test('two versions of a ruleset live side by side, and new campaigns get the later', async () => {
    const [old, next] = [await withCharacter('old'), await withCharacter('next', { version: 2 })];
    const shown = ({ head: { campaign }, entries }) => [
      describeAction(campaign, readEntry(entries[0])).detail.split(',')[0],
      sheetOf(campaign, campaign.characters[0]).level,
    ];
    expect([shown(old), shown(next)]).toEqual([
      [oseViews.title, 0],
      ['Second edition', null],
    ]);
    expect(offeredRulesets().get('ose-level0').rules).toBe(second);
    expect(await verdictOn(next.entries)).toMatchObject({ status: 'verified' });
    rollBack();
    expect(await verdictOn(next.entries)).toMatchObject({ status: 'unknown', seq: 0 });
  });
});

test.each(['roll-dice', 'change-options', 'open-campaign', 'load-tables'])('no step can be called %s', (type) => {
  const characters = { ...oseLevel0.characters, steps: { [type]: STEPS.choose } };
  expect(() => catalogueOf({ ...oseLevel0, characters })).toThrow(`two actions called ${type}`);
});

test.each([
  ['version', (entry) => Object.assign(entry, { v: NEWEST_VERSION + 1, shape: 'unheard of' })],
  ['type', (entry) => Object.assign(entry.action, { type: 'unheard-of' })],
])('a server that meets an entry of a newer %s says so, and does not append', async (_, change) => {
  rollBack();
  const site = await openSite({ ROLLBOOK_SECRET: WORKED.secret, ROLLBOOK_DATA: scratch() });
  const { campaign, firstKey } = await openCampaign(site, { name: 'Mill', ruleset: 'dice-only', players: ['Mira'] });
  const roll = () =>
    act(site, { campaign: campaign.id, key: firstKey(1), action: () => ({ type: 'roll-dice', notation: 'd6' }) });
  const newer = await resigned((await roll()).jws, change);
  await site.database.query('DELETE FROM entries WHERE seq = 1');
  await append(site.database, readEntry(newer), newer);
  const refusal = { status: 409, message: expect.stringMatching(/^Entry 1 .* newer Rollbook .* Nothing is lost/) };
  site.logs = new Logs(site.database, site.keyring);
  await expect(site.logs.load(campaign.id)).rejects.toMatchObject(refusal);
  await expect(roll()).rejects.toMatchObject(refusal);
  expect(await site.database.query('SELECT seq FROM entries')).toHaveLength(2);
  await site.database.close();
});

describe('text', () => {
  const labelled = async (label) => {
    const scribe = await new Scribe('text').open('dice-only');
    const { action } = await scribe.act(1, { type: 'roll-dice', notation: 'd6', label: ' Cafe\u0301\u00a0\n noir ' });
    expect(action.label).toBe('Café noir');
    return (await verdictOn(await withLast(scribe, (entry) => Object.assign(entry.action, { label })))).status;
  };

  test.each([' a', 'a ', 'a  b', 'a\tb', 'a\u00a0b', 'a\u2028b', 'a\u202eb', '\ud800', '\u0085', '🎲'.repeat(121)])(
    'a signed %j is a fault',
    async (label) => expect(await labelled(label)).toBe('fault'),
  );

  test.each(['e\u0301', '🎲'.repeat(120), '\u{e0fff}'])(
    'a signed %j stands, whatever Unicode says of it',
    async (label) => expect(await labelled(label)).toBe('verified'),
  );
});
