import { readEntry } from '../../src/ledger/entry.ts';
import { openCampaign } from '../support/api.ts';
import { expect, expectAccessible, follow, press, takeSeat, test, unfold } from './fixtures.ts';

const NO_SCRIPT = { javaScriptEnabled: false };
const lastEntry = async (game) => readEntry((await game.log()).at(-1));

/** Lets a form reach the server, without the browser's cookie jar, and drops the answer. Gives what was sent. */
async function loseAnswer(page, pattern, send) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route(
    pattern,
    async (route) => {
      const request = route.request();
      const { cookie = '', 'content-type': type } = await request.allHeaders();
      const post = () =>
        fetch(request.url(), {
          method: 'POST',
          headers: { cookie, 'content-type': type },
          body: request.postData(),
          redirect: 'manual',
        });
      const first = await post();
      await route.fulfill({ status: 204 });
      resolve({ first, post });
    },
    { times: 1 },
  );
  await send();
  return promise;
}

test('a DM who loses the answer to replacing the DM link has the new link already', async ({ visitor, server }) => {
  const game = await openCampaign(server.url);
  const dm = await takeSeat(await visitor(), game.dmUrl);
  const thief = await takeSeat(await visitor(NO_SCRIPT), game.dmUrl);
  await dm.goto(`${game.home}/desk/settings`);
  await follow(dm, 'Replace it');
  const link = await dm.getByLabel('DM link', { exact: true }).inputValue();
  await expectAccessible(dm);
  await dm.reload();
  await expect(dm.getByLabel('DM link', { exact: true })).toHaveValue(link);
  await thief.goto(`${game.home}/desk/new-link`);
  await expect(thief.getByLabel('DM link', { exact: true })).not.toHaveValue(link);

  await dm.getByLabel('I have saved').check();
  await loseAnswer(dm, '**/actions', () => press(dm, 'Replace the DM link'));
  for (const old of [game.dmUrl, game.seats[0].url]) expect((await fetch(old)).status).toBe(401);
  expect((await game.send(0, { type: 'reissue-key', seat: 0 })).status).toBe(401);
  await expect(await takeSeat(await visitor(NO_SCRIPT), link)).toHaveURL(/desk$/);
  await press(dm, 'Replace the DM link');
  await expect(dm.getByRole('status').first()).toContainText('replaced the DM link and every invite');
  expect(await game.log()).toHaveLength(2);

  await thief.goto('/mine');
  await expect(thief.getByRole('main')).toContainText('has been replaced');
  await expect(thief.getByRole('link', { name: 'The Sunless Mill' })).toHaveAttribute('href', `/c/${game.id}`);
  await unfold(thief, 'Leave');
  await press(thief, 'Forget the old key');
  await expect(thief.getByRole('main')).not.toContainText('The Sunless Mill');
});

test('the DM’s browser rolls on a player’s behalf though it took their invite, and can leave that seat', async ({
  visitor,
  server,
}) => {
  const game = await openCampaign(server.url, { ruleset: 'adnd2e-house' });
  const dm = await takeSeat(await takeSeat(await visitor(), game.dmUrl), game.seats[0].url);
  await dm.goto(`${game.home}/desk/players`);
  await unfold(dm, 'More for Mira');
  await follow(dm, 'Roll on Mira’s behalf');
  await press(dm, 'Roll a character for Mira');
  await expect(dm).toHaveURL(/\/r\//);
  expect(await lastEntry(game)).toMatchObject({ by: 0, result: { for: 1 } });

  await dm.goto('/mine');
  await expect(dm.getByRole('main')).toContainText('You are the DM and Mira.');
  await unfold(dm, 'Leave');
  await expectAccessible(dm);
  await press(dm, 'Leave Mira’s seat');
  await expect(dm.getByRole('main')).toContainText('You are the DM.');
});

test('a Settings tab left open undoes nothing, and keeps what was changed in it', async ({ visitor, server }) => {
  const game = await openCampaign(server.url);
  const dm = await takeSeat(await visitor(NO_SCRIPT), game.dmUrl);
  await dm.goto(`${game.home}/desk/settings`);
  await game.act(0, { type: 'change-options', options: { alignmentStands: true, replacements: 'each-death' } });
  await dm.locator('[name="options.charactersPerPlayer"]').fill('7');
  await press(dm, 'Change from now on');
  await expect(dm.getByRole('alert').first()).toContainText('This page was out of date');
  await press(dm, 'Change from now on');
  await expect(dm.getByRole('status').first()).toContainText('Done');
  expect((await lastEntry(game)).result).toEqual({ changed: { charactersPerPlayer: 7 } });
});

test('stale choose and hand-out forms are refused, but not for another character’s sake', async ({
  visitor,
  server,
}) => {
  const game = await openCampaign(server.url);
  await game.act(0, { type: 'roll-character', count: 2 });
  await game.act(1, { type: 'roll-character', count: 2 });
  const dm = await takeSeat(await visitor(NO_SCRIPT), game.dmUrl);
  await dm.goto(`${game.home}/desk`);
  await game.act(0, { type: 'hand-over', character: 1, to: 2 });
  await unfold(dm, 'Hand out a spare');
  await press(dm, 'Hand over');
  await expect(dm.getByRole('alert').first()).toContainText('to Tom');
  expect((await game.characters())[0].holder).toBe(2);

  const mira = await takeSeat(await visitor(NO_SCRIPT), game.seats[0].url);
  for (const [character, role, text] of [
    [2, 'status', 'Done'],
    [1, 'alert', 'out of date'],
  ]) {
    await mira.goto(`${game.home}/character/1/1`);
    await game.act(1, { type: 'choose', character, name: 'Odo' });
    await unfold(mira, 'Choose name');
    await press(mira, 'Save these choices');
    await expect(mira.getByRole(role).first()).toContainText(text);
  }
  await expect(mira.getByLabel('Name', { exact: true })).toHaveValue('Odo');
});

test('a double tap opens one campaign, real or practice', async ({ visitor }) => {
  const dm = await visitor(NO_SCRIPT);
  await dm.goto('/new');
  await dm.getByLabel('Campaign name').fill('The Salt Stair');
  await dm.getByLabel('Players').first().fill('Mira');
  const real = await loseAnswer(dm, '**/api/campaigns', () => press(dm, 'Open the campaign'));
  const guest = await visitor();
  await guest.goto('/');
  const practice = await loseAnswer(guest, '**/api/practice', () =>
    guest.locator('[action="/api/practice"] button').first().click(),
  );
  for (const { first, post } of [real, practice]) {
    const [once, twice] = [first, await post()].map(({ headers }) => [headers.get('Location'), headers.getSetCookie()]);
    expect(once[0]).toMatch(/^\/[cr]\/[A-Za-z0-9]{21}\b/);
    expect(twice).toEqual(once);
  }
});
