import assert from 'node:assert/strict';
import { chromium } from '@playwright/test';
import { CHROMIUM } from '../support/chromium.ts';
import { rollsLog } from './logs.ts';
import { ms, report, timed, under } from './measure.ts';
import { campaignOf, requestsFor, settingsWith, withServer } from './site.ts';

/** Runs in the page, once it has loaded. Chromium reports no task under 50 ms, so a timer's gaps are kept too. */
function watchMainThread() {
  window.longest = { task: 0, gap: 0 };
  addEventListener('load', () => {
    const loaded = performance.now();
    new PerformanceObserver((tasks) => {
      for (const { startTime, duration } of tasks.getEntries()) {
        if (startTime > loaded) longest.task = Math.max(longest.task, duration);
      }
    }).observe({ type: 'longtask' });
    let last = performance.now();
    setInterval(() => {
      longest.gap = Math.max(longest.gap, performance.now() - last);
      last = performance.now();
    }, 10);
  });
}

export async function browser() {
  const log = await rollsLog(10_000);
  const chrome = await chromium.launch({ executablePath: CHROMIUM });
  const measure = async ({ url }) => {
    const page = await chrome.newPage();
    await page.addInitScript(watchMainThread);
    const visit = async () => {
      await page.goto(`${url}/c/${campaignOf(log)}/audit`);
      const seal = page.locator('log-check [data-status]');
      assert.match(await seal.textContent({ timeout: 900_000 }), /Verified through entry 100\d\d/);
    };
    const first = await timed(visit);
    const { task, gap } = await page.evaluate(() => longest);
    for (let roll = 0; roll < 10; roll++) await requestsFor(url, log).roll();
    const second = await timed(visit);
    report('The audit of 10,000 rolls in Chromium, s', first / 1000, null, `version ${chrome.version()}`);
    report('Its longest task (0 if none reached 50 ms), ms', task, under(100), `longest wait for a timer: ${ms(gap)}`);
    report('A second visit after 10 new rolls ÷ the first', second / first, under(0.1), ms(second));
  };
  await withServer(await settingsWith(log), measure).finally(() => chrome.close());
}
