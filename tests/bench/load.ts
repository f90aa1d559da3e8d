import { execFileSync } from 'node:child_process';
import { openCampaign } from '../support/api.ts';
import { startPostgres } from '../support/postgres.ts';
import { startServer, WORKED } from '../support/server.ts';
import { FREE_ROLL } from './logs.ts';
import { atMost, ms, report, timed, under } from './measure.ts';

const CAMPAIGNS = 200;
const ROLLS = 3;

const megabytesOf = ({ pid }) => (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) * 1024) / 1e6;

/** Every campaign has two seats rolling at once, each through its own process, so the two race for each place. */
async function rollAtOnce(servers) {
  const opening = Array.from({ length: CAMPAIGNS }, (_, index) => openCampaign(servers[index % 2].url));
  const campaigns = await Promise.all(opening);
  const answers = [];
  const play = async (campaign, seat) => {
    const through = campaign.at(servers[seat - 1].url);
    for (let roll = 0; roll < ROLLS; roll++) {
      answers.push(await through.send(seat, FREE_ROLL).catch(() => ({ status: 0 })));
    }
  };
  const sizes = [];
  const sampling = setInterval(() => sizes.push(...servers.map(megabytesOf)), 250);
  const time = await timed(() => Promise.all(campaigns.flatMap((each) => [play(each, 1), play(each, 2)])));
  clearInterval(sampling);

  const stored = new Set();
  let unverified = 0;
  for (const campaign of campaigns) {
    for (const jws of await campaign.log()) stored.add(jws);
    if ((await campaign.verify()).status !== 'verified') unverified++;
  }
  const made = answers.filter(({ status }) => status === 201);
  report('200 campaigns at once: errors', answers.length - made.length, atMost(0), `${made.length} rolls, ${ms(time)}`);
  report('Acknowledged rolls lost', made.filter(({ body }) => !stored.has(body.entry)).length, atMost(0));
  report('Logs that do not verify', unverified, atMost(0));
  report('The larger process at its largest, MB', Math.max(...sizes), under(250));
}

export async function load() {
  const postgres = await startPostgres();
  const settings = { DATABASE_URL: postgres.url, ROLLBOOK_SECRET: WORKED.secret };
  const servers = await Promise.all([startServer(settings), startServer(settings)]);
  try {
    await rollAtOnce(servers);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    postgres.remove();
  }
}
