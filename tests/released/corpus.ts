import { readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

export const RELEASES = ['ac75f81', '010a4b5'];

/** The settings of the sites that wrote the corpora. Each one's first campaign is under the retired secret. */
export const SECRETS = {
  ROLLBOOK_SECRET: Buffer.alloc(32, 'corpus').toString('base64url'),
  ROLLBOOK_OLD_SECRETS: Buffer.alloc(32, 'retired').toString('base64url'),
};
export const ORIGIN = 'https://rollbook.example';

export const payloadOf = (jws) => JSON.parse(Buffer.from(jws.split('.')[1], 'base64url'));

/** The files that a release wrote. */
export function corpusOf(commit) {
  const fileOf = (name) => new URL(`${commit}/${name}.br`, import.meta.url);
  const load = (name) => brotliDecompressSync(readFileSync(fileOf(name)));
  return {
    load,
    loadJson: (name) => JSON.parse(load(`${name}.json`)),
    save(name, content) {
      const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
      writeFileSync(fileOf(name), brotliCompressSync(content, { params }));
    },
    /** The signed logs, as `{ campaign, entries }`, read from the backup file without today's reader. */
    corpusLogs() {
      const lines = String(load('backup.jsonl')).trim().split('\n');
      return lines.map((line) => JSON.parse(line)).filter(({ entries }) => Array.isArray(entries));
    },
  };
}
