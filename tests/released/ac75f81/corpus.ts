import { readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

/** The settings of the site that wrote the corpus. Its first campaign is under the retired secret. */
export const SECRETS = {
  ROLLBOOK_SECRET: Buffer.alloc(32, 'corpus').toString('base64url'),
  ROLLBOOK_OLD_SECRETS: Buffer.alloc(32, 'retired').toString('base64url'),
};
export const ORIGIN = 'https://rollbook.example';

export const corpusFile = (name) => new URL(`${name}.br`, import.meta.url);
export const load = (name) => brotliDecompressSync(readFileSync(corpusFile(name)));
export const loadJson = (name) => JSON.parse(load(`${name}.json`));

export function save(name, content) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(corpusFile(name), brotliCompressSync(content, { params }));
}

/** The signed logs, as `{ campaign, entries }`, read from the backup file without today's reader. */
export function corpusLogs() {
  const lines = String(load('backup.jsonl')).trim().split('\n');
  return lines.map((line) => JSON.parse(line)).filter(({ entries }) => Array.isArray(entries));
}

/** The id of the entry for a case, which is not stored. */
export const idAt = (index) => String(index).padStart(21, '0');
