import { readFileSync } from 'node:fs';
import { GAMES, SCORES_ONLY } from '../../src/features/recipes/presets/index.ts';
import { openCampaign } from '../support/api.ts';
import {
  DESKTOP,
  expect,
  expectAccessible,
  expectAuditVerified,
  follow,
  press,
  takeSeat,
  test,
  unfold,
} from './fixtures.ts';

const SIX = ['Strength', 'Dexterity', 'Constitution', 'Intelligence', 'Wisdom', 'Charisma'];

async function addStep(page, title) {
  const before = await page.locator('.step').count();
  if (before > 0) await unfold(page, 'Add a step');
  await press(page, title);
  await expect(page.locator('.step')).toHaveCount(before + 1);
  return page.locator('.step').last();
}

const tap = (page, row, name) =>
  page.getByRole('group', { name: row, exact: true }).getByRole('radio', { name }).first().check();

test('a DM builds “reroll one, swap two” from nothing, two players follow it, and the log verifies', async ({
  visitor,
  server,
}) => {
  const dm = await visitor();
  await dm.goto('/new');
  await dm.getByLabel('Campaign name').fill('The Salt Stair');
  await dm.locator('[name=players]').fill('Mira\nTom');
  await press(dm, 'Write my own');
  await (await addStep(dm, 'Roll scores 3d6')).getByLabel('With commas between them').fill(SIX.join(', '));
  await addStep(dm, 'Roll one score again');
  await addStep(dm, 'Swap two scores');
  await expect(dm.locator('#beside')).toContainText('You may roll one score again (3d6), and keep the better.');
  await expect(dm.locator('#beside')).toContainText('3 to 18, average 10.5');
  await expectAccessible(dm);
  await press(dm, 'Use this recipe');
  await expect(dm.getByLabel('Campaign name')).toHaveValue('The Salt Stair');
  await press(dm, 'Open the campaign');
  await dm.getByLabel('I have saved my DM link').check();
  await press(dm, 'Go on to the invites');
  const [, id] = /\/c\/(\w+)/.exec(dm.url());
  await dm.goto(`/c/${id}/print/slips`);
  const invites = await dm.locator('article code').allTextContents();
  const scoresOf = async (seat) => {
    const { values } = await (await fetch(`${server.url}/c/${id}/character/${seat}/1/sheet.json`)).json();
    return SIX.map((name) => values[name]);
  };

  const mira = await takeSeat(await visitor(), invites[0]);
  await press(mira, 'Roll a character');
  await follow(mira, 'Next:');
  const rolled = await scoresOf(1);
  await tap(mira, 'Roll again', 'Wisdom');
  await expect(mira.locator('#outcome-first')).toContainText('The dice are thrown for Wisdom');
  await expectAccessible(mira);
  await press(mira, 'Confirm and roll');
  await follow(mira, 'Next:');
  const bettered = await scoresOf(1);
  expect(bettered.toSpliced(4, 1)).toEqual(rolled.toSpliced(4, 1));
  expect(bettered[4]).toBeGreaterThanOrEqual(rolled[4]);
  await tap(mira, 'Swap', 'Strength');
  await tap(mira, 'With', 'Charisma');
  await press(mira, 'Confirm');
  await expect(mira.locator('recipe-choice')).toHaveCount(0);
  expect(await scoresOf(1)).toEqual(bettered.with(0, bettered[5]).with(5, bettered[0]));

  const tom = await takeSeat(await visitor({ javaScriptEnabled: false }), invites[1]);
  await press(tom, 'Roll a character');
  await follow(tom, 'Next:');
  const toms = await scoresOf(2);
  await press(tom, 'Pass');
  await tap(tom, 'Swap', 'Strength');
  await tap(tom, 'With', 'Dexterity');
  await press(tom, 'See the outcome');
  await press(tom, 'Confirm');
  await expect(tom.locator('recipe-choice')).toHaveCount(0);
  expect(await scoresOf(2)).toEqual(toms.with(0, toms[1]).with(1, toms[0]));
  await expectAuditVerified(dm, id);
});

test('the editor keeps unfinished work, and a recipe can be downloaded and loaded', async ({ visitor }) => {
  const dm = await visitor({ viewport: DESKTOP });
  await dm.goto('/recipe?from=bx');
  await unfold(dm, '1. Roll scores');
  const step = dm.locator('.step').first();
  await step.getByLabel('The whole set is rolled again').selectOption('must');
  await step.getByRole('group', { name: 'It is too poor if' }).getByRole('button', { name: 'Add a test' }).click();
  await step.getByLabel(/^\s*What/).selectOption('total');
  await step.getByLabel(/^\s*Test/).selectOption('<');
  await step.getByLabel(/^\s*Number/).fill('sevnty');
  await expect(dm.locator('#standing')).toContainText('Step 1: Nothing is called “sevnty”');
  await dm.reload();
  await expect(step.getByLabel(/^\s*Number/)).toHaveValue('sevnty');
  await step.getByLabel(/^\s*Number/).fill('70');
  await expectAccessible(dm);
  await expect(dm.locator('#beside')).toContainText('of sets are rolled again');
  await unfold(dm, 'load or download');
  const [download] = await Promise.all([dm.waitForEvent('download'), press(dm, 'Download this recipe')]);
  const buffer = readFileSync(await download.path());

  const other = await visitor({ javaScriptEnabled: false });
  await other.goto('/recipe');
  await unfold(other, 'load or download');
  await other.getByLabel('A recipe’s file').setInputFiles({ name: 'ours.json', mimeType: 'application/json', buffer });
  await other.getByRole('button', { name: 'Load', exact: true }).click();
  await expect(other.locator('#beside')).toContainText('If the total is under 70, the whole set is rolled again');
});

test('a player arranges by tapping, and the DM then adds one of their tables for later characters', async ({
  visitor,
  server,
}) => {
  const game = await openCampaign(server.url, { ruleset: 'recipe', recipe: '4d6' });
  const rows = [{ min: 1, max: 2, cells: ['A white crow'] }];
  await game.act(0, { type: 'save-tables', tables: [{ name: 'Omens', dice: '1d2', columns: ['Omen'], rows }] });
  await game.act(1, { type: 'roll-character' });
  const { options } = (await game.characters())[0].waiting;

  const dm = await takeSeat(await visitor(), game.dmUrl);
  await dm.goto(`${game.home}/rules`);
  await follow(dm, 'Change the recipe');
  await addStep(dm, 'Roll on a table');
  await press(dm, 'Copy it in');
  await expect(dm.locator('.sample')).toContainText('A white crow');
  await press(dm, 'Use this recipe');
  await press(dm, 'Make new characters this way');
  await expect(dm.locator('main')).toContainText('This is recipe 2');
  await expectAccessible(dm);
  await follow(dm, 'Start a campaign with it');
  await expect(dm.locator('.sample')).toContainText('A white crow');

  const mira = await takeSeat(await visitor(), game.seats[0].url);
  await mira.goto(`${game.home}/character/1/1`);
  await mira.getByRole('group', { name: 'Strength' }).getByRole('radio').last().check();
  await expect(mira.getByRole('group', { name: 'Charisma' }).getByRole('radio').first()).toBeChecked();
  await press(mira, 'Confirm');
  await expect(mira.locator('recipe-choice')).toHaveCount(0);
  const [{ values }] = await game.characters();
  expect(values).toMatchObject({ Strength: Number(options[5]), Charisma: Number(options[0]) });
  expect(values.Omen).toBeUndefined();
});

test('each preset comes through the editor’s form unchanged', async ({ visitor }) => {
  const dm = await visitor();
  for (const { id, recipe } of [...GAMES, ...SCORES_ONLY.slice(-1)]) {
    await dm.goto(`/recipe?from=${id}`);
    await press(dm, 'Use this recipe');
    expect(JSON.parse(await dm.locator('[name=_recipe]').inputValue()), id).toEqual(recipe);
  }
});
