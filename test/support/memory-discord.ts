import { EventEmitter } from 'node:events';
import { DiscordAPIError, Events, InteractionType } from 'discord.js';
import type { StandIn } from '../../src/playground/index.js';

const THREADS = [11, 12];
const VOICE = 2;
const bitsOf = (bits = 0) => ({ has: (bit) => (BigInt(bits) & BigInt(bit)) === BigInt(bit) });
const userOf = (user) => user && { id: user.id, displayName: user.global_name ?? user.username, bot: !!user.bot };

/** A copy, as the network would make. */
const sent = (value) => value && JSON.parse(JSON.stringify(value));

/** As much of discord.js's interaction as the listener reads, from the gateway's event. */
function interactionOf(event, request) {
  const { id, token, type, data, member, message } = event;
  const subcommand = data.options?.find((option) => option.type === 1);
  const options = (subcommand ?? data).options ?? [];
  const option = (name) => options.find((each) => each.name === name);
  const respond = (type, data) => request('POST', `/interactions/${id}/${token}/callback`, { body: { type, data } });
  return {
    id,
    token,
    applicationId: event.application_id,
    channelId: event.channel_id,
    channel: { isThread: () => THREADS.includes(event.channel.type), isVoiceBased: () => event.channel.type === VOICE },
    guildId: event.guild_id ?? null,
    guildLocale: event.guild_locale ?? null,
    locale: event.locale,
    user: userOf(member?.user ?? event.user),
    member,
    memberPermissions: member ? bitsOf(member.permissions) : null,
    appPermissions: bitsOf(event.app_permissions),
    message: message && { id: message.id, flags: bitsOf(message.flags) },
    customId: data.custom_id,
    values: data.values,
    fields: { fields: data.components?.map(({ component }) => ({ ...component, customId: component.custom_id })) },
    commandName: data.name,
    options: {
      get(name) {
        const { value } = option(name) ?? {};
        const { users, members } = data.resolved ?? {};
        return value === undefined ? null : { value, user: userOf(users?.[value]), member: members?.[value] };
      },
      getInteger: (name) => option(name)?.value ?? null,
      getBoolean: (name) => option(name)?.value ?? null,
      getSubcommand: () => subcommand?.name ?? null,
      getFocused: () => options.find(({ focused }) => focused),
    },
    isChatInputCommand: () => type === InteractionType.ApplicationCommand,
    isAutocomplete: () => type === InteractionType.ApplicationCommandAutocomplete,
    isMessageComponent: () => type === InteractionType.MessageComponent,
    isModalSubmit: () => type === InteractionType.ModalSubmit,
    isAnySelectMenu: () => data.component_type > 2,
    isUserSelectMenu: () => false,
    // With no cache of channels and roles there are no threads to open. Use support/table.ts for those.
    inCachedGuild: () => false,
    reply: (body) => respond(4, body),
    deferReply: (body) => respond(5, body),
    deferUpdate: () => respond(6),
    update: (body) => respond(7, body),
    showModal: (modal) => respond(9, modal),
    respond: (choices) => respond(8, { choices }),
  };
}

/** Joins the bot to the stand-in by plain calls, in place of discord.js's client. Nothing is retried or rate limited. */
export function memoryDiscord(discord: StandIn) {
  async function request(method, route, { body, files = [], query } = {}) {
    const url = `/api/v10${route}?${query ?? ''}`;
    const answer = await discord.rest.call({
      method,
      url,
      authorization: `Bot ${discord.token}`,
      body: sent(body),
      files: files.map(({ name, data }, index) => ({ id: String(index), name, contentType: '', bytes: data })),
    });
    if (!answer) throw new Error('The connection was reset');
    if (answer.status >= 400) throw new DiscordAPIError(answer.body, answer.body.code, answer.status, method, url, {});
    return sent(answer.body);
  }

  let stopListening = () => {};
  const client = Object.assign(new EventEmitter(), {
    user: { id: discord.applicationId, username: discord.world.bot.name },
    application: { id: discord.applicationId },
    guilds: { cache: discord.world.guilds },
    ws: new EventEmitter(),
    rest: Object.fromEntries(
      ['get', 'post', 'put', 'patch', 'delete'].map((verb) => [
        verb,
        (...rest) => request(verb.toUpperCase(), ...rest),
      ]),
    ),
    destroy: async () => stopListening(),
  });

  async function logIn() {
    stopListening = discord.gateway.listen(({ name, data }) => {
      if (name === 'INTERACTION_CREATE') client.emit(Events.InteractionCreate, interactionOf(sent(data), request));
      else client.ws.emit(name, data);
    });
    client.emit(Events.ShardReady);
    return client;
  }

  // They would do nothing here, and the test would pass for that reason.
  for (const fault of ['drop', 'askToReconnect', 'invalidate']) {
    discord.gateway[fault] = () => {
      throw new Error(`There is no socket for gateway.${fault}(). Use support/table.ts.`);
    };
  }

  return {
    connection: { client, logIn, awaitTurn: async () => {}, lost: new Promise(() => {}) },
    rest: { asBot: request, byToken: request, close() {} },
  };
}
