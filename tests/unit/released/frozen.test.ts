import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test.each([
  ['ac75f81/answers.json.br', '7Bf_ajANRISwagyUDoI2PKpyAj-KJeHHMY2DRwRTcLg'],
  ['ac75f81/backup.jsonl.br', 'qU_y4dM6EEbUNnvJGKuSg_LT70zaLY_VaAva0q131Fk'],
  ['ac75f81/campaigns.json.br', 'XxI6CmvFAkgxriUuDpYtHAYaPX6lKBFaihN4k0LA_vs'],
  ['ac75f81/cases.json.br', '8czI1JD2dPUPC422QyevG9KTToTuQMuYFvVYGladMLg'],
  ['ac75f81/rollbook.sqlite.br', 'e11YgQKAgrcETXhFqCiBOlf_Bxy9BWigQXXr7f7nEEo'],
])('%s is as it was frozen', (file, hash) => {
  const bytes = readFileSync(new URL(`../../released/${file}`, import.meta.url));
  expect(createHash('sha256').update(bytes).digest('base64url')).toBe(hash);
});
