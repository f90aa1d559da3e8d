import { openCampaign } from '../support/api.ts';
import { expect, expectAccessible, follow, press, takeSeat, test, unfold } from './fixtures.ts';

test('a free roll shows its dice, its odds and its neighbours, and bad notation spends nothing', async ({
  visitor,
  server,
}) => {
  const game = await openCampaign(server.url, { ruleset: 'dice-only' });
  const page = await takeSeat(await visitor(), game.seats[0].url);
  await page.getByLabel('Dice', { exact: true }).fill('2d0 Stealth');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert').first()).toContainText('sides');
  await expect(page.getByLabel('Dice', { exact: true })).toHaveValue('2d0 Stealth');
  await page.getByLabel('Dice', { exact: true }).fill('2D20 kh Stealth');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('img', { name: /dropped/ })).toHaveCount(1);
  await follow(page, /^Details$/);
  await unfold(page, 'The odds');
  await expect(page.getByText(/the chance of \d+ or more is/)).toBeVisible();
  const first = page.url();

  await press(page, /^1d20, with advantage, Stealth$/);
  await follow(page, 'Go to your seat');
  await press(page, /^d6$/);
  await expect(page.locator('#dice .die')).toBeVisible();
  await page.goto(first);
  await expect(page.locator('.seal')).toContainText('Verified. Mira’s roll 1 of 3.');
  await expect(page.getByRole('row')).toHaveText([/Result/, /this roll/, /with advantage.*Stealth/, /d6/]);
  await expectAccessible(page);
});

test('going Back to the dice and tapping again makes a new roll', async ({ visitor, server }) => {
  const game = await openCampaign(server.url, { ruleset: 'dice-only' });
  const page = await takeSeat(await visitor(), game.seats[0].url);
  // A roll's page has a box that leads to the next roll's page.
  const { url } = await game.act(1, { type: 'roll-dice', notation: 'd6' });
  await page.goto(url);
  // Playwright's locators lose track of a page that comes back from the browser's cache.
  const session = await page.context().newCDPSession(page);
  const run = async (expression) =>
    (await session.send('Runtime.evaluate', { expression, userGesture: true })).result.value;
  const arrived = (path) =>
    expect.poll(() => run('document.readyState + location.pathname').catch(String)).toContain(`complete${path}`);
  for (const entries of [3, 4, 5]) {
    await arrived(new URL(url).pathname);
    await run('document.querySelector("[value=d20]").click()');
    await expect.poll(() => run('location.href').catch(() => url)).not.toBe(url);
    await arrived('/r/');
    expect(await game.log()).toHaveLength(entries);
    await run('history.back()');
  }
});

test('the longest names fit the narrowest phone', async ({ visitor, server }) => {
  const long = 'W'.repeat(80);
  const game = await openCampaign(server.url, { name: long, players: [long] });
  const roll = await game.act(1, { type: 'roll-character' });
  await game.act(1, { type: 'choose', character: 1, name: long });
  await game.act(0, { type: 'call-roll', notation: 'd20', label: long });
  const free = await game.act(1, { type: 'roll-dice', notation: 'd20', label: long });
  const page = await visitor({ viewport: { width: 320, height: 640 } });
  for (const invite of [game.dmUrl, game.seats[0].url]) await takeSeat(page, invite);
  const paths = ['', '/seat/1', '/character/1/1', '/desk', '/desk/players', '/desk/settings', '/audit'];
  for (const url of [...paths.map((path) => game.home + path), roll.url, free.url, game.seats[0].url, '/mine']) {
    await page.goto(url);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), url).toBe(320);
  }
});

test('a called roll reaches a watching player, has one try, and its answer reaches the DM', async ({
  visitor,
  server,
}) => {
  const game = await openCampaign(server.url, { ruleset: 'dice-only' });
  const dm = await takeSeat(await visitor(), game.dmUrl);
  const mira = await takeSeat(await visitor(), game.seats[0].url);
  await unfold(dm, 'Call for a roll');
  await dm.getByLabel('What to roll for').fill('Save against poison');
  for (const name of ['Mira', 'Tom']) await dm.getByRole('checkbox', { name }).uncheck();
  await press(dm, 'Call for it');
  await expect(dm.getByRole('alert').first()).toContainText('needs at least one seat');
  for (const name of ['Mira', 'Tom']) await dm.getByRole('checkbox', { name }).check();
  await dm.getByLabel('What to roll for').press('Enter');

  await press(mira, 'Roll 1d20');
  await follow(mira, /^Details$/);
  await expect(mira.locator('.seal')).toContainText('Verified. The DM called for this roll, and it had one try.');
  await expect(dm.locator('#calls').getByRole('row')).toHaveText([/Mira\s*rolled \d+/, /Tom\s*not yet/]);
  await follow(mira, 'Go to your seat');
  await expect(mira.locator('#called')).toBeHidden();
  await expectAccessible(dm);
});

test('the desk follows the log without losing what the DM is typing', async ({ visitor, server }) => {
  const game = await openCampaign(server.url);
  await game.act(1, { type: 'roll-character' });
  const dm = await takeSeat(await visitor(), game.dmUrl);
  await unfold(dm, 'Record deaths');
  await dm.getByLabel('Epitaph').fill('Half a thought');
  await game.act(2, { type: 'roll-character', count: 4 });
  await expect(dm.getByText('Still to roll: Mira.')).toBeVisible();
  await expect(dm.getByLabel('Epitaph')).toHaveValue('Half a thought');
  await dm.getByLabel('Epitaph').clear();
  await unfold(dm, 'Record deaths');
  await expect(dm.getByRole('group', { name: 'Who died', includeHidden: true }).locator('[type=checkbox]')).toHaveCount(
    5,
  );
});

test('the campaign page follows the log while it is watched, and stops asking when hidden or idle', async ({
  visitor,
  server,
}) => {
  const game = await openCampaign(server.url);
  const page = await visitor();
  await page.clock.install();
  await page.goto(game.home);
  // Counted in the page, so that the count is right as soon as the clock has run.
  await page.evaluate(() => {
    const real = window.fetch;
    window.asked = 0;
    window.fetch = (...args) => {
      window.asked++;
      return real(...args);
    };
  });
  const askedIn = async (time) => {
    const before = await page.evaluate('asked');
    await page.clock.runFor(time);
    return (await page.evaluate('asked')) - before;
  };
  const setHidden = (value) =>
    page.evaluate((hidden) => Object.defineProperty(document, 'hidden', { value: hidden, configurable: true }), value);

  expect((await page.waitForResponse(game.api)).status()).toBe(304);
  await game.act(1, { type: 'roll-dice', notation: 'd20' });
  await expect(page.locator('#log')).toContainText('Mira rolled');

  await setHidden(true);
  expect(await askedIn('01:00')).toBe(0);
  await page.clock.runFor('05:00');
  await setHidden(false);
  expect(await askedIn('01:00')).toBe(0);
  await expect(page.getByText('Updates are paused')).toBeVisible();
  const paused = await page.evaluate('asked');
  await page.keyboard.press('Shift');
  await expect.poll(() => page.evaluate('asked')).toBeGreaterThan(paused);
  await expect(page.getByText('Updates are paused')).toBeHidden();

  // An answer that never comes must not pass for no news.
  await page.route(game.api, () => {});
  await expect(async () => {
    await page.clock.runFor('00:30');
    await expect(page.getByText('the site does not answer')).toBeVisible({ timeout: 5000 });
  }).toPass({ timeout: 60_000 });
});

test('a roll is copied for Discord and forums, or handed to the share sheet, and the feed is well-formed', async ({
  visitor,
  server,
}) => {
  const game = await openCampaign(server.url, { players: ['@everyone [b]'] });
  const roll = await game.act(1, { type: 'roll-dice', notation: 'd20', label: '<b>&]]>' });
  const page = await visitor({ permissions: ['clipboard-read', 'clipboard-write'] });
  await page.addInitScript(() => {
    navigator.share = async (shared) => Object.assign(window, { shared });
  });
  await page.goto(roll.url);
  await unfold(page, 'Share this');
  const copied = async (name) => {
    await press(page, name);
    await expect(page.getByRole('button', { name })).toContainText('Copied');
    return page.evaluate(() => navigator.clipboard.readText());
  };
  expect(await copied('the link')).toBe(roll.url);
  expect(await copied('as Markdown')).toContain(`**@\u200beveryone \\[b\\] rolled ${roll.result.total} on d20**`);
  expect(await copied('as BBCode')).toContain(`[url=${roll.url}][b]@\u200beveryone ［b］ rolled`);
  await press(page, 'Share with an app');
  expect(await page.evaluate('shared.url')).toBe(roll.url);

  const summaries = await page.evaluate(async (url) => {
    const feed = new DOMParser().parseFromString(await (await fetch(url)).text(), 'application/xml');
    return [...feed.querySelectorAll('entry > summary, parsererror')].map(({ textContent }) => textContent);
  }, `${game.home}/feed.xml`);
  expect(summaries).toEqual([expect.stringContaining('“<b>&]]>”'), expect.stringContaining('entry 0')]);
});
