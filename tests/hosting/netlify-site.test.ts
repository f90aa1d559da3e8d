import { getBuildInfo } from '@netlify/build-info/node';
import { expect, test } from 'vitest';
import { ROOT } from '../support/server.ts';

test('Netlify finds one Astro site, at the root', async () => {
  const { jsWorkspaces, settings } = await getBuildInfo({ projectDir: ROOT, rootDir: ROOT });
  expect(jsWorkspaces).toBeNull();
  expect(settings).toMatchObject([{ framework: { id: 'astro' }, baseDirectory: '', packagePath: '' }]);
});
