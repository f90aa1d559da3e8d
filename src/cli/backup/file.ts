import { existsSync, rmSync } from 'node:fs';
import { open, rename, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import * as z from 'zod/mini';
import { idSchema } from '../../ledger/entry.ts';
import { jsonOr } from '../../text/form-fields.ts';

// A backup is lines of JSON: this header, one line for each campaign, and their count.
// Raise `v` when the lines change, and go on reading the older ones. Version 2 added `discord`.
const HEADER = { rollbook: 'backup', v: 2 } as const;
const headerSchema = z.object({ rollbook: z.literal(HEADER.rollbook), v: z.int().check(z.positive()) });
const endSchema = z.strictObject({ campaigns: z.int() });
const discordSchema = z.strictObject({
  bindings: z.array(z.strictObject({ channel: z.string(), person: z.string(), box: z.string() })),
  webhook: z.optional(z.strictObject({ box: z.string(), stopped: z.boolean() })),
});
const logSchema = z.strictObject({
  campaign: idSchema,
  entries: z.array(z.string()),
  discord: z.optional(discordSchema),
});
const marksSchema = z.strictObject({
  campaign: idSchema,
  erased: z.enum(['deleted', 'expired']),
  ids: z.array(idSchema),
});
const savedSchema = z.union([logSchema, marksSchema]);

export type SavedLog = z.output<typeof logSchema>;
/** All that is left of an erased campaign: the ids of its entries, in order. */
export type SavedMarks = z.output<typeof marksSchema>;
export type Saved = SavedLog | SavedMarks;

export function fileIn(args: string[], command: string): string {
  const [file, ...others] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!file || others.length > 0) throw new Error(`Name one file: rollbook ${command} FILE`);
  // `npm run` moves to the project's folder, and says here where it was called from.
  return resolve(process.env.INIT_CWD ?? '', file);
}

async function* backupLines(campaigns: AsyncIterable<Saved>): AsyncGenerator<string> {
  let count = 0;
  yield `${JSON.stringify({ ...HEADER, at: new Date() })}\n`;
  for await (const saved of campaigns) {
    count++;
    yield `${JSON.stringify(saved)}\n`;
  }
  yield `${JSON.stringify({ campaigns: count })}\n`;
}

/** The file appears only once it is whole. */
export async function writeBackup(file: string, campaigns: AsyncIterable<Saved>): Promise<void> {
  if (existsSync(file)) throw new Error(`${file} already exists, and a backup never overwrites. Name a new file.`);
  const draft = `${file}.${Date.now()}.partial`;
  const handle = await open(draft, 'wx', 0o600).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`${file} cannot be written (${code}).`);
  });
  process.on('exit', () => rmSync(draft, { force: true }));
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(2));
  await writeFile(handle, backupLines(campaigns));
  await handle.sync();
  await handle.close();
  // Renaming would replace a file that has appeared since, so the name is claimed first.
  await writeFile(file, '', { flag: 'wx' });
  await rename(draft, file);
}

function checkHeader(file: string, content: unknown): void {
  const { v } = headerSchema.safeParse(content).data ?? {};
  if (v === undefined) throw new Error(`${file} is not a Rollbook backup, as UTF-8 with one campaign to a line.`);
  if (v > HEADER.v) {
    throw new Error(
      `${file} is a backup of version ${v}, which needs a newer Rollbook. This one reads up to version ${HEADER.v}. Nothing was restored.`,
    );
  }
}

/** The campaigns in a file, one at a time. It reads on past damage, to save all that can be saved. */
export async function* readBackup(file: string, onDamage: (message: string) => void): AsyncGenerator<Saved> {
  const handle = await open(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`${file} cannot be read (${code}).`);
  });
  let [number, found, started] = [0, 0, false];
  let promised: number | undefined;
  for await (const line of handle.readLines()) {
    number++;
    // `trim` also takes off a byte-order mark.
    const text = line.trim();
    if (!text) continue;
    const content = jsonOr(text);
    const saved = savedSchema.safeParse(content).data;
    const end = endSchema.safeParse(content).data;
    if (!started) checkHeader(file, content);
    else if (end) promised = end.campaigns;
    else if (!saved) onDamage(`Line ${number} is damaged, and was passed over.`);
    else {
      found++;
      yield saved;
    }
    started = true;
  }
  if (!started) throw new Error(`${file} is empty.`);
  if (promised === undefined) onDamage('The file has been cut short, so campaigns may be missing.');
  else if (promised !== found) onDamage(`The file was written with ${promised} campaigns, but holds ${found}.`);
}
