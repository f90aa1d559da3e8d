import { readEntry } from '../../src/ledger/entry.ts';
import { openCampaign } from '../support/api.ts';
import { expect, expectAccessible, expectAuditVerified, press, takeSeat, test, unfold } from './fixtures.ts';

const PLAYERS = ['Mira', 'Tom', 'Ada', 'Bo', 'Cy'];
const LONGSWORD = '1d20+5 attack; 1d8+3 damage';
const dice = (page) => page.getByLabel('Dice', { exact: true });
const pasted = (page) => page.evaluate(() => navigator.clipboard.readText());

/** A phone that counts the taps that its pages really get. */
async function phoneOf(visitor, invite) {
  const page = await takeSeat(
    await visitor({ hasTouch: true, permissions: ['clipboard-read', 'clipboard-write'] }),
    invite,
  );
  let taps = 0;
  await page.exposeFunction('tapped', () => taps++);
  await page.addInitScript(() => addEventListener('pointerdown', () => window.tapped()));
  await page.reload();
  return Object.assign(page, {
    async tapsFor(work) {
      taps = 0;
      await work();
      return taps;
    },
  });
}

async function copy(page, name = /^Copy$/) {
  await page.waitForLoadState();
  await press(page, name);
  await expect(page.locator('copy-post button')).toHaveText('Copied');
}

test('five players and a DM play a round of combat on phones, in few taps, and the log verifies', async ({
  visitor,
  server,
}) => {
  test.slow();
  const game = await openCampaign(server.url, { players: PLAYERS, options: { charactersPerPlayer: 1 } });
  for (const { seat } of game.seats) await game.act(seat, { type: 'roll-character' });
  const sheets = await game.characters();
  const dm = await phoneOf(visitor, game.dmUrl);
  const phones = [];
  for (const { url } of game.seats) phones.push(await phoneOf(visitor, url));
  const [mira, ...others] = phones;

  // Saved on another device, before the fight.
  const laptop = await takeSeat(await visitor(), game.seats[0].url);
  await unfold(laptop, 'Save a roll');
  await laptop.getByLabel('It becomes a button').fill('Longsword');
  await laptop.getByLabel('What it rolls').fill(LONGSWORD);
  await press(laptop, /^Save$/);
  await expect(laptop.getByText('saved “Longsword”').first()).toBeVisible();
  await laptop.close();

  await test.step('the DM calls for initiative, and adds goblins', async () => {
    await unfold(dm, 'Call for a roll');
    await dm.getByLabel('Which roll').selectOption('Initiative');
    await press(dm, 'Call for it');
    await dm.getByRole('link', { name: 'Add monsters, sort or copy' }).click();
    await unfold(dm, 'Add monsters');
    await dm.getByLabel('Monster', { exact: true }).fill('Goblin');
    await dm.getByLabel('How many').fill('2');
    await press(dm, 'Roll for them');
    await expect(dm.locator('#board').getByRole('row')).toHaveCount(7);
  });
  const callPage = dm.url().split('?')[0];

  await test.step('each player answers from the call’s link, in one tap, with the sheet’s modifier', async () => {
    for (const [index, phone] of phones.entries()) {
      await phone.goto(callPage);
      const taps = await phone.tapsFor(async () => {
        await press(phone, /^Roll 1d6/);
        await expect(phone.getByRole('heading', { level: 1 })).toContainText(/rolled −?\d on 1d6/);
      });
      expect(taps).toBe(1);
      const { result } = readEntry((await game.log()).at(-1));
      expect(Number(result.notation.replace('1d6', ''))).toBe(sheets[index].modifiers.dex.initiative);
    }
    await expect(dm.locator('#board')).not.toContainText('not yet');
    await dm.getByRole('link', { name: 'Put the lowest first' }).click();
    await dm.waitForURL(/order=low/);
    await copy(dm, 'Copy the list');
    const order = [...(await pasted(dm)).matchAll(/^.+: (−?\d+)(?:, with .+)?$/gm)].map(([, total]) =>
      Number(total.replace('−', '-')),
    );
    expect(order).toHaveLength(7);
    expect(order).toEqual(order.toSorted((a, b) => a - b));
    await expectAccessible(dm);
  });

  await test.step('the DM rolls behind the screen', async () => {
    await dm.goto(`${game.home}/desk`);
    await dice(dm).fill('1d20+2 backstab');
    await dm.getByLabel('Seal it').check();
    await press(dm, /^Roll$/);
    await expect(dm.locator('#dice .result')).toContainText('backstab');
    await expect(dm.getByLabel('Seal it')).toBeChecked();
    await dm.getByRole('link', { name: 'Details' }).click();
    await expect(dm.locator('#sealed')).toContainText('backstab');
    await mira.goto(dm.url());
    await expect(mira.locator('main')).toContainText('1 is still sealed');
    expect(await mira.content()).not.toContain('backstab');
  });
  const sealedTotal = await dm.locator('#sealed .total').innerText();

  await test.step('a saved attack, or the sheet’s, is on the clipboard in two taps', async () => {
    for (const [index, phone] of phones.entries()) {
      await phone.goto(`${game.home}/seat/${index + 1}`);
      const attack =
        phone === mira ? phone.getByRole('button', { name: 'Longsword' }) : phone.locator('[name=_set]').first();
      await expect(attack).toBeInViewport();
      const taps = await phone.tapsFor(async () => {
        await attack.tap();
        await expect(phone.locator('copy-post')).toBeInViewport();
        await copy(phone);
      });
      expect(taps).toBe(2);
      const { id, draws, result } = readEntry((await game.log()).at(-1));
      const text = await pasted(phone);
      expect(text).toContain(`\\[${draws[0].dice[0].faces[0]}\\]`);
      expect(text).toContain(`= ${result.rolls[1].total}\n`);
      expect(text).toContain(`/r/${id}`);
    }
    await expectAccessible(mira);
    await mira.getByRole('link', { name: 'Details' }).click();
    await expect(mira.locator('.seal')).toContainText('Verified');
  });

  await test.step('the DM reveals the sealed roll', async () => {
    await press(dm, 'Reveal it to the table');
    await expect(dm.getByRole('heading', { level: 1 })).toContainText('revealed sealed roll 1');
    await others[0].goto(dm.url());
    await expect(others[0].locator('#outcome .total')).toHaveText(sealedTotal);
    await expect(others[0].locator('.seal')).toContainText(/Verified.*none is still sealed/);
  });

  await expectAuditVerified(mira, game.id);
  expect(await game.verify()).toMatchObject({ status: 'verified', seq: 20 });
});

for (const javaScriptEnabled of [true, false]) {
  test(`a line with two readings offers both and rolls nothing, with JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, async ({
    visitor,
    server,
  }) => {
    const game = await openCampaign(server.url, { ruleset: 'dice-only' });
    const page = await takeSeat(await visitor({ javaScriptEnabled }), game.seats[0].url);
    const readings = page.locator('[name=_reading]');
    if (javaScriptEnabled) {
      await dice(page).fill('1d20+5 adv to hit');
      await expect(page.locator('.reading').first()).toContainText(/highest.*“to hit”/);
    }
    await dice(page).fill('1d6x6 gold');
    if (javaScriptEnabled) await expect(readings).toHaveCount(2);
    await page.keyboard.press('Enter');
    await expect(readings).toHaveCount(2);
    expect(await game.log()).toHaveLength(1);
    await readings.filter({ hasText: 'another die' }).click();
    await expect(page.locator('.die').first()).toBeVisible();
    expect(readEntry((await game.log())[1]).action).toEqual({ type: 'roll-dice', notation: '1d6!', label: 'gold' });
  });
}

test('Copy works where there is no clipboard API, as on plain HTTP, and keeps to the format last used', async ({
  visitor,
  server,
}) => {
  const game = await openCampaign(server.url, { ruleset: 'dice-only' });
  const page = await takeSeat(await visitor(), game.seats[0].url);
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await press(page, /^d20$/);
  await page.getByLabel('Format to copy').selectOption('For forums');
  await copy(page);
  await press(page, /^d6$/);
  await expect(page.getByRole('img', { name: /^d6/ })).toBeVisible();
  await copy(page);
  await dice(page).press('ControlOrMeta+V');
  await expect(dice(page)).toHaveValue(/^\[url=.+rolled \d on 1?d6/);
});

test('a seat marks what is new since its last visit, in the reader’s time, and says when it is cut off', async ({
  visitor,
  server,
}) => {
  const game = await openCampaign(server.url, { ruleset: 'dice-only' });
  const page = await takeSeat(await visitor({ timezoneId: 'Asia/Kathmandu', locale: 'en-GB' }), game.seats[0].url);
  await page.waitForLoadState();
  const marks = page.locator('#lately .tag:visible');
  await expect(marks).toHaveCount(0);
  await page.goto('/mine');
  for (const seat of [2, 2, 2, 2, 0, 0, 0]) await game.act(seat, { type: 'roll-dice', notation: 'd6' });
  const { at } = await game.act(1, { type: 'roll-dice', notation: 'd6' });
  await page.goto(`${game.home}/seat/1`);
  await expect(page.locator('#news')).toHaveText('7 new ↓');
  await expect(marks).toHaveCount(7);
  const kathmandu = new Date(Date.parse(at) + 345 * 60_000).toISOString().slice(11, 16);
  await expect(page.locator('#lately time').first()).toContainText(kathmandu);
  await page.reload();
  await expect(marks).toHaveCount(0);

  await page.context().setOffline(true);
  await expect(page.locator('live-log')).toContainText('Not up to date');
  await page.context().setOffline(false);
  await game.act(2, { type: 'roll-dice', notation: 'd6' });
  await expect(marks).toHaveCount(1);
  await expect(page.locator('live-log')).toBeEmpty();
});
