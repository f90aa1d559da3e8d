import { parseArgs } from 'node:util';
import { type APIApplication, Routes } from 'discord-api-types/v10';
import { DEFINITIONS } from '../features/discord/commands/definitions.ts';
import { send } from '../features/discord/send.ts';
import { installLink } from '../features/discord/settings.ts';
import { listed } from '../rules/index.ts';

const WHERE = 'It is on the Bot page of your application, at https://discord.com/developers/applications.';

async function ask(token: string, method: string, path: string, json?: object): Promise<object> {
  const { outcome, status, body, why, pauseMs } = await send(method, path, json, token);
  if (outcome === 'done') return body;
  if (status === 401) throw new Error(`Discord does not know that DISCORD_BOT_TOKEN. ${WHERE}`);
  const advice = outcome === 'refused' ? '' : ` Try again in ${Math.ceil(pauseMs / 1000) || 1} s.`;
  throw new Error(`Discord did not register the commands (${why}).${advice}`);
}

/** Replaces all of an application's commands with Rollbook's, so it can be run again. */
export async function registerCommands(args: string[]): Promise<void> {
  parseArgs({ args });
  const token = process.env.DISCORD_BOT_TOKEN?.trim().replace(/^Bot\s+/i, '');
  if (!token) throw new Error(`Set DISCORD_BOT_TOKEN for this one command. ${WHERE}`);
  const { id, name, verify_key } = (await ask(token, 'GET', Routes.currentApplication())) as APIApplication;
  await ask(token, 'PUT', Routes.applicationCommands(id), DEFINITIONS);
  console.log(`Registered ${listed(DEFINITIONS.map((command) => `/${command.name}`))} for ${name}.

1. Give the site these settings, and restart or deploy it. It never needs the token.
     DISCORD_PUBLIC_KEY=${verify_key}
     DISCORD_APPLICATION_ID=${id}
2. Set the Interactions Endpoint URL to https://YOUR-SITE/api/discord, at
     https://discord.com/developers/applications/${id}/information
3. Add the commands to a server with this install link:
     ${installLink(id)}`);
}
