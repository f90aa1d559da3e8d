import { setFlagsFromString } from 'node:v8';
import { newSecret } from './settings.ts';

const USAGE = `Usage:
  rollbook serve                 Run the site (PORT, HOST, ROLLBOOK_DATA, DATABASE_URL, ROLLBOOK_SECRET)
  rollbook verify FILE_OR_URL --keys FILE_OR_URL [--receipt FILE] [--json]
                                 Check a log or a receipt. Exit 0: verified, 1: a fault, 2: cannot check
  rollbook backup FILE           Copy every campaign to a new file, from the database that “serve” would use
  rollbook restore FILE          Add the campaigns in such a file to that database, overwriting nothing
  rollbook discord               Register the Discord commands, and print their install link (DISCORD_BOT_TOKEN)
  rollbook secret                Print a new ROLLBOOK_SECRET`;

type Command = (args: string[]) => Promise<unknown>;

const COMMANDS = new Map<string | undefined, Command>([
  ['serve', async () => (await import('./serve.ts')).serveSite()],
  ['verify', async (args) => (await import('./verify.ts')).verify(args)],
  ['backup', async (args) => (await import('./backup/backup.ts')).backup(args)],
  ['restore', async (args) => (await import('./backup/restore.ts')).restore(args)],
  ['discord', async (args) => (await import('./discord.ts')).registerCommands(args)],
  ['secret', async () => console.log(newSecret())],
]);

// Signing and verifying make much short-lived garbage. On a large machine V8 would let it pile up to hundreds of megabytes.
setFlagsFromString('--semi-space-growth-factor=1');
setFlagsFromString('--heap-growing-percent=25');

const [name, ...args] = process.argv.slice(2);
try {
  if (name === 'help' || process.argv.includes('--help')) console.log(USAGE);
  else await (COMMANDS.get(name) ?? (() => Promise.reject(new Error(USAGE))))(args);
} catch (error) {
  console.error((error as Error).message);
  process.exit(2);
}
