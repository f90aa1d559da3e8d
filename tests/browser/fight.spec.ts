import { readEntry } from '../../src/ledger/entry.ts';
import { openCampaign } from '../support/api.ts';
import { expect, expectAccessible, follow, press, test } from './fixtures.ts';

/** A phone that counts its taps and its page loads. */
async function phoneAt(visitor, game, seat, path) {
  const page = await visitor({ hasTouch: true, permissions: ['clipboard-read', 'clipboard-write'] });
  await page
    .context()
    .addCookies([{ name: `rb.${game.id}.${seat}`, value: game.keys[seat], url: new URL(game.home).origin }]);
  await page.goto(game.home + path);
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener('pointerdown', () => window.taps++);
  });
  let lastTap = 0;
  return Object.assign(page, {
    /** Null once another page has loaded. */
    taps: () => page.evaluate('window.taps ?? null'),
    /** As when its owner picks it up. */
    look: () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
    async send(button) {
      // Or it could be the second half of a double tap.
      await page.waitForTimeout(Math.max(0, lastTap + 450 - Date.now()));
      const answered = page.waitForResponse(/done=/);
      await (button.tap ? button : page.getByRole('button', { name: button })).tap();
      lastTap = Date.now();
      await answered;
      await expect(page.locator('[data-sent]')).toHaveCount(0);
    },
    unfold: (text) => page.locator('summary:visible', { hasText: text }).first().tap(),
  });
}

const lastEntry = async (game) => readEntry((await game.log()).at(-1));

test('four players and a DM fight four goblins for three rounds, with no page load', async ({ visitor, server }) => {
  test.slow();
  const players = ['Mira', 'Tom', 'Ada', 'Bo'];
  const game = await openCampaign(server.url, { players, options: { charactersPerPlayer: 1 } });
  const phones = new Map();
  for (const { seat } of game.seats) {
    await game.act(seat, { type: 'roll-character' });
    await game.act(seat, {
      type: 'write-sheet',
      character: 1,
      rolls: [{ name: 'Glaive', dice: '1d20+1', damage: '1d6' }],
    });
    phones.set(`character/${seat}/1`, await phoneAt(visitor, game, seat, `/seat/${seat}`));
  }
  const [mira] = phones.values();
  const dm = await phoneAt(visitor, game, 0, '/desk');

  await dm.unfold('Start a fight');
  await dm.send('Call for initiative');
  await expect(dm.locator('#fight-list')).toBeInViewport();
  await dm.unfold('Add monsters');
  const adding = dm.locator('#fight-monsters');
  for (const [label, text] of Object.entries({
    Monsters: '4 goblins',
    'Hit points': '977',
    Attack: 'Scimitar',
    Damage: '1d6',
  }))
    await adding.getByRole('textbox', { name: label, exact: true }).fill(text);
  await dm.send('Add them');
  for (const phone of phones.values()) {
    await phone.look();
    await phone.send(/^Roll 1d6/);
    await expect(phone.locator('#called .die')).toHaveCount(1);
  }
  await dm.send('First turn');

  const spent = async (phone, work) => {
    const before = await phone.taps();
    await work();
    return (await phone.taps()) - before;
  };
  const apply = (fighter) => dm.send(dm.locator(`button[value="${fighter}"]`));
  for (let turn = await lastEntry(game); turn.result.round <= 3; turn = await lastEntry(game)) {
    const phone = phones.get(turn.result.fighter);
    if (phone) {
      expect(await spent(phone, () => phone.send(/^Glaive$/))).toBe(1);
      await expect(phone.locator('#dice .result copy-post')).toBeInViewport();
      const { result } = await lastEntry(game);
      await dm.look();
      await expect(dm.locator('.offers label').first()).toContainText(`${result.name}`);
      await expect(dm.locator('.offers label').first()).toContainText(`${result.rolls[0].total} to hit`);
      await phone.send('End my turn');
    } else {
      const taps = await spent(dm, async () => {
        await dm.send('Scimitar');
        const damage = await dm.locator('#fight-attacks .total').last().innerText();
        await dm.getByLabel('Half').tap();
        await apply('character/1/1');
        expect((await lastEntry(game)).action.damage).toBe(Math.floor(Number(damage.replace('=', '')) / 2));
      });
      expect(taps).toBe(3);
      await dm.send('Next turn');
    }
  }

  await test.step('damage is applied in a tap, and undone', async () => {
    await mira.send(/^Glaive$/);
    const { total } = (await lastEntry(game)).result.rolls[1];
    await dm.look();
    await expect(dm.locator('.offers label').first()).toContainText('Glaive');
    await expect(dm.locator('.offers b').first()).toHaveText(String(total));
    await apply('monster/1');
    await expect(dm.locator('#fight-list')).toContainText(`${977 - total} of 977 hp`);
    await mira.look();
    await expect(mira.locator('#fight-order')).toContainText(`has taken ${total}`);
    expect(await mira.locator('main').textContent()).not.toMatch(/977|Scimitar/);
    await dm.send(/^Undo/);
    await expect(dm.locator('#fight-list').getByText('977 of 977 hp')).toHaveCount(4);
    for (const page of [dm, mira]) await expectAccessible(page);
  });

  await test.step('on a short phone, an attack, its damage and its target are on the screen together', async () => {
    await dm.setViewportSize({ width: 375, height: 553 });
    await dm.locator('#fight').evaluate((fight) => fight.scrollIntoView());
    await dm.send('Scimitar');
    const targets = await dm.getByRole('button', { name: /^Apply to/ }).all();
    for (const each of [...targets, dm.locator('.offers label').first(), dm.getByRole('button', { name: 'Scimitar' })])
      await expect(each).toBeInViewport({ ratio: 1 });
  });

  await test.step('the order and a round are copied, and pass the check of a thread', async () => {
    await dm.unfold('Copy for a forum');
    let text = '';
    for (const what of ['the order', 'round 3']) {
      await dm.getByLabel(`Format to copy ${what} in`).selectOption('For forums');
      await press(dm, `Copy ${what}`);
      text += `${await dm.evaluate(() => navigator.clipboard.readText())}\n\n`;
    }
    await dm.unfold('End the fight');
    await dm.send('End it now');
    await expect(dm.locator('#fight')).toBeHidden();
    const checked = await fetch(`${game.api}/check`, { method: 'POST', body: JSON.stringify({ text }) });
    const verdicts = (await checked.json()).links.map(({ quoted }) => quoted);
    // The order, four attacks by players and four blows by goblins.
    expect(verdicts).toEqual(Array(9).fill(true));
  });

  for (const page of [dm, ...phones.values()]) expect(await page.taps()).toBeGreaterThan(0);
  expect(await game.verify()).toMatchObject({ status: 'verified' });
});

test('a double tap and a lost answer each give one roll, and the button stays where it was', async ({
  visitor,
  server,
}) => {
  const game = await openCampaign(server.url, { ruleset: 'dice-only' });
  await game.act(0, { type: 'call-roll', notation: '1d20', label: 'Luck' });
  const page = await phoneAt(visitor, game, 1, '/seat/1');
  const d20 = page.getByRole('button', { name: /^d20$/ });
  const place = await d20.boundingBox();
  await game.act(0, { type: 'close-call', call: 1 });
  await d20.dblclick({ delay: 60 });
  await expect(page.locator('#dice .die')).toHaveCount(1);
  await expect(page.locator('#called')).toBeHidden();
  expect((await d20.boundingBox()).y).toBeCloseTo(place.y, 0);

  const lose = async (route) => {
    await route.fetch({ maxRedirects: 0 });
    await route.abort();
  };
  await page.route('**/actions', lose, { times: 1 });
  await page.send(/^d6$/);
  expect((await game.log()).map((jws) => readEntry(jws).action.notation).slice(3)).toEqual(['1d20', '1d6']);

  await game.act(0, { type: 'close-seat', seat: 1 });
  await page.look();
  await expect(page.locator('#dice')).toBeHidden();
});

for (const javaScriptEnabled of [true, false]) {
  test(`Back after a refused form shows its page, with JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, async ({
    visitor,
  }) => {
    const page = await visitor({ javaScriptEnabled });
    await page.goto('/new');
    await page.getByLabel('Campaign name').fill('The Mill');
    await page.getByLabel('One on each line').fill('Ada, Ada');
    await press(page, 'Open the campaign');
    await expect(page.getByRole('alert').first()).toContainText('Two seats');
    await follow(page, 'My games');
    await page.waitForURL(/mine/);
    await page.goBack({ waitUntil: 'commit' });
    await expect(page).toHaveTitle(/Open a campaign/);
  });
}
