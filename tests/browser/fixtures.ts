import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { startServer } from '../support/server.ts';

export { expect };

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1280, height: 900 };

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],

  /** Opens a page in a browser of its own, on a phone by default. A script error or a CSP breach fails the test. */
  visitor: async ({ browser, server }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({
        baseURL: server.url,
        viewport: PHONE,
        reducedMotion: 'reduce',
        ...options,
      });
      contexts.push(context);
      const page = await context.newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
      return page;
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

export const press = (page, name) => page.getByRole('button', { name }).click();
export const follow = (page, name) => page.getByRole('link', { name }).first().click();
export const unfold = (page, summary) => page.locator('summary', { hasText: summary }).first().click();

export async function takeSeat(page, invite) {
  await page.goto(invite);
  await press(page, 'Yes, take the seat');
  return page;
}

/** No axe violation in either scheme, and nothing wider than the screen. It needs JavaScript on. */
export async function expectAccessible(page) {
  const options = { preload: false, resultTypes: ['violations'] };
  await page.emulateMedia({ colorScheme: 'dark' });
  // Legacy mode spares a second page for each run, which only frames from other sites need.
  const dark = await new AxeBuilder({ page }).setLegacyMode().options(options).analyze();
  // The schemes differ in colour alone.
  await page.emulateMedia({ colorScheme: 'light' });
  const runOnly = ['color-contrast', 'link-in-text-block'];
  const light = await page.evaluate(async (asked) => (await axe.run(asked)).violations, { ...options, runOnly });
  expect(
    [...dark.violations, ...light].map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    page.url(),
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), page.url()).toBeLessThanOrEqual(
    0,
  );
}

/** How many sheets of paper the page prints on. */
export async function printedPages(page, format) {
  return (await page.pdf({ format })).toString('latin1').match(/\/Type\s*\/Page\b/g).length;
}

export async function expectAuditVerified(page, campaignId) {
  await page.goto(`/c/${campaignId}/audit`);
  await expect(page.locator('log-check')).toContainText('Verified through entry', { timeout: 120_000 });
}
