import { expect, onTestFinished, test } from 'vitest';
import { corpusOf, RELEASES } from '../released/corpus.ts';
import { getJson, openCampaign } from '../support/api.ts';
import { corpusContract, folderWith } from '../support/corpus-contract.ts';
import { scratch, startServer } from '../support/server.ts';

corpusContract({
  empty: () => ({ ROLLBOOK_DATA: scratch() }),
  released: (commit) => ({ ROLLBOOK_DATA: folderWith(commit, 'rollbook.sqlite') }),
  restores: RELEASES.slice(-1),
});

test('a recipe that was downloaded from 010a4b5 loads in the editor, opens a campaign whole, and rolls', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const file = corpusOf('010a4b5').load('recipe.json');
  const recipe = JSON.parse(file);

  const body = new FormData();
  body.set('do', 'load');
  body.set('file', new File([file], 'recipe.json'));
  const editor = await fetch(`${server.url}/recipe`, { method: 'POST', body });
  expect([editor.status, await editor.text()]).toEqual([200, expect.stringContaining(`value="${recipe.title}"`)]);

  const game = await openCampaign(server.url, { ruleset: 'recipe', recipe });
  expect(await getJson(`${game.home}/recipe.json`)).toMatchObject(recipe);
  await game.act(1, { type: 'roll-character' });
  expect((await game.verify()).status).toBe('verified');
});
