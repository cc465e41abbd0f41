import { once } from 'node:events';
import { ButtonStyle, Client, ComponentType, GatewayIntentBits, Partials, type TextChannel } from 'discord.js';
import { expect, onTestFinished } from 'vitest';
import { StandIn, type StandInOptions } from '../../src/playground/index.js';
import { openApiValidator } from '../support/openapi.js';

export const MINUTE = 60_000;

export const COMMANDS = [
  { name: 'ping', description: 'Ping' },
  {
    name: 'order',
    description: 'Order',
    contexts: [0],
    options: [
      {
        type: 1,
        name: 'tea',
        description: 'Tea',
        options: [
          { type: 3, name: 'kind', description: 'Kind', required: true, autocomplete: true, max_length: 10 },
          { type: 4, name: 'cups', description: 'Cups', min_value: 1, max_value: 4 },
          { type: 3, name: 'size', description: 'Size', choices: [{ name: 'Large', value: 'l' }] },
          { type: 6, name: 'for', description: 'For whom' },
          { type: 5, name: 'milk', description: 'Milk' },
        ],
      },
    ],
  },
  { name: 'purge', description: 'Purge', default_member_permissions: '16' },
];

export const button = (id, more = {}) => ({
  type: ComponentType.Button,
  style: ButtonStyle.Primary,
  label: 'Go',
  custom_id: id,
  ...more,
});
export const menu = (id, values, more = {}) => ({
  type: ComponentType.StringSelect,
  custom_id: id,
  options: values.map((value) => ({ label: 'Option', value })),
  ...more,
});
export const row = (...components) => ({ type: ComponentType.ActionRow, components });

export function newClient(apiUrl: string, options = {}) {
  const { Guilds, GuildMessages, GuildMessageReactions } = GatewayIntentBits;
  return new Client({
    intents: [Guilds, GuildMessages, GuildMessageReactions],
    partials: [Partials.Message, Partials.Reaction, Partials.User, Partials.Channel],
    rest: { api: apiUrl, globalRequestsPerSecond: 1e6 },
    ...options,
  });
}

/** A stand-in with two users, a channel, and a real discord.js client logged in. Unexpected refusals fail the test. */
export async function setUp(options: StandInOptions = {}) {
  const clock = { time: Date.UTC(2030, 0, 1), now: () => clock.time };
  const discord = await StandIn.start({ clock, validate: openApiValidator(), acknowledgeMs: 20_000, ...options });
  const ann = discord.addUser('Ann', { locale: 'de', manageChannels: true });
  const bob = discord.addUser('Bob');
  const channel = discord.addChannel();
  const clients: Client[] = [];
  onTestFinished(async () => {
    await Promise.all(clients.map((client) => client.destroy()));
    await discord.close();
    expect(discord.refusals).toEqual([]);
  });

  async function logIn(clientOptions = {}) {
    const client = newClient(discord.apiUrl, clientOptions);
    clients.push(client);
    await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
    return client as Client<true>;
  }
  const client = await logIn();
  await client.application.commands.set(COMMANDS);

  return {
    clock,
    discord,
    ann,
    bob,
    channel,
    client,
    logIn,
    /** The channel as the bot sees it. */
    room: client.channels.cache.get(channel.id) as TextChannel,
    /** The next event of this name that the bot hears. */
    next: async (event = 'interactionCreate') => (await once(client, event))[0],
    /** Takes the refusals that the test meant to cause. */
    refused: () => discord.refusals.splice(0),
  };
}

export const codeOf = (promise: Promise<unknown>) =>
  promise.then(
    () => 'accepted',
    (error) => error.code ?? error.status,
  );
