import { openCampaign } from '../support/api.ts';
import { expect, expectAccessible, follow, press, takeSeat, test, unfold } from './fixtures.ts';

const USED = 'This page has been used';
const main = (page) => page.getByRole('main');
const button = (page, name) => page.getByRole('button', { name });
const dmLink = (page) => page.getByLabel('DM link', { exact: true });
// A page that comes from the back-forward cache fires no `load`.
const back = (page) => page.goBack({ waitUntil: 'commit' });

async function secondTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

/** Mira's first character, with the XP for two more levels. */
async function readyToLevel(url) {
  const game = await openCampaign(url, { options: { demihumans: false } });
  await game.act(1, { type: 'roll-character' });
  await game.act(0, { type: 'award-xp', xp: 1 });
  await game.act(1, { type: 'advance', character: 1, class: 'fighter' });
  await game.act(0, { type: 'award-xp', xp: 20_000 });
  return game;
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'with JavaScript' : 'without JavaScript', () => {
    test('a page that has replaced the DM link shows no other, after Back or in another tab', async ({
      visitor,
      server,
    }) => {
      const game = await openCampaign(server.url);
      const dm = await takeSeat(await visitor({ javaScriptEnabled }), game.dmUrl);
      await dm.goto(`${game.home}/desk/settings`);
      await follow(dm, 'Replace it');
      const link = await dmLink(dm).inputValue();
      const [sent, reloaded] = [await secondTab(dm, `${game.home}/desk/new-link`), await secondTab(dm)];
      for (const page of [dm, sent]) {
        await page.getByLabel('I have saved').check();
        await press(page, 'Replace the DM link');
        await expect(main(page)).toContainText('replaced the DM link');
      }
      await back(dm);
      await reloaded.reload();
      for (const page of [dm, sent, reloaded]) {
        await expect(main(page)).toContainText(USED);
        await expect(dmLink(page).or(button(page, 'Replace'))).toHaveCount(0);
      }
      if (javaScriptEnabled) await expectAccessible(dm);
      await follow(dm, 'Show the link that works');
      await expect(dmLink(dm)).toHaveValue(link);
      expect(await game.log()).toHaveLength(2);
    });

    test('XP is shared out once, and the same total can be shared from a new page', async ({ visitor, server }) => {
      const game = await readyToLevel(server.url);
      const dm = await takeSeat(await visitor({ javaScriptEnabled }), game.dmUrl);
      const before = (await game.log()).length;
      for (const times of [1, 2]) {
        await dm.goto(`${game.home}/desk/xp`);
        await dm.getByLabel('Party’s XP').fill('300');
        await press(dm, 'See each share');
        await expect(button(dm, 'Give these shares')).toBeVisible();
        const other = await secondTab(dm);
        await press(dm, 'Give these shares');
        await expect(main(dm)).toContainText('Done.');
        await press(other, 'Give these shares');
        await back(dm);
        for (const page of [dm, other]) {
          await expect(main(page)).toContainText(USED);
          await expect(button(page, 'Give these shares')).toHaveCount(0);
        }
        expect(await game.log()).toHaveLength(before + times);
      }
    });

    test('Back never shows an invite that has been replaced', async ({ visitor, server }) => {
      const game = await openCampaign(server.url);
      const dm = await takeSeat(await visitor({ javaScriptEnabled }), game.dmUrl);
      await dm.goto(`${game.home}/desk/players`);
      await unfold(dm, 'More for Mira');
      await follow(dm, 'Replace the invite');
      await press(dm, 'Replace the invite');
      await expect(main(dm)).toContainText('Done.');
      const invite = dm.getByLabel('Mira’s invite', { exact: true });
      const replaced = await invite.inputValue();
      await back(dm);
      await expect(dm).not.toHaveURL(/done=/);
      await expect(main(dm)).toContainText(USED);
      await expect(button(dm, 'Replace the invite')).toHaveCount(0);
      await back(dm);
      await expect(invite).toHaveValue(replaced);
    });

    test('a second tab does not throw the dice of the next level, or of the next character', async ({
      visitor,
      server,
    }) => {
      const game = await readyToLevel(server.url);
      const mira = await takeSeat(await visitor({ javaScriptEnabled }), game.seats[0].url);
      for (const [path, name] of [
        ['character/1/1', 'Roll and gain'],
        ['seat/1', 'Roll just one'],
      ]) {
        await mira.goto(`${game.home}/${path}`);
        const other = await secondTab(mira);
        // Or the page would bring itself up to date.
        await other.route(game.api, (route) => route.fulfill({ status: 304 }));
        await press(mira, name);
        await expect(mira).toHaveURL(/done=|\/r\//);
        const { length } = await game.log();
        await press(other, name);
        await expect(other.getByRole('alert').first()).toContainText('This page was out of date');
        expect(await game.log()).toHaveLength(length);
        if (!javaScriptEnabled) continue;
        await back(mira);
        await expect(main(mira)).toContainText(USED);
        await expect(button(mira, name)).toHaveCount(0);
        await follow(mira, 'Go on from here');
        await expect(button(mira, name)).toBeVisible();
      }
    });
  });
}
