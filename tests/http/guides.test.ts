import { globSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { ROOT, startServer } from '../support/server.ts';

const server = await startServer();
afterAll(() => server.stop());

test('every doc is a page of the site, and each of its links leads to a page and a heading that exist', async () => {
  const paths = globSync('docs/**/*.md', { cwd: ROOT }).map((file) => `/${file.replace(/\.md$/, '')}`);
  const pages = new Map(
    await Promise.all(paths.map(async (path) => [path, await (await fetch(server.url + path)).text()])),
  );
  const links = [...pages].flatMap(([path, html]) =>
    [.../<article.*<\/article>/s.exec(html)[0].matchAll(/<a href="(?!https:)([^"]*)"/g)].map(([, href]) => ({
      from: path,
      to: new URL(href, server.url + path),
    })),
  );
  const isSound = ({ to }) =>
    pages.get(to.pathname)?.includes(to.hash ? `id="${decodeURIComponent(to.hash.slice(1))}"` : '<h1');
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter((link) => !isSound(link)).map(({ from, to }) => `${from}: ${to.pathname}${to.hash}`)).toEqual([]);
});
