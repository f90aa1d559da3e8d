const DISCORD_API = 'https://discord.com/api/v10';

/** The only place that Rollbook sends to. */
export function discordApi(): string {
  return (process.env.DISCORD_API?.trim() || DISCORD_API).replace(/\/+$/, '');
}

/** The application's key. Without one, the site has no commands. */
export function publicKey(): string | undefined {
  return process.env.DISCORD_PUBLIC_KEY?.trim() || undefined;
}

export function applicationId(): string | undefined {
  return /^\d+$/.exec(process.env.DISCORD_APPLICATION_ID?.trim() ?? '')?.[0];
}

/** Where the manager of a server adds an application's commands to it. It asks for no right to read messages. */
export function installLink(application: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${application}&scope=applications.commands`;
}
