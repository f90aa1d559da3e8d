import { nanoid } from 'nanoid';
import { writeEntry } from '../../src/ledger/write.ts';
import { defaultOptions } from '../../src/registries/options.ts';
import { OPEN_CAMPAIGN, planOpening } from '../../src/rules/campaign/open.ts';
import { NEWEST_VERSION } from '../../src/rules/format.ts';
import { adnd2eHouse } from '../../src/rules/rulesets/adnd2e-house/index.ts';
import { keyMaker } from '../../src/server/invites.ts';
import { joinPath } from '../../src/server/paths.ts';
import { openSite } from '../../src/server/site.ts';
import { postJson } from '../support/api.ts';
import { startServer, WORKED } from '../support/server.ts';
import {
  test as base,
  expect,
  expectAccessible,
  expectAuditVerified,
  follow,
  press,
  printedPages,
  takeSeat,
  unfold,
} from './fixtures.ts';

const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startServer({ ROLLBOOK_SECRET: WORKED.secret });
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
});

// Dice follow from the secret and the campaign's id. Under the test secret, each of these gives seat 1 a second
// character that can be dual-class, and a first whose wild talent test goes as named.
const ILL_EFFECT = 'house-rules-000001363';
const WILD_TALENT = 'house-rules-000000594';

/** No request can choose an id, so entry 0 goes straight into the database. Gives the DM's link and Mira's. */
async function openWithId(server, campaign, options = {}) {
  const site = await openSite({ ROLLBOOK_SECRET: WORKED.secret, ROLLBOOK_DATA: server.data });
  const keys = site.keyring.current;
  const action = {
    type: OPEN_CAMPAIGN,
    name: 'The Sunless Mill',
    ruleset: { id: adnd2eHouse.id, version: adnd2eHouse.version },
    players: ['Mira', 'Tom'],
    options: { ...defaultOptions(adnd2eHouse), replacements: 'each-death', ...options },
    keys: keys.pair(),
    expires: null,
  };
  const keyFor = keyMaker(keys, campaign, nanoid());
  const plan = planOpening(campaign, adnd2eHouse, action, NEWEST_VERSION);
  await site.logs.append(
    await writeEntry(keys, null, { campaign, id: nanoid(), by: 0, request: null, action, plan, keyFor }),
  );
  await site.database.close();
  return [0, 1].map((seat) => joinPath(campaign, keyFor(seat, 1)));
}

async function actAsDm(server, dmLink, action) {
  const [id, key] = dmLink.split('/').slice(-2);
  const { status } = await postJson(`${server.url}/api/campaigns/${id}/actions`, action, {
    Authorization: `Bearer ${key}`,
  });
  expect(status).toBe(201);
}

const field = (page, name) => page.getByRole('textbox', { name });
const menu = (page, name) => page.getByRole('combobox', { name });
const die = (page, pool, position) =>
  page
    .getByRole('group', { name: `Pool ${pool}` })
    .getByRole('checkbox')
    .nth(position);
const sheet = (page) => page.locator('article.sheet');

async function expectOnePage(page) {
  expect([await printedPages(page, 'A4'), await printedPages(page, 'Letter')]).toEqual([1, 1]);
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
}

async function prepareParty(dm, check) {
  await follow(dm, /^Party$/);
  const party = `${dm.url().replace(/\/desk.*/, '')}/desk/rules`;
  await follow(dm, 'Bring a character');
  await field(dm, 'Name').fill('Brannoc');
  await field(dm, 'Level').first().fill('seven');
  await press(dm, 'Add to the party');
  await expect(dm.getByRole('alert').first()).toContainText('whole number from 0 to 40');
  await expect(field(dm, 'Name')).toHaveValue('Brannoc');
  await check(dm);
  await field(dm, 'Level').first().fill('7');
  await field(dm, 'STR').fill('18/76');
  await press(dm, 'Add to the party');
  await dm.goto(party);
  await expect(dm.locator('.boxes')).toContainText(/Level 7\s*Matches Brannoc.*Level 6\s*One below Brannoc/s);
  await field(dm, /^Magic items/).fill('2');
  await press(dm, 'Save the presets');
  await press(dm, 'Mark Tom as a veteran');
  await expect(dm.getByRole('status')).toContainText('The DM marked Tom as having had a first character');
}

async function arrangeFor(page, race, first, second) {
  await menu(page, 'arrange them for').selectOption(first);
  await unfold(page, 'With a race');
  await menu(page, 'Race').selectOption(race);
  await menu(page, 'Second class').selectOption(second);
  await press(page, 'Arrange');
}

async function makeFirst(mira, check) {
  await press(mira, 'Roll a character');
  await follow(mira, /^Next:/);
  await expect(mira.getByRole('heading', { name: 'Place your scores' })).toBeInViewport();
  await check(mira);
  await press(mira, 'Next');
  await follow(mira, 'Half-elf');
  await check(mira);
  await follow(mira, /^Fighter\/mage$/);
  await field(mira, 'Name').fill('Ilse '.repeat(20));
  await menu(mira, 'Alignment').selectOption('Chaotic good');
  await press(mira, 'Preview the sheet');
  await expect(mira.getByRole('alert').first()).toContainText('at most 80 characters');
  await expect(menu(mira, 'Alignment')).toHaveValue('CG');
  await check(mira);
  await field(mira, 'Name').fill('Ilse Thorn');
  await press(mira, 'Preview the sheet');
  await expect(mira.locator('#next')).toContainText('Ilse Thorn: level 4/3 half-elf fighter/mage');
  await check(mira);
  await press(mira, /^Confirm$/);

  await follow(mira, 'Change my choices');
  await press(mira, 'Next');
  await follow(mira, /^Fighter\/mage$/);
  await menu(mira, 'Levels').selectOption('Fighter 3/mage 4');
  await press(mira, 'Preview the sheet');
  await press(mira, /^Confirm$/);
  await expect(mira.locator('#next')).toContainText('3d10 (fighter) and 4d4 (mage)');
  await check(mira);
  await press(mira, 'Roll hit points and gold');
  await follow(mira, /^Next:/);
  await expect(mira.locator('#next')).toContainText(/Chance of a talent\s*[12]%\s*Risk of harm\s*2\.65%/);
  await check(mira);
  await press(mira, 'Take the test');
  await follow(mira, /^Next:/);
  await check(mira);
  await press(mira, 'Roll a magic item');
}

async function writeIn(dm, item, name) {
  await field(dm, `knows of item ${item}`).fill(name);
  await press(dm, `Write in item ${item}`);
}

async function ruleOutItem(dm, check) {
  await dm.getByLabel('the player rolls again').check();
  await press(dm, 'Rule on the item');
  await expect(dm.getByRole('alert').first()).toContainText('Give a reason');
  await check(dm);
  await field(dm, /^Why Needed/).fill('No use to a mage');
  await press(dm, 'Rule on the item');
}

async function makeLater(mira, check) {
  await press(mira, 'Roll a character');
  await follow(mira, /^Next:/);
  await arrangeFor(mira, 'Human', 'Fighter', 'Thief');
  await expect(mira.locator('#next')).toContainText('Arranged for a human fighter turned thief');
  await press(mira, 'Next');
  await check(mira);
  await follow(mira, 'Fighter turned thief');
  await field(mira, 'Name').fill('Corvin');
  await menu(mira, 'Alignment').selectOption('True neutral');
  await press(mira, 'Preview the sheet');
  await press(mira, /^Confirm$/);
  await press(mira, 'Roll hit points and gold');
  await expect(sheet(mira)).toContainText(/Thief XP: 5,000 \+ \(\d+ − 10\)% of 5,000 = /);
  await follow(mira, /^Next:/);
  await press(mira, 'Decline');
  await expect(mira.locator('#next')).toContainText('Corvin needs 2 magic items picked');
}

const GAMES = [
  {
    id: ILL_EFFECT,
    javaScriptEnabled: true,
    async ruleOnTalent(dm) {
      await dm.getByLabel('Apply it: INT falls').check();
      await press(dm, 'Rule on the ill effect');
    },
    talent: /INT falls by \d: applied/,
  },
  {
    id: WILD_TALENT,
    javaScriptEnabled: false,
    async ruleOnTalent(dm) {
      await field(dm, 'Power').fill('Hears through stone');
      await press(dm, 'Write in the power');
    },
    talent: /Hears through stone/,
  },
];

for (const { id, javaScriptEnabled, ruleOnTalent, talent } of GAMES) {
  test(`a first and a later character, from invite to paper, with JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, async ({
    server,
    visitor,
  }) => {
    const check = async (page) => javaScriptEnabled && expectAccessible(page);
    const [dmLink, invite] = await openWithId(server, id);
    const dm = await takeSeat(await visitor({ javaScriptEnabled }), dmLink);
    const mira = await takeSeat(await visitor({ javaScriptEnabled }), invite);
    const desk = `/c/${id}/desk`;
    await dm.goto(desk);
    await prepareParty(dm, check);

    await makeFirst(mira, check);
    await follow(mira, /^Ilse Thorn$/);
    await unfold(mira, 'Ask the DM if it suits');
    await press(mira, 'Ask the DM');
    await dm.goto(desk);
    await follow(dm, 'asks whether its rolled item suits');
    await ruleOutItem(dm, check);
    await ruleOnTalent(dm);
    await mira.reload();
    await expect(mira.getByRole('list', { name: 'Item rolls' })).toContainText('unsuitable: “No use to a mage”');
    await press(mira, 'Roll a magic item');
    await dm.reload();
    await writeIn(dm, 1, 'A warm copper ring');
    await writeIn(dm, 2, 'Long sword +1');
    await unfold(dm, 'Starting XP');
    await field(dm, 'Starting XP').fill('4,500');
    await menu(dm, /^For/).selectOption('Fighter');
    await press(dm, 'Set the XP');
    await expect(dm.locator('#rulings')).toContainText('Nothing waits on you here');

    await follow(mira, /^Ilse Thorn$/);
    await check(mira);
    await follow(mira, 'Print the sheet');
    for (const text of [talent, /Fighter XP\s*4,500/, 'Item roll 2', 'Long sword +1', 'resists sleep and charm 30%']) {
      await expect(sheet(mira)).toContainText(text);
    }
    await check(mira);
    await expectOnePage(mira);
    await mira.goto(`/c/${id}/character/1/1`);
    await mira.getByLabel('Show where each figure came from').check();
    await follow(mira, /^Roll$/);
    await expect(mira.getByRole('heading', { level: 1 })).toContainText(/rolled .*hit points/);

    await unfold(dm, 'Record a death');
    await press(dm, 'Record the death');
    await mira.goto(`/c/${id}/seat/1`);
    await makeLater(mira, check);
    await dm.goto(desk);
    await follow(dm, 'needs 2 magic items picked');
    await writeIn(dm, 1, 'Dagger +1');
    await writeIn(dm, 2, 'Boots that make no sound');
    await follow(mira, 'Print the sheet');
    await expect(sheet(mira)).toContainText(/Level 2\/4 human fighter turned thief.*Boots that make no sound/s);
    await expectOnePage(mira);
    await unfold(dm, 'Change a score');
    await menu(dm, 'What changes').selectOption('Thief level');
    await field(dm, /^To$/).fill('5');
    await field(dm, 'Why').first().fill('A boon');
    await press(dm, 'Change it');
    await expect(sheet(dm)).toContainText('Level 2/5');
    await mira.goto(`/c/${id}/character/1/2`);
    await unfold(mira, 'Rename');
    await field(mira, 'Name').fill('Corvin the Quiet');
    await press(mira, 'Rename');
    await expect(sheet(mira)).toContainText('Corvin the Quiet');

    await expectAuditVerified(await visitor(), id);
  });
}

/** A server of its own lets a known id be used again. */
async function placingScores(page, options) {
  const server = await startServer({ ROLLBOOK_SECRET: WORKED.secret });
  const [dmLink, invite] = await openWithId(server, WILD_TALENT, options);
  await takeSeat(page, server.url + invite);
  await press(page, 'Roll a character');
  await follow(page, /^Next:/);
  return { ...server, dmLink };
}

// The pools' best scores are 15, 12, 12, 16, 14, 14 and 9. The first is 2 1 4 6 1 3 5 2 2.
test('races and classes light up as dice are picked and scores are moved, by keyboard too', async ({ visitor }) => {
  const page = await visitor();
  const server = await placingScores(page);
  const light = (name) => page.locator(`[data-eligibility="${name}"]`);
  await expect(light('illusionist')).toContainText('Open');
  await menu(page, 'Pool 4').selectOption('WIS');
  await expect(menu(page, 'Pool 3')).toHaveValue('dex');
  await expect(light('illusionist')).toContainText('Needs DEX 16');
  await expect(light('diviner')).toContainText('Open');
  await die(page, 1, 1).press('Space');
  await expect(page.locator('[data-score]').first()).toHaveText('12');
  await die(page, 1, 3).press('Space');
  await expect(page.locator('[data-outlook]')).toHaveText('Pick exactly three of the 9 dice in pool 1.');
  await die(page, 1, 4).press('Space');
  await expect(light('dwarf')).toContainText('Needs STR 8');
  await expect(light('fighter')).toContainText('Needs STR 9');
  await menu(page, 'arrange them for').selectOption('Paladin');
  await press(page, 'Arrange');
  await expect(page.getByRole('alert')).toHaveText('No pick of these dice makes a paladin.');
  await menu(page, 'arrange them for').selectOption('Ranger');
  await press(page, 'Arrange');
  await expect(light('ranger')).toContainText('Open');
  await server.stop();
});

test('without JavaScript, a slip in placing the scores is named and the picks are kept', async ({ visitor }) => {
  const page = await visitor({ javaScriptEnabled: false });
  const server = await placingScores(page, { seventhScore: 'comeliness' });
  await die(page, 1, 1).check();
  await menu(page, 'Pool 2').selectOption('COM');
  await press(page, 'Next');
  await expect(page.getByRole('alert').first()).toContainText('None goes to INT');
  await menu(page, 'Pool 7').selectOption('INT');
  await press(page, 'Next');
  await expect(page.getByRole('alert').first()).toContainText('Pick exactly three of the 9 dice in pool 1');
  await die(page, 1, 3).uncheck();
  await press(page, 'Update');
  await expect(page.locator('[data-score]').first()).toHaveText('10');
  await server.stop();
});

test('the DM builds a dual class for an absent player, and splits its experience', async ({ visitor }) => {
  const server = await startServer({ ROLLBOOK_SECRET: WORKED.secret });
  const [dmLink] = await openWithId(server, WILD_TALENT, {
    sharing: 'experience',
    startingLevel: 7,
    charactersPerPlayer: 2,
  });
  const dm = await takeSeat(await visitor(), server.url + dmLink);
  await actAsDm(server, dmLink, { type: 'roll-character', seat: 1, count: 2 });
  await dm.goto(`${server.url}/c/${WILD_TALENT}/character/1/2`);
  await expectAccessible(dm);
  await unfold(dm, 'Act for Mira');
  await arrangeFor(dm, 'Human', 'Fighter', 'Thief');
  await press(dm, 'Next');
  await follow(dm, 'Fighter turned thief');
  await field(dm, 'Name').fill('Corvin');
  await menu(dm, 'Alignment').selectOption('True neutral');
  await field(dm, 'XP as a fighter').fill('1,999');
  await press(dm, 'Preview the sheet');
  await expect(dm.getByRole('alert').first()).toContainText('The old class must take from 2,000 to');
  await field(dm, 'XP as a fighter').fill('4,000');
  await press(dm, 'Preview the sheet');
  await press(dm, /^Confirm$/);
  await expect(dm.getByRole('status').first()).toContainText(/fighter turned thief of level 3\/7 .*on behalf of Mira/);
  await server.stop();
});

test('starting levels follow the party list as the DM changes it', async ({ visitor }) => {
  const server = await startServer({ ROLLBOOK_SECRET: WORKED.secret });
  const [dmLink] = await openWithId(server, WILD_TALENT);
  const dm = await takeSeat(await visitor(), server.url + dmLink);
  await dm.goto(`${server.url}/c/${WILD_TALENT}/desk`);
  await prepareParty(dm, expectAccessible);
  const party = dm.url().split('?')[0];
  const correct = () => dm.goto(`${server.url}/c/${WILD_TALENT}/bring?member=1`);
  await correct();
  await expect(field(dm, 'STR')).toHaveValue('18/76');
  await actAsDm(server, dmLink, { type: 'award-xp', xp: 100_000 });
  await actAsDm(server, dmLink, { type: 'gain-level', seat: 0, character: 1001 });
  await field(dm, 'STR').fill('');
  await press(dm, 'Save changes');
  await expect(dm.getByRole('alert').first()).toContainText('reached fighter level 8');
  await expect(field(dm, 'Level').first()).toHaveValue('8');
  await press(dm, 'Save changes');
  await expect(sheet(dm)).not.toContainText('18/76');
  await dm.goto(party);
  await expect(dm.locator('.boxes')).toContainText(/Level 8\s*Matches Brannoc.*Level 7\s*One below Brannoc/s);
  await correct();
  await press(dm, 'Take off the list');
  await dm.goto(party);
  await expect(dm.locator('.boxes')).toContainText('Level 1');
  await server.stop();
});

test('a triple-class elf of high level, with eight items, prints on one page', async ({ visitor }) => {
  const page = await visitor();
  const server = await placingScores(page, { startingLevel: 12, sharing: 'experience', seventhScore: 'comeliness' });
  await press(page, 'Next');
  await follow(page, /^Elf$/);
  await follow(page, 'Fighter/mage/thief');
  await field(page, 'Name').fill('Aelindra of the Seven Silent Fords');
  await menu(page, 'Alignment').selectOption('Chaotic good');
  await press(page, 'Preview the sheet');
  await press(page, /^Confirm$/);
  for (const step of ['Roll hit points and gold', 'Take the test']) {
    await press(page, step);
    await follow(page, /^Next:/);
  }
  await press(page, 'Roll a magic item');
  const dm = await takeSeat(await visitor(), server.url + server.dmLink);
  await dm.goto(`${server.url}/c/${WILD_TALENT}/character/1/1`);
  await field(dm, /^Magic items/).fill('8');
  await press(dm, 'Set the number');
  await expect(dm.locator('#rulings')).toContainText('Number of magic items: 8');
  const rule = (action) => actAsDm(server, server.dmLink, { ...action, seat: 1, character: 1 });
  for (let item = 1; item <= 8; item++)
    await rule({ type: 'name-item', item, name: 'A wand of blackened rowan, with 14 charges' });
  await page.goto(`${server.url}/c/${WILD_TALENT}/print/sheets`);
  await expect(sheet(page)).toContainText(/Level 9\/10\/11 elf.*Item 8/s);
  await expectOnePage(page);
  await server.stop();
});

test('the rules page works out a wild talent and both ways of sharing', async ({ visitor }) => {
  const page = await visitor();
  await page.goto('/rules/adnd2e-house');
  const [talent, sharing] = [page.locator('#talent'), page.locator('#sharing')];
  await menu(talent, 'Race').selectOption('Human');
  await menu(talent, 'Class').selectOption('Thief');
  await menu(talent, 'Level').selectOption('9');
  await expect(talent).toContainText('1 (base) + 2 (WIS 17) + 1 (CON 16) + 2 (level 9) = 6%');
  await menu(sharing, 'Lowest level').selectOption('9');
  await menu(sharing, 'Third class').selectOption('Thief');
  await expect(sharing).toContainText(/Fighter 3\/mage 3\/thief 3.*Fighter 7\/mage 7\/thief 8.*238,500 XP behind/s);
  await menu(sharing, 'race').selectOption('Dwarf');
  await expect(sharing).toContainText('A dwarf cannot be a mage.');
  await expectAccessible(page);
});

test('the rules page gives the odds and worked examples without JavaScript', async ({ visitor }) => {
  const page = await visitor({ javaScriptEnabled: false });
  await page.goto('/rules/adnd2e-house');
  await expect(page.locator('#odds figure')).toHaveCount(7);
  await expect(page.locator('#odds')).toContainText('4d6 averages 12.2 Chance of 18: 1.62%');
  await expect(page.locator('#talent')).toContainText(/A level 3 dwarf cleric\s*2%/);
  await expect(page.locator('#sharing')).toContainText(/Fighter 4\/mage 3.*Fighter 6\/mage 5.*51,000 XP behind/s);
  await expect(page.getByRole('combobox')).toHaveCount(0);
});
