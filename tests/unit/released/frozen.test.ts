import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test.each([
  ['ac75f81/answers.json.br', '7Bf_ajANRISwagyUDoI2PKpyAj-KJeHHMY2DRwRTcLg'],
  ['ac75f81/backup.jsonl.br', 'qU_y4dM6EEbUNnvJGKuSg_LT70zaLY_VaAva0q131Fk'],
  ['ac75f81/campaigns.json.br', 'XxI6CmvFAkgxriUuDpYtHAYaPX6lKBFaihN4k0LA_vs'],
  ['ac75f81/cases.json.br', '8czI1JD2dPUPC422QyevG9KTToTuQMuYFvVYGladMLg'],
  ['ac75f81/rollbook.sqlite.br', 'e11YgQKAgrcETXhFqCiBOlf_Bxy9BWigQXXr7f7nEEo'],
  ['010a4b5/answers.json.br', '8P5hbX0LFVMIaQQkOyCYeBW8j7_n7_psgdaJkiKzELQ'],
  ['010a4b5/backup.jsonl.br', 's6TSAgqTWBHL2YAPEGVWvRZAV0QNxR_WgSQ5C1bCTc0'],
  ['010a4b5/campaigns.json.br', 'X_MJ0wGCzrfS4DuuaMT9wUcaPv2GPbrDrJ_TZOmNREo'],
  ['010a4b5/features.json.br', 'CcvECiRq-48XSjzQ0WxLdowekAS4yptdp40jtIue2us'],
  ['010a4b5/recipe.json.br', 'fecESgcqKn_642ZY7tig3wQrVGr37ufmiP4PP5aQSjQ'],
  ['010a4b5/rollbook.sqlite.br', 'zoCAQkzXMOVidqns0NMdxnURH1kHB_VoTRNeM_hsC3o'],
])('%s is as it was frozen', (file, hash) => {
  const bytes = readFileSync(new URL(`../../released/${file}`, import.meta.url));
  expect(createHash('sha256').update(bytes).digest('base64url')).toBe(hash);
});
