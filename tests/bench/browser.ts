import assert from 'node:assert/strict';
import { chromium } from '@playwright/test';
import { getJson } from '../support/api.ts';
import { CHROMIUM } from '../support/chromium.ts';
import { rollsLog } from './logs.ts';
import { atMost, ms, ROLLS, report, timed, under } from './measure.ts';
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

/** The processor time that all of a browser's processes have had, in milliseconds. */
async function cpuOf(chrome) {
  const { processInfo } = await (await chrome.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  return processInfo.reduce((all, { cpuTime }) => all + cpuTime * 1000, 0);
}

/** A new visitor audits a new site's log, and again after ten more rolls. */
async function twoVisits(chrome, log) {
  const measure = async ({ url }) => {
    const requests = requestsFor(url, log);
    // The server's own first reading of the log is not the browser's work.
    await requests.auditPage();
    const page = await chrome.newPage();
    await page.addInitScript(watchMainThread);
    const visit = async (seq) => {
      await page.goto(`${url}/c/${campaignOf(log)}/audit`);
      const seal = await page.waitForFunction(
        () => document.querySelector('log-check [data-status]')?.textContent,
        null,
        { polling: 20, timeout: 900_000 },
      );
      assert.match(await seal.jsonValue(), new RegExp(`Verified through entry ${seq},`));
    };
    const before = await cpuOf(chrome);
    const first = await timed(() => visit(ROLLS));
    const cpu = (await cpuOf(chrome)) - before;
    const { task, gap } = await page.evaluate(() => longest);
    for (let roll = 0; roll < 10; roll++) await requests.roll();
    const asked = [];
    page.context().on('request', (request) => asked.push(request.url()));
    const second = await timed(() => visit(ROLLS + 10));
    await page.close();
    const pages = await Promise.all(asked.filter((address) => /\/log(\?|$)/.test(address)).map(getJson));
    return { first, cpu, second, task, gap, fetched: pages.flatMap(({ entries }) => entries).length };
  };
  return withServer(await settingsWith(log), measure);
}

export async function browser() {
  const log = await rollsLog(ROLLS);
  const chrome = await chromium.launch({ executablePath: CHROMIUM });
  const now = await twoVisits(chrome, log).finally(() => chrome.close());
  const what = `${ROLLS.toLocaleString('en')} rolls in Chromium ${chrome.version().split('.')[0]}, s`;
  report(what, now.first / 1000, null, `${ms(now.cpu)} of processor time`);
  report(
    'Its longest task (0 if none reached 50 ms), ms',
    now.task,
    under(100),
    `longest wait for a timer: ${ms(now.gap)}`,
  );
  report('A second audit after 10 new rolls: entries fetched', now.fetched, atMost(11), ms(now.second));
}
