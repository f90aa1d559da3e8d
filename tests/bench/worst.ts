import { readFileSync } from 'node:fs';
import { readEntry } from '../../src/ledger/entry.ts';
import { openSqlite } from '../../src/server/storage/sqlite.ts';
import { openCampaign } from '../support/api.ts';
import { startDiscord } from '../support/discord/stand-in.ts';
import { tableIn } from '../support/discord/table.ts';
import { GROWING_RECIPES, HEAVY_ROLL, HEAVY_SET, heavyShelf, RUNAWAY_RECIPES, wordyShelf } from '../support/heavy.ts';
import { seatKey } from '../support/scribe.ts';
import { crowdedLog, FREE_ROLL } from './logs.ts';
import { atMost, ms, report, timed, under } from './measure.ts';
import { campaignOf, settingsWith, withServer } from './site.ts';
import { largestBatch, largestRecipe, PLAYS, worstLog } from './worst-logs.ts';

const HEAP_MB = 512;
const FORM = 'application/x-www-form-urlencoded';
const PAGES = ['', '/desk', '/desk/tables', '/desk/xp?total=5000', '/seat/1', '/rules', '/audit', '/feed.xml'];
const CHARACTER_PAGES = ['/print/sheets', '/print/roster', '/character/1/1'];
const DOWNLOADS = ['/log.json', '/rolls.csv', '/tables.csv'];

const asked = (path, body, type = 'application/json', status = 200) => ({ path, body, type, status });
const posted = (path, json, status) => asked(path, JSON.stringify(json), undefined, status);

/** Costly requests to an empty campaign. */
function bodies(id) {
  const name = `a${'\u0301\u0316'.repeat(20_000)}`;
  const fields = Array.from({ length: 4900 }, (_, index) => `ose-level0.f${index}.x=1`).join('&');
  const shelf = heavyShelf();
  const text = shelf.tables[0].rows.map(({ min, cells }) => [min, ...cells].join()).join('\n');
  return [
    posted('/api/campaigns', { name, ruleset: 'dice-only', players: ['Mira'] }, 400),
    asked('/api/campaigns', `ruleset=ose-level0&${fields}`, FORM, 307),
    asked('/problem?status=400&problem=Refused', `_form=new&${fields}`, FORM, 400),
    posted('/api/read-table', { text }),
    posted(`/api/campaigns/${id}/actions`, shelf, 201),
    posted(`/api/campaigns/${id}/actions`, HEAVY_SET, 201),
    posted(`/api/campaigns/${id}/actions`, { type: 'roll-character', count: 50 }, 201),
  ];
}

/** Every page and download of a campaign, its last entry, the link check on 50 of them, "Reveal all", and one more batch. */
function tourOf(url, log) {
  const id = campaignOf(log);
  const hasCharacters = readEntry(log[0]).action.ruleset.id !== 'dice-only' && readEntry(log[1]).draws.length > 0;
  const { recipe } = readEntry(log[0]).action;
  const batch = recipe && { type: 'roll-character', count: largestBatch(recipe) };
  const links = log.slice(-50).map((jws) => `/r/${readEntry(jws).id}`);
  const text = links.map((path) => url + path).join(' ');
  return [
    ...[...PAGES, ...(hasCharacters ? CHARACTER_PAGES : []), ...DOWNLOADS].map((path) => asked(`/c/${id}${path}`)),
    asked(`/api/campaigns/${id}/characters`),
    asked(links.at(-1)),
    ...(readEntry(log.at(-1)).draws.length > 0 ? [asked(`${links.at(-1)}/picture.png`)] : []),
    asked(`/c/${id}/audit/links`, `${new URLSearchParams({ text })}`, FORM),
    posted(`/api/campaigns/${id}/reveal`, {}),
    ...(batch ? [{ ...posted(`/api/campaigns/${id}/actions`, batch, 201), seat: 3 }] : []),
  ];
}

/** The largest recipes, and those past the budget, at each door that takes one. */
function recipeBodies() {
  const opening = (recipe) => ({ name: 'Heavy', ruleset: 'recipe', players: ['Mira'], recipe });
  const edited = (recipe) => asked('/recipe', `${new URLSearchParams({ recipe: JSON.stringify(recipe) })}`, FORM);
  const largest = Object.keys(GROWING_RECIPES).map(largestRecipe);
  return [
    ...Object.values(RUNAWAY_RECIPES).map((recipe) => posted('/api/campaigns', opening(recipe), 400)),
    ...largest.flatMap((recipe) => [posted('/api/campaigns', opening(recipe), 201), edited(recipe)]),
  ];
}

/** The costliest commands, each in a campaign whose channel also has a webhook. */
async function commands(url, _, discord) {
  const seated = async (opening) => {
    const table = await tableIn(discord, url, opening);
    await table.connect(discord.newWebhook(table.channel.id).address);
    return table;
  };
  const typed = ({ people }, seat, name, options) => ({
    path: `/${name}`,
    send: () => people[seat].type(name, options),
  });
  const table = await seated({ options: { charactersPerPlayer: 50 } });
  for (const shelf of [heavyShelf(), wordyShelf()]) await table.act(0, shelf);
  const all = [
    typed(table, 1, 'roll', { dice: HEAVY_ROLL.notation }),
    typed(table, 1, 'roll', { dice: HEAVY_SET.rolls.map(({ notation }) => notation).join('; ') }),
    typed(table, 0, 'roll', { dice: HEAVY_ROLL.notation, sealed: true }),
    typed(table, 0, 'call', { dice: HEAVY_ROLL.notation }),
    typed(table, 1, 'table', { name: 'Words' }),
    typed(table, 1, 'character'),
  ];
  for (const recipe of Object.keys(GROWING_RECIPES).map(largestRecipe)) {
    all.push(
      typed(await seated({ ruleset: 'recipe', recipe: { ...recipe, batch: largestBatch(recipe) } }), 1, 'character'),
    );
  }
  return all;
}

/** The answer's size, in MB. */
async function fetched(url, id, { path, body, type, status, seat = 0 }) {
  const Cookie = [0, 1].map((each) => `rb.${id}.${each}=${seatKey(each)}`).join('; ');
  const headers = { Cookie, Authorization: `Bearer ${seatKey(seat)}`, 'Content-Type': type };
  const response = await fetch(url + path, {
    method: body ? 'POST' : 'GET',
    headers,
    body,
    redirect: body ? 'manual' : 'follow',
  });
  if (response.status !== status) throw new Error(`${path} answered ${response.status}.`);
  return (await response.arrayBuffer()).byteLength / 1e6;
}

/** How long a process's main thread has run, in milliseconds. Other load on the machine hardly moves it. Linux only. */
const processorTime = (pid) => Number(readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;

/** While a request is answered, another campaign rolls without a pause. */
async function measured({ url, pid }, bystander, id, request) {
  const now = process.env.BENCH_CLOCK === 'processor' ? () => processorTime(pid) : () => performance.now();
  let [size, wait] = [undefined, 0];
  const answered = timed(async () => {
    size = request.send ? await request.send().then(() => 0) : await fetched(url, id, request);
  });
  while (size === undefined) {
    const start = now();
    await bystander.act(1, FREE_ROLL);
    wait = Math.max(wait, now() - start);
  }
  return { name: request.path.replace(/[\w-]{21}/, '…'), wait, size, time: await answered };
}

/** Netlify takes 6 MB for a page and 20 MB for a download, and ends a function after a minute. */
function reportWorst(what, results) {
  const most = (key, among = results) => among.toSorted((a, b) => b[key] - a[key])[0];
  const isDownload = ({ name }) => /\.json|\.csv|characters$/.test(name);
  const [held, slow] = [most('wait'), most('time')];
  report(`${what}: a roll waits, ms`, held.wait, under(1000), `${held.name}, answered in ${ms(held.time)}`);
  report(`${what}: slowest answer, s`, slow.time / 1000, under(60), slow.name);
  for (const [kind, limit] of Object.entries({ page: 6, download: 20 })) {
    const among = results.filter((each) => isDownload(each) === (kind === 'download'));
    const largest = most('size', among);
    if (largest?.size > 0) report(`${what}: largest ${kind}, MB`, largest.size, atMost(limit), largest.name);
  }
}

/** Serves one log with no snapshot, as after an upgrade. */
async function run(what, log, requestsAt) {
  const settings = await settingsWith(log);
  const database = openSqlite(settings.ROLLBOOK_DATA);
  await database.query('DELETE FROM snapshots');
  await database.close();
  const discord = await startDiscord();
  await withServer(
    { ...settings, ...discord.settings, NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}` },
    async (server) => {
      const bystander = await openCampaign(server.url);
      await fetch(bystander.home);
      const results = [];
      for (const request of await requestsAt(server.url, log, discord)) {
        results.push(await measured(server, bystander, campaignOf(log), request));
      }
      reportWorst(what, results);
    },
  ).finally(() => discord.stop());
}

const emptyLog = async () => (await crowdedLog()).slice(0, 1);

const GROUPS = {
  ...Object.fromEntries(Object.keys(PLAYS).map((name) => [name, [() => worstLog(name), tourOf]])),
  'The costliest bodies': [emptyLog, (_, log) => bodies(campaignOf(log))],
  'The costliest recipes': [emptyLog, recipeBodies],
  Discord: [emptyLog, commands],
};

/** `BENCH_WORST` is a pattern that picks groups by name. */
export async function worst() {
  const names = Object.keys(GROUPS).filter((name) => new RegExp(process.env.BENCH_WORST ?? '', 'i').test(name));
  if (names.length === 0) throw new Error(`BENCH_WORST matches none of: ${Object.keys(GROUPS).join('; ')}.`);
  for (const name of names) {
    const [logOf, requestsAt] = GROUPS[name];
    await run(name, await logOf(), requestsAt);
  }
}
