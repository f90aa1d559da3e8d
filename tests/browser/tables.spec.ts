import { openCampaign } from '../support/api.ts';
import { expect, expectAccessible, follow, press, takeSeat, test, unfold } from './fixtures.ts';

test('the DM loads and mends a table, edits it and opens it, with no JavaScript', async ({ visitor, server }) => {
  const game = await openCampaign(server.url, { ruleset: 'dice-only' });
  const dm = await takeSeat(await visitor({ javaScriptEnabled: false }), game.dmUrl);
  await follow(dm, /^Tables$/);
  await dm.getByLabel('Paste it').fill('Road\nd6,Encounter,Notes\n3-Jan,2d1 goblins,x\n4-6,2d1 goblins,y\nBy Ada');
  await press(dm, /^Preview/);
  await expect(dm.getByText('1 fault to mend')).toBeInViewport();
  await expect(dm.getByText('turned into a date')).toBeVisible();
  await expect(dm.getByText('Line 5 is not used')).toBeVisible();
  await dm.getByLabel('Row 3, column 1').fill('1-3');
  await dm.getByRole('combobox', { name: 'Notes' }).selectOption('Leave out');
  await press(dm, 'Save this table');
  await expect(dm.getByRole('status')).toContainText('saved the table “Road”');

  await unfold(dm, 'Road: d6, 2 rows');
  await follow(dm, 'Edit');
  const text = dm.getByLabel('The text');
  await text.fill((await text.inputValue()).replaceAll('goblins', 'wolves'));
  await dm.getByLabel('Open it').check();
  await press(dm, 'Save this table');
  await expect(dm.getByRole('alert').first()).toContainText('changed since its preview');
  expect(await game.log()).toHaveLength(2);
  await press(dm, 'Save this table');

  const mira = await takeSeat(await visitor(), game.seats[0].url);
  await mira.getByLabel('Modifier').fill('-1');
  await press(mira, /^Road/);
  await expect(mira.locator('.result')).toContainText('2 wolves');
  await follow(mira, /^Details$/);
  await expect(mira.locator('#outcome')).toContainText('2 wolves');
  await expect(mira.getByRole('heading', { level: 1 })).toContainText('(d6−1)');
  await expect(mira.getByText(/^Verified/)).toBeVisible();
  await expectAccessible(mira);
  await follow(mira, /^Rules$/);
  await unfold(mira, 'Road');
  await expect(mira.getByRole('row', { name: '4–6 2d1 wolves' })).toBeVisible();

  await dm.getByLabel('Seal the table roll').check();
  await press(dm, /^Road d6/);
  await expect(dm.locator('#sealed')).toContainText('2 wolves');
  await press(dm, 'Reveal it');
  await expect(dm.locator('#outcome')).toContainText('2 wolves');
  expect((await game.verify()).status).toBe('verified');
});

test('a table copied from a web page keeps its cells whole, and stays secret', async ({ visitor, server }) => {
  const game = await openCampaign(server.url, { ruleset: 'dice-only' });
  const dm = await takeSeat(await visitor(), game.dmUrl);
  const blog = await dm.context().newPage();
  await blog.setContent(
    '<h2>Well</h2><table><tr><th>d2<th>Find<tr><td>1<td>A frog<tr><td>2<td>A purse<br>3 Crowns</table>',
  );
  await blog.keyboard.press('ControlOrMeta+A');
  await blog.keyboard.press('ControlOrMeta+C');
  await follow(dm, /^Tables$/);
  await dm.getByLabel('Paste it').press('ControlOrMeta+V');
  await press(dm, /^Preview/);
  await expect(dm.getByRole('row', { name: '2 A purse 3 Crowns' })).toBeVisible();
  await press(dm, 'Save this table');

  const mira = await takeSeat(await visitor(), game.seats[0].url);
  await follow(mira, /^Rules$/);
  await unfold(mira, 'Well: d2, 2 rows, secret');
  await expect(mira.getByText('Only the DM can read it')).toBeVisible();
  await unfold(dm, 'Well: d2, 2 rows, secret');
  await unfold(dm, 'Open it to players');
  await press(dm, 'Open this table');
  await mira.reload();
  await unfold(mira, 'Well');
  await expect(mira.getByRole('row', { name: '1 A frog' })).toBeVisible();
});

test('the DM says what a funnel’s columns and weapons are', async ({ visitor, server }) => {
  const game = await openCampaign(server.url);
  const dm = await takeSeat(await visitor(), game.dmUrl);
  await follow(dm, 'Backgrounds');
  await dm.getByLabel('Paste it').fill('1,Smith,Hammer,Toy shield\n2,Smith,Hammer,Toy shield');
  await press(dm, /^Preview/);
  await dm.getByRole('combobox', { name: 'Column 3' }).selectOption('Weapon');
  await press(dm, 'Update the preview');
  await expectAccessible(dm);
  await dm.getByLabel('“Hammer” counts as').selectOption('Club');
  await press(dm, 'Save this table');
  const { result } = await game.act(1, { type: 'roll-character' });
  expect(result.characters[0]).toMatchObject({ background: 'Smith', weapon: 'Hammer', item: 'Toy shield', armour: [] });
});
