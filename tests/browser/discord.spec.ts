import { openCampaign } from '../support/api.ts';
import { until } from '../support/discord/person.ts';
import { startDiscord } from '../support/discord/stand-in.ts';
import { startServer } from '../support/server.ts';
import { test as base, expect, expectAccessible, follow, press, takeSeat } from './fixtures.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const discord = await startDiscord();
    const server = await startServer({ ...discord.settings, DISCORD_APPLICATION_ID: discord.application });
    await use({ discord, url: server.url });
    await Promise.all([server.stop(), discord.stop()]);
  },
});

test('a DM connects a channel, checks one of its messages, and learns that posting has stopped', async ({
  visitor,
  site,
}) => {
  const game = await openCampaign(site.url);
  const webhook = site.discord.newWebhook();
  const dm = await takeSeat(await visitor(), game.dmUrl);
  const address = dm.getByLabel('The channel’s webhook');
  await follow(dm, 'Settings');
  await address.fill(webhook.address.slice(0, -2));
  await press(dm, 'Connect and send a test');
  await expect(dm.locator('#discord')).toContainText('cut short');
  await expect(address).toHaveValue(webhook.address.slice(0, -2));
  await address.fill(webhook.address);
  await press(dm, 'Connect and send a test');
  await expect(dm.getByText('The test arrived.')).toBeInViewport();
  await expectAccessible(dm);
  await dm.getByRole('button', { name: 'Send a test', exact: true }).click();
  await until(() => webhook.messages.length === 2);

  await game.act(1, { type: 'roll-dice', notation: '1d20+5', label: 'attack' });
  await until(() => webhook.entries().includes(1));
  await dm.goto(`${game.home}/audit/links`);
  await dm.getByLabel('Posts or links to check').fill(webhook.messages.at(-1).content);
  await press(dm, 'Check');
  await expect(dm.locator('li.sound')).toContainText('word for word');

  await dm.goto(`${game.home}/desk`);
  webhook.deleted = true;
  await game.act(1, { type: 'roll-dice', notation: '1d6' });
  await expect(async () => {
    await dm.reload();
    await expect(dm.getByText('no longer posted to Discord')).toBeVisible({ timeout: 500 });
  }).toPass();
  await follow(dm, 'See why');
  await expect(dm.locator('#discord')).toContainText('Posting has stopped');
  await press(dm, 'Do without Discord');
  await expect(dm.locator('#discord')).toContainText('Nothing more is posted');
  expect(site.discord.faults).toEqual([]);
});
