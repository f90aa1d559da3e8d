// Runs the release's own site on random play, and saves its database, its backup and its answers.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mock } from 'node:test';
import { ORIGIN, SECRETS, save } from '../corpus.ts';
import { anyMove, anyOptions, MOVES, playerNames } from './moves.ts';
import { between, chance, maybe, seed } from './random.ts';
import { CHECKOUT, core, released } from './release.ts';

const DAY = 24 * 60 * 60 * 1000;
const PLAYS = [
  ...[520, 40].map((length) => ['dice-only', length]),
  ...[310, ...Array(7).fill(90)].map((length) => ['ose-level0', length]),
  ...[310, ...Array(11).fill(120)].map((length) => ['adnd2e-house', length]),
];

// Ids and times are seeded too, so the dice are, and a second run writes the same logs.
seed(1974);
crypto.getRandomValues = (bytes) =>
  Object.assign(
    bytes,
    Array.from(bytes, () => between(0, 255)),
  );
mock.timers.enable({ apis: ['Date'], now: Date.UTC(2025, 0, 1) });

const data = mkdtempSync(join(tmpdir(), 'rollbook-corpus-'));
Object.assign(process.env, SECRETS, { ROLLBOOK_DATA: data, DATABASE_URL: '', NETLIFY_DB_URL: '' });

const { act } = await released('src/server/act.ts');
const { deleteCampaign } = await released('src/server/delete-campaign.ts');
const { openCampaign } = await released('src/server/open-campaign.ts');
const { openSite, siteFor } = await released('src/server/site.ts');

const site = await siteFor();
const campaigns = [];

/** Plays `length` entries, and on until each type in `until` has been used. */
async function playOut(host, ruleset, length, { expires = null, options, moves, until = [] } = {}) {
  const asked = { name: `Campaign ${campaigns.length + 1}`, ruleset, players: playerNames(between(2, 5)) };
  const opened = await openCampaign(host, { ...asked, options: options ?? maybe(anyOptions(ruleset), 0.9) }, expires);
  let { campaign } = opened;
  const keys = campaign.seats.map((_, seat) => opened.keyOf(seat));
  const kept = { id: campaign.id, name: campaign.name, keys, refused: [] };
  const unused = new Set(until);
  for (let seq = 0; seq < length || unused.size > 0; ) {
    const [by, action] = anyMove(campaign, moves);
    if (!keys[by]) continue;
    mock.timers.tick(between(1, 20_000));
    const idempotencyKey = maybe(`request ${seq}`, 0.3);
    try {
      const acted = await act(host, { campaign: campaign.id, key: keys[by], idempotencyKey, action: () => action });
      for (const { seat, key } of acted.keys) keys[seat] = key;
      if (idempotencyKey) kept.resend = { by, action, idempotencyKey, entry: acted.jws };
      campaign = acted.campaign;
      unused.delete(action.type);
      seq++;
    } catch (error) {
      if (!(error instanceof core.Refusal)) throw error;
      kept.refused.push({ after: seq, by, action });
    }
  }
  campaigns.push(Object.assign(kept, { state: campaign }));
  return kept;
}

const before = await openSite({ ROLLBOOK_SECRET: SECRETS.ROLLBOOK_OLD_SECRETS, ROLLBOOK_DATA: data });
await playOut(before, 'ose-level0', 30);
await before.database.close();
// Practice campaigns: one that is swept, one that lasts, and at the end one that has expired but is not swept yet.
await playOut(site, 'ose-level0', 5, { expires: new Date(Date.now() + DAY) });
mock.timers.tick(2 * DAY);
await playOut(site, 'ose-level0', 5, { expires: new Date(Date.UTC(2999, 0, 1)) });
for (const [ruleset, length] of PLAYS) await playOut(site, ruleset, length);
// Ordinary play seldom meets a wild talent or an ill effect.
await playOut(site, 'adnd2e-house', 0, {
  options: { charactersPerPlayer: 200, startingLevel: 9 },
  moves: MOVES.talents,
  until: ['name-power', 'rule-ill-effect'],
});
const doomed = await playOut(site, 'adnd2e-house', 10);
await deleteCampaign(site, doomed.id, doomed.keys[0], doomed.name);
await playOut(site, 'dice-only', 5, { expires: new Date(Date.now() + DAY) });
mock.timers.tick(2 * DAY);

const answers = [];

async function ask(file, path, params, key = undefined) {
  const { default: endpoint, GET } = await released(file);
  const url = new URL(path, ORIGIN);
  const request = new Request(url, { headers: key ? { Authorization: `Bearer ${key}` } : {} });
  const response = await (endpoint ? endpoint(request, { params }) : GET({ request, url, params, locals: {} }));
  const body = path.endsWith('.csv') ? await response.text() : await response.json();
  answers.push({ path, key, status: response.status, body: response.ok ? body : undefined });
  return response.ok;
}

const api = (name) => `netlify/functions/${name}.ts`;
await ask(api('keys'), '/.well-known/jwks.json', {});
for (const { id, keys, state } of campaigns) {
  const rows = await site.database.query('SELECT id FROM entries WHERE campaign = $1 ORDER BY seq', [id]);
  for (const row of [rows[0], rows.at(-1)]) await ask(api('entry'), `/api/entries/${row.id}`, row);
  if (!(await ask(api('campaign'), `/api/campaigns/${id}`, { id }))) continue;
  await ask(api('characters'), `/api/campaigns/${id}/characters`, { id });
  await ask(api('invites'), `/api/campaigns/${id}/invites`, { id }, keys[0]);
  await ask(api('log'), `/api/campaigns/${id}/log?after=${rows.length - 3}`, { id });
  if (chance(0.25)) await ask('src/pages/c/[id]/rolls.csv.ts', `/c/${id}/rolls.csv`, { id });
  for (const { seat, number } of state.characters.slice(0, 3)) {
    for (const format of state.ruleset.id === 'ose-level0' ? ['sheet', 'foundry'] : ['sheet']) {
      const params = { id, seat: String(seat), number: String(number), format };
      const file = 'src/pages/c/[id]/character/[seat]/[number]/[format].json.ts';
      await ask(file, `/c/${id}/character/${seat}/${number}/${format}.json`, params);
    }
  }
}
await site.database.close();

save('rollbook.sqlite', readFileSync(join(data, 'rollbook.sqlite')));
execFileSync(process.execPath, [join(CHECKOUT, 'src/cli/main.ts'), 'backup', join(data, 'backup')], {
  stdio: 'inherit',
});
save('backup.jsonl', readFileSync(join(data, 'backup')));
save('campaigns.json', JSON.stringify(campaigns));
save('answers.json', JSON.stringify(answers));
rmSync(data, { recursive: true });
