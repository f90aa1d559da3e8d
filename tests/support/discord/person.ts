import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEFINITIONS } from '../../../src/features/discord/commands/definitions.ts';
import { buttonsOn, responseFaults } from './limits.ts';
import { snowflake } from './stand-in.ts';

const CATEGORY = snowflake();

export const newChannel = () => ({ id: snowflake(), type: 0, parent_id: CATEGORY });
export const threadIn = (channel) => ({ id: snowflake(), type: 11, parent_id: channel.id });

export async function until(isSo) {
  for (const deadline = Date.now() + 60_000; !(await isSo()); await sleep(20)) {
    if (Date.now() > deadline) throw new Error(`It never came to be so: ${isSo}`);
  }
}

/** Discord's client lets a person send only what was registered. */
function optionsOf(name, given, focused) {
  const { options } = DEFINITIONS.find((command) => command.name === name);
  return Object.entries(given).map(([option, value]) => {
    const { type } = options.find((each) => each.name === option);
    return { name: option, type, value, ...(focused && { focused }) };
  });
}

/** Waits for a deferred answer, and gives the one message that the person is left with. */
async function settled(exchange, isUpdate) {
  const { original, followUps } = exchange;
  const isEdited = () => exchange.edits > 0 && original.content !== 'Answered in private.';
  await until(() => isEdited() || (isUpdate ? followUps[0] : original.deleted));
  return followUps[0] ?? original;
}

/** Someone in a channel of a server that has the site's commands. Each command gives the message that answered it. */
export function personIn(discord, site, channel, user = { id: snowflake(), username: 'someone' }, nick = null) {
  const interaction = (type, data, message) => ({
    type,
    id: snowflake(),
    application_id: discord.application,
    token: randomBytes(90).toString('base64url'),
    version: 1,
    guild_id: CATEGORY,
    channel_id: channel.id,
    channel,
    member: { user, nick },
    data,
    message,
  });

  async function deliver(sent, pressed) {
    const body = JSON.stringify(sent);
    const answered = await fetch(`${site}/api/discord`, { method: 'POST', headers: discord.signed(body), body });
    if (answered.status !== 200) throw new Error(`The endpoint answered ${answered.status}: ${await answered.text()}`);
    const response = await answered.json();
    discord.faults.push(...responseFaults(sent, response));
    const { type, data = {} } = response;
    if (type === 8 || type === 9) return { ...data, on: pressed };
    const original = type >= 6 ? Object.assign(pressed, data) : { id: snowflake(), ...data, loading: type === 5 };
    const exchange = { original, followUps: [], edits: 0 };
    discord.exchanges.set(sent.token, exchange);
    const wasDeferred = type === 5 || type === 6;
    const message = wasDeferred ? await settled(exchange, type === 6) : original;
    return Object.assign(message, { isPrivate: Boolean(message.flags & 64), wasDeferred });
  }

  const command = (name, options = {}) => interaction(2, { id: '1', name, type: 1, options: optionsOf(name, options) });
  return {
    command,
    deliver,
    in: (other) => personIn(discord, site, other, user, nick),
    at: (other) => personIn(discord, other, channel, user, nick),
    nicknamed: (name) => personIn(discord, site, channel, user, name),
    type: (name, options) => deliver(command(name, options)),
    async complete(name, options) {
      const data = { id: '1', name, type: 1, options: optionsOf(name, options, true) };
      return (await deliver(interaction(4, data))).choices;
    },
    press(message, label) {
      const { custom_id } = buttonsOn(message).find((button) => button.label.startsWith(label));
      return deliver(interaction(3, { custom_id, component_type: 2 }, message), message);
    },
    submit({ custom_id, components, on }, value) {
      const filled = components.map(({ component }) => ({
        type: 18,
        component: { type: 4, custom_id: component.custom_id, value },
      }));
      return deliver(interaction(5, { custom_id, components: filled }, on), on);
    },
  };
}
