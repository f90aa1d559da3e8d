import { fetchedLog } from '../../src/features/audit/fetch-log.ts';
import { readEntry } from '../../src/ledger/entry.ts';
import { trustedPairs } from '../../src/ledger/keys.ts';
import { verifyLog } from '../../src/ledger/verify-log.ts';

export async function postJson(url, body, headers = {}) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
  const text = await response.text();
  return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
}

export const getJson = async (url) => (await fetch(url)).json();

/** A campaign over HTTP. `keys[0]` is the DM's, and `at(url)` reaches the same campaign through another server. */
function campaignAt(url, opened) {
  const { id } = opened;
  const keys = [opened.dmKey, ...opened.seats.map(({ key }) => key)];
  const api = `${url}/api/campaigns/${id}`;
  const send = (seat, action, headers = {}) =>
    postJson(`${api}/actions`, action, { Authorization: `Bearer ${keys[seat]}`, ...headers });
  const log = () => Array.fromAsync(fetchedLog(new URL(`${api}/log`)));
  return {
    ...opened,
    keys,
    api,
    home: `${url}/c/${id}`,
    send,
    log,
    at: (other) => campaignAt(other, opened),
    cookie: (seat) => `rb.${id}.${seat}=${keys[seat]}`,
    /** Like `send`, but throws unless the action is stored. */
    async act(seat, action) {
      const { status, body } = await send(seat, action);
      if (status !== 201) throw new Error(`${action.type} answered ${status}: ${body.detail}`);
      return { ...body, ...readEntry(body.entry) };
    },
    characters: async () => (await getJson(`${api}/characters`)).characters,
    verify: async () => verifyLog(await log(), trustedPairs(await getJson(`${url}/.well-known/jwks.json`))),
  };
}

export async function openCampaign(url, asked = {}) {
  const campaign = { name: 'The Sunless Mill', ruleset: 'ose-level0', players: ['Mira', 'Tom'], ...asked };
  const { status, body } = await postJson(`${url}/api/campaigns`, campaign);
  if (status !== 201) throw new Error(`Opening answered ${status}: ${body.detail}`);
  return campaignAt(url, body);
}
