// Runs the release's own site on scripted and random play, and saves its database, its backup and its answers.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mock } from 'node:test';
import { tryStep } from '../../ac75f81/cases.ts';
import { between, maybe, seed } from '../../ac75f81/make/random.ts';
import { corpusOf, ORIGIN, payloadOf, SECRETS } from '../../corpus.ts';
import { featuresIn } from '../features.ts';
import { anyMove } from './moves.ts';
import { CHECKOUT, core, released, vector } from './release.ts';
import { CAREER, FATES, FIRST_LEVEL, HOUSE_RULINGS, SEALED_TABLE } from './scripts.ts';
import { VERSION_2 } from './version-2.ts';

const DAY = 24 * 60 * 60 * 1000;
const { save } = corpusOf('010a4b5');

seed(1989);
crypto.getRandomValues = (bytes) =>
  Object.assign(
    bytes,
    Array.from(bytes, () => between(0, 255)),
  );
mock.timers.enable({ apis: ['Date'], now: Date.UTC(2025, 5, 1) });

const discord = await (await released('tests/support/discord/stand-in.ts')).startDiscord();
const data = mkdtempSync(join(tmpdir(), 'rollbook-corpus-'));
Object.assign(process.env, SECRETS, discord.settings, { ROLLBOOK_DATA: data, DATABASE_URL: '', NETLIFY_DB_URL: '' });

const { act } = await released('src/server/act.ts');
const { deleteCampaign } = await released('src/server/delete-campaign.ts');
const { bind } = await released('src/server/discord/bindings.ts');
const { connectWebhook } = await released('src/server/discord/connect.ts');
const { readAddress } = await released('src/server/discord/webhook.ts');
const { openCampaign } = await released('src/server/open-campaign.ts');
const { openSite, siteFor } = await released('src/server/site.ts');

const site = await siteFor();
const campaigns = [];
const used = new Set();

/** Tries the moves of `script`, and then plays at random until the log has `length` entries. */
async function playOut(asked, length, { script = [], host = site, expires } = {}) {
  const named = { name: `Campaign ${campaigns.length + 1}`, players: ['Mira', 'Tom', 'Zoë'], ...asked };
  const { campaign, keyOf } = await openCampaign(host, named, { expires });
  const { id, name, seats } = campaign;
  const kept = { id, name, keys: seats.map((_, seat) => keyOf(seat)), refused: [] };
  const moves = [...script];
  for (let head = await host.logs.load(id); moves.length > 0 || head.seq < length; head = await host.logs.load(id)) {
    const move = moves.shift() ?? anyMove;
    const [by, action] = typeof move === 'function' ? move(head.campaign) : move;
    mock.timers.tick(between(1, 20_000));
    const idempotencyKey = maybe(`request ${head.seq}`, 0.3);
    try {
      const { jws } = await act(host, { campaign: id, key: kept.keys[by], idempotencyKey, action: () => action });
      if (idempotencyKey) kept.resend = { by, action, idempotencyKey, entry: jws };
    } catch (error) {
      if (!(error instanceof core.Refusal)) throw error;
      // What only the server refuses may change, and a sealed roll's entry is not its request.
      const { refusal } = tryStep(core.replay, head, { by, action, refused: true }, 0, 2);
      if (refusal && !/^(seal|reveal)-/.test(action.type)) kept.refused.push({ after: head.seq, by, action });
    }
  }
  const rows = await host.database.query('SELECT jws FROM entries WHERE campaign = $1 ORDER BY seq', [id]);
  const entries = rows.map(({ jws }) => payloadOf(jws));
  if (length > 5) for (const feature of featuresIn(entries)) used.add(feature);
  campaigns.push(kept);
  return kept;
}

/** Begins as one of the release's vectors does. Its dice are others, so some of those actions are refused. */
function playLike(name, length, options = {}) {
  const [{ action: opening }, ...later] = vector(name);
  const script = later.map(({ by, action }) => [by, action]).filter(([, { type }]) => !/^(seal|reveal)-/.test(type));
  const { ruleset, recipe } = opening;
  return playOut({ ruleset: ruleset.id, recipe, options: { ...opening.options, ...options } }, length, { script });
}

const before = await openSite({ ROLLBOOK_SECRET: SECRETS.ROLLBOOK_OLD_SECRETS, ROLLBOOK_DATA: data });
await playOut({ ruleset: 'dice-only' }, 20, { host: before, script: SEALED_TABLE });
await before.database.close();
// Practice campaigns: one that is swept, one that lasts, and at the end one that has expired but is not swept yet.
await playOut({ ruleset: 'ose-level0' }, 3, { expires: new Date(Date.now() + DAY) });
mock.timers.tick(2 * DAY);
await playOut({ ruleset: 'ose-level0' }, 3, { expires: new Date(Date.UTC(2999, 0, 1)) });

const chatty = await playLike('notation-2', 110);
await playLike('a-fight', 30, { startAt: 'level-1', subPar: 'all-low' });
await playLike('tables', 20);
await playLike('ose-level0-careers', 130);
await playLike('adnd2e-house-careers', 130);
await playOut(
  { ruleset: 'adnd2e-house', options: { sharing: 'experience', startingLevel: 5, replacements: 'all-dead' } },
  70,
  { script: HOUSE_RULINGS },
);
const everyStep = vector('recipe')[0].action.recipe;
const homemade = await playOut({ ruleset: 'recipe', recipe: everyStep }, 90, { script: CAREER });
await playLike('recipe', 30);
for (const { id } of core.GAMES) await playOut({ ruleset: 'recipe', recipe: id }, 20);

const wiped = { charactersPerPlayer: 2, replacements: 'all-dead' };
await playOut({ ruleset: 'ose-level0', options: wiped }, 10, { script: FATES });
await playOut({ ruleset: 'ose-level0', options: { startAt: 'level-1' } }, 40, { script: FIRST_LEVEL });

const missing = VERSION_2.filter((feature) => !used.has(feature));
if (missing.length > 0) throw new Error(`No log uses: ${missing.join(', ')}`);

const head = await site.logs.load(chatty.id);
const { address, channel } = discord.newWebhook();
const people = ['1400000000000000100', '1400000000000000101'];
for (const [seat, person] of people.entries()) await bind(site, { channels: [channel], person }, head, seat);
await connectWebhook(site, head, ORIGIN, readAddress(address));
chatty.discord = { address, channel, people };
await discord.stop();

const doomed = await playOut({ ruleset: 'recipe', recipe: 'cairn' }, 5);
await deleteCampaign(site, doomed.id, doomed.keys[0], doomed.name);

// The DM's key is replaced, and the new one is not used.
const handed = await playOut({ ruleset: 'dice-only' }, 3);
const action = () => ({ type: 'reissue-key', seat: 0, invitesToo: true });
const { keys, entry } = await act(site, { campaign: handed.id, key: handed.keys[0], action });
Object.assign(handed, { handover: { key: handed.keys[0], at: entry.at }, keys: keys.map(({ key }) => key) });

await playOut({ ruleset: 'dice-only' }, 3, { expires: new Date(Date.now() + DAY) });
mock.timers.tick(2 * DAY);

const { default: api } = await released('netlify/functions/api.ts');
const answers = [];

async function download(file, path, params) {
  const url = new URL(path, ORIGIN);
  return (await released(`src/pages/c/[id]/${file}.ts`)).GET({ request: new Request(url), url, params, locals: {} });
}

async function note(path, answering, key) {
  const response = await answering;
  const body = path.endsWith('.csv') ? await response.text() : await response.json();
  answers.push({ path, key, status: response.status, body: response.ok ? body : undefined });
  return response.ok;
}

function ask(path, key) {
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  return note(path, api(new Request(new URL(path, ORIGIN), { headers }), {}), key);
}

const askPage = (file, path, params) => note(path, download(file, path, params));

await ask('/.well-known/jwks.json');
for (const { id, keys, handover, discord } of campaigns) {
  const rows = await site.database.query('SELECT id FROM entries WHERE campaign = $1 ORDER BY seq', [id]);
  for (const row of [rows[0], rows.at(-1)]) await ask(`/api/entries/${row.id}`);
  if (!(await ask(`/api/campaigns/${id}`))) continue;
  await ask(`/api/campaigns/${id}/characters`);
  if (!handover) await ask(`/api/campaigns/${id}/invites`, keys[0]);
  if (discord) await ask(`/api/campaigns/${id}/webhook`, keys[0]);
  await askPage('rolls.csv', `/c/${id}/rolls.csv`, { id });
  const { ruleset, characters } = (await site.logs.load(id)).campaign;
  if (ruleset.id === 'recipe') await askPage('recipe.json', `/c/${id}/recipe.json`, { id });
  for (const { seat, number } of characters.slice(0, 2)) {
    const params = { id, seat: String(seat), number: String(number), format: 'sheet' };
    await askPage('character/[seat]/[number]/[format].json', `/c/${id}/character/${seat}/${number}/sheet.json`, params);
  }
}
save('recipe.json', await (await download('recipe.json', '/', { id: homemade.id })).text());
await site.database.close();

save('rollbook.sqlite', readFileSync(join(data, 'rollbook.sqlite')));
execFileSync(process.execPath, [join(CHECKOUT, 'src/cli/main.ts'), 'backup', join(data, 'backup')], {
  stdio: 'inherit',
});
save('backup.jsonl', readFileSync(join(data, 'backup')));
save('campaigns.json', JSON.stringify(campaigns));
save('answers.json', JSON.stringify(answers));
save('features.json', JSON.stringify(VERSION_2));
rmSync(data, { recursive: true });
