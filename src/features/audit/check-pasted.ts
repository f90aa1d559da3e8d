import { hashOf } from '../../ledger/entry.ts';
import type { Campaign } from '../../rules/index.ts';
import type { Signed } from '../../server/logs.ts';
import type { Log } from '../../server/outline.ts';
import { pacer } from '../../server/pace.ts';
import { entryPath } from '../../server/paths.ts';
import { toProblem } from '../../server/problem.ts';
import type { Site } from '../../server/site.ts';
import { lookOf } from '../../text/tidy.ts';
import { entryPost, type Link, linksIn, type Witness, witnessesIn } from '../log/index.ts';
import { checkLink, type Finding } from './check-links.ts';

const IF_GENUINE = 'If Rollbook posted that message, the log has since been';
const DEED = /\b(rolled|revealed) .*\d/;
const WORKING = /\] .*= /;

const plain = (text: string): string => lookOf(text).replace(/[\\*]/g, '');

/** Whether a message gives figures that the entry does not. Names are left out, since they can change. */
function saysOtherwise(campaign: Campaign, entry: Signed, said: string): boolean {
  const { title, lines } = entryPost('', campaign, entry);
  // A long line is shortened in the middle.
  const pasted = said.split('\n').filter((line) => !line.includes('…'));
  const record = DEED.exec(title)?.[0];
  if (!record || !pasted.some((line) => DEED.test(line))) return false;
  const start = pasted.findLastIndex((line) => plain(line).includes(plain(record)));
  const workings = pasted.slice(start + 1).filter((line) => WORKING.test(line));
  const isTrue = (line: string): boolean => lines.some((own) => plain(own) === plain(line));
  return start < 0 || (lines.some((line) => WORKING.test(line)) && !workings.every(isTrue));
}

async function campaignBehind(site: Site, { path, target }: Link): Promise<string | undefined> {
  if (!target || !('entry' in target)) return /^\/c\/([\w-]{21})/.exec(path)?.[1];
  const found = await site.logs.find(target.entry).catch((error: unknown) => void toProblem(error));
  return found?.entry.campaign;
}

/** A channel keeps its messages where the host cannot reach them, so they show a log that was cut or rewritten. */
async function checkWitness(site: Site, head: Log, host: string, witness: Witness, link?: Link): Promise<Finding> {
  const { campaign } = head;
  const { seq, hash, said } = witness;
  const unsound = (verdict: string, ...facts: string[]): Finding => ({
    link: link ?? { host: undefined, path: hash, target: null },
    sound: false,
    verdict,
    facts,
  });
  if (link?.host && link.host !== host) return checkLink(site, campaign, host, link);
  if (link && ((await campaignBehind(site, link)) ?? campaign.id) !== campaign.id) {
    return link.target ? checkLink(site, campaign, host, link) : unsound('From another campaign', 'Check it there');
  }
  if (seq > head.seq)
    return unsound(`The log has no entry ${seq}`, `It ends at entry ${head.seq}`, `${IF_GENUINE} cut`);
  const [entry] = (await site.logs.read(head, [seq])).entries;
  if (!entry) return unsound(`Entry ${seq} is damaged`, 'The audit says more');
  if (!hashOf(entry.jws).startsWith(hash)) return unsound(`Entry ${seq} has another hash`, `${IF_GENUINE} rewritten`);
  const own = { host: undefined, path: entryPath(entry.id), target: { entry: entry.id } };
  const found = await checkLink(site, campaign, host, own);
  if (said && ((link && link.path !== own.path) || saysOtherwise(campaign, entry, said))) {
    const { title, lines } = entryPost('', campaign, entry);
    return unsound(`That message does not say what entry ${seq} does`, `The log has: ${title}`, ...lines);
  }
  const held = `The hash is entry ${seq}’s, so the log up to there is as the channel was told`;
  const rest = said ? [] : ['Nothing else in that message was checked'];
  return { ...found, facts: [...found.facts, held, ...rest] };
}

/** Judges each of Rollbook's channel messages in a text, and then each other link. */
export async function checkPasted(site: Site, head: Log, host: string, text: string): Promise<Finding[]> {
  const links = linksIn(text);
  const witnessed = witnessesIn(text).map((witness) => ({ witness, link: linksIn(witness.link)[0] }));
  const isAlone = ({ host, path }: Link): boolean =>
    !witnessed.some(({ link }) => link?.path === path && link.host === host);
  const checks = [
    ...witnessed.map(
      ({ witness, link }) =>
        () =>
          checkWitness(site, head, host, witness, link),
    ),
    ...links.filter(isAlone).map((link) => () => checkLink(site, head.campaign, host, link)),
  ];
  const findings: Finding[] = [];
  const pause = pacer();
  for (const check of checks) {
    findings.push(await check());
    await pause();
  }
  return findings;
}
