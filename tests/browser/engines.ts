import { spawn } from 'node:child_process';
import { chromium, expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { postJson } from '../support/api.ts';
import { HEADLESS_SHELL, onPath } from '../support/chromium.ts';
import { freePort } from '../support/postgres.ts';

/** A name for the test's own server. Unlike 127.0.0.1, browsers do not count it as secure. */
const TABLE = 'table.test';

const driving = (browser, page) => ({
  host: TABLE,
  open: (url) => page.goto(url, { timeout: 120_000 }),
  run: (script, ...values) => page.evaluate(`(${script})(...${JSON.stringify(values)})`),
  close: () => browser.close(),
});

/** Debian's browsers, which Playwright cannot all drive. Each can open an address, and run a function in its page. */
export const ENGINES = {
  async Chromium() {
    const browser = await chromium.launch({
      executablePath: HEADLESS_SHELL,
      args: [`--host-resolver-rules=MAP ${TABLE} 127.0.0.1`, '--no-proxy-server'],
    });
    return driving(browser, await browser.newPage());
  },

  async Firefox() {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: onPath('firefox-esr', 'firefox'),
      extraPrefsFirefox: { 'network.dns.localDomains': TABLE, 'network.proxy.type': 0 },
      timeout: 120_000,
    });
    return driving(browser, await browser.newPage());
  },

  async WebKit() {
    const port = await freePort();
    const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], { detached: true, stdio: 'ignore' });
    const close = () => process.kill(-driver.pid);
    const ask = async (path, body) => {
      const { status, body: answer } = await postJson(`http://127.0.0.1:${port}/session${path}`, body);
      if (status !== 200) throw new Error(answer.value.message);
      return answer.value;
    };
    try {
      await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 60_000 });
      const { sessionId } = await ask('', { capabilities: {} });
      return {
        host: '127.0.0.1',
        open: (url) => ask(`/${sessionId}/url`, { url }),
        run: (script, ...args) =>
          ask(`/${sessionId}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
        close,
      };
    } catch (error) {
      close();
      throw error;
    }
  },
};
