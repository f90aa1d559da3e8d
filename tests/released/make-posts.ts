// Has each release's own code write posts for its corpus, soon after each entry and long after.
// Run: node tests/released/make-posts.ts. It imports nothing of today's source.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkOut } from './checkout.ts';
import { corpusOf, ORIGIN, payloadOf } from './corpus.ts';

const LONGEST_LOG = 150;
/** Posts are made for each kind of entry in a ruleset this many times, and this many entries later too. */
const [OF_A_KIND, LATER] = [2, 9];

async function modulesOf(commit, names) {
  const load = (name) => import(pathToFileURL(join(checkOut(commit), `src/${name}.ts`)).href);
  return Object.assign({}, ...(await Promise.all(['ledger/replay', ...names].map(load))));
}

function characterPosts(old, campaign, entry) {
  const seat = campaign.characters.find((each) => each.entry === entry.id)?.holder;
  const held = campaign.characters.filter(({ holder }) => holder === seat);
  const inOrder = held.toSorted((a, b) => Number(b.status === 'alive') - Number(a.status === 'alive'));
  const home = `${ORIGIN}/c/${campaign.id}`;
  return [
    ...old
      .charactersIn(entry)
      .slice(0, 1)
      .map((ref) => old.characterPost(ORIGIN, campaign, old.characterOf(campaign, ref))),
    ...(held.length > 0 && seat
      ? [old.funnelPost(`${campaign.seats[seat].name} in ${campaign.name}`, `${home}/seat/${seat}`, campaign, inOrder)]
      : []),
    ...(seat && campaign.characters.length < 9
      ? [old.funnelPost(campaign.name, home, campaign, campaign.characters)]
      : []),
  ];
}

const WRITERS = {
  async ac75f81() {
    const names = ['components/share/posts', 'components/share/summaries', 'campaign/describe', 'campaign/characters'];
    const old = await modulesOf('ac75f81', names);
    const write = async ({ campaign }, entry) =>
      [old.entryPost(ORIGIN, campaign, entry), ...characterPosts(old, campaign, entry)].flatMap((post) => [
        old.asMarkdown(post),
        old.asBbcode(post),
      ]);
    return { old, write };
  },
  async '010a4b5'() {
    const server = [
      'summaries',
      'tries',
      'outline',
      'discord/messages',
      'discord/commands/call',
      'discord/commands/character',
    ];
    const names = [
      'views/posts',
      'views/describe',
      'views/chat',
      'rules/campaign/characters',
      ...server.map((name) => `server/${name}`),
    ];
    const old = await modulesOf('010a4b5', names);
    async function write(state, entry, entries) {
      const { campaign } = state;
      const outline = entries.reduce(
        (sofar, each) => old.outlineWith(sofar, each, each.jws, () => '-'.repeat(8)),
        old.NO_OUTLINE,
      );
      const head = { ...state, outline };
      const site = { logs: { read: async (_, seqs) => ({ entries: seqs.map((seq) => entries[seq]), damaged: [] }) } };
      const tries = await old.triesAround({ ...head, site, damaged: [] }, entry);
      const call = ['call-roll', 'close-call'].includes(entry.action.type) && (entry.result.call ?? entry.action.call);
      const own = call
        ? old.callPost(ORIGIN, campaign, campaign.calls[call - 1], 'low')
        : old.entryPost(ORIGIN, campaign, entry, tries);
      const chat = await old.entryChat(site, head, ORIGIN, entry);
      const choices = entry.action.type === 'roll-character' && old.choicesLink(ORIGIN, campaign, entry.by);
      const chats = [
        ...(entry.draws.length > 0 ? [chat] : []),
        ...(choices ? [{ ...chat, footer: `${choices}\n${chat.footer}` }] : []),
        ...(call ? [old.board({ head, origin: ORIGIN, name: 'call', options: {} }, call)] : []),
      ];
      const posts = [own, ...characterPosts(old, campaign, entry)];
      return [...posts.flatMap((post) => [old.asMarkdown(post), old.asBbcode(post)]), ...chats.map(old.asMessage)];
    }
    return { old, write };
  },
};

for (const [commit, writer] of Object.entries(WRITERS)) {
  const { old, write } = await writer();
  const { corpusLogs, save } = corpusOf(commit);
  const [seen, campaigns] = [new Map(), []];
  for (const log of corpusLogs()) {
    const entries = log.entries.slice(0, LONGEST_LOG).map((jws) => ({ ...payloadOf(jws), jws }));
    if (entries[0].action.expires) continue;
    const heads = [];
    for (const { jws, ...entry } of entries) heads.push(old.replay(heads.at(-1) ?? null, jws, entry));
    const posts = new Set();
    for (const entry of entries) {
      const kind = `${entry.draws.length > 0 && entries[0].action.ruleset.id} ${entry.action.type} ${'for' in entry.result}`;
      seen.set(kind, (seen.get(kind) ?? 0) + 1);
      if (seen.get(kind) > OF_A_KIND * (entry.action.type === 'roll-dice' ? 12 : 1)) continue;
      for (const seq of [entry.seq, Math.min(entry.seq + LATER, entries.length - 1)])
        for (const post of await write(heads[seq], entry, entries.slice(0, seq + 1))) posts.add(post);
    }
    if (posts.size > 0) campaigns.push({ campaign: entries[0].campaign, length: entries.length, posts: [...posts] });
  }
  save('posts.json', JSON.stringify(campaigns));
  console.log(commit, campaigns.length, 'campaigns', campaigns.flatMap(({ posts }) => posts).length, 'posts');
}
