import {
  ChannelType,
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayMessageCreateDispatchData,
  type Guild,
  PermissionFlagsBits,
  type TextChannel,
} from 'discord.js';
import pLimit from 'p-limit';
import type { Host } from '../../host/index.js';
import { DAY } from '../../table/index.js';
import { languageOf } from '../../text/index.js';
import { viewContextOf, welcomeCard } from '../../views/index.js';
import { isUnreachable } from '../errors.js';
import { RateLimit } from '../in/rate-limit.js';
import type { Announcer } from './announcer.js';

/** A bot is often invited before it is first started. One that has been there longer is no news. */
const NEW_FOR = 7 * DAY;
const TO_POST = [PermissionFlagsBits.ViewChannel, PermissionFlagsBits.SendMessages];

/** Discord's own channel for greetings, or else the first in which everyone writes, or else the first at all. */
function channelFor({ channels, members: { me }, roles, systemChannelId }: Guild): TextChannel | undefined {
  const open = [...channels.cache.values()]
    .filter((channel) => channel.type === ChannelType.GuildText)
    .filter((channel) => me && channel.permissionsFor(me).has(TO_POST))
    .sort((a, b) => a.position - b.position);
  const isCommon = (channel: TextChannel): boolean => channel.permissionsFor(roles.everyone).has(TO_POST);
  return open.find(({ id }) => id === systemChannelId) ?? open.find(isCommon) ?? open[0];
}

/** Posts the welcome card: once in a server that has just invited the bot, and wherever it is mentioned. */
export class Welcomer {
  private readonly oneAtATime = pLimit(1);
  /** By channel. */
  private readonly mentions = new RateLimit(1);

  constructor(
    private readonly client: Client,
    private readonly host: Host,
    private readonly announcer: Announcer,
  ) {}

  start(run: (what: string, task: () => Promise<unknown>) => void): void {
    const { client, host } = this;
    const greetIfNew = (guild: Guild): void => {
      if (host.clock.now() - guild.joinedTimestamp < NEW_FOR) run('A welcome', () => this.greet(guild));
    };
    for (const guild of client.guilds.cache.values()) greetIfNew(guild);
    client.on(Events.GuildCreate, greetIfNew).on(Events.GuildAvailable, greetIfNew);
    client.ws.on(GatewayDispatchEvents.MessageCreate, (message: GatewayMessageCreateDispatchData) => {
      if (this.isMentionedIn(message)) run('Answering a mention', () => this.answer(message));
    });
  }

  /** With nowhere to post, the next start tries again. */
  private greet(guild: Guild): Promise<void> {
    const { store, clock } = this.host;
    return this.oneAtATime(async () => {
      const channel = (await store.setups.needsWelcome(guild.id)) && channelFor(guild);
      if (!channel) return;
      const words = await this.announcer.wordsOf(guild.id);
      await this.announcer.sendOnce(guild.id, channel.id, welcomeCard(words), words);
      await store.setups.noteWelcome(guild.id, clock.now());
    });
  }

  /** A reply to a board counts as a mention for Discord, but has none in its text. */
  private isMentionedIn({
    author,
    content,
    guild_id: guildId,
    mention_roles: roles,
  }: GatewayMessageCreateDispatchData): boolean {
    if (author.bot || !guildId) return false;
    // Its role has its name, and is easily picked in its place.
    const isItsRole = (id: string): boolean =>
      this.client.guilds.cache.get(guildId)?.roles.cache.get(id)?.tags?.botId === this.client.user?.id;
    return content.replace('<@!', '<@').includes(`<@${this.client.user?.id}>`) || roles.some(isItsRole);
  }

  private async answer({
    id,
    content,
    channel_id: channelId,
    guild_id: guildId = '',
  }: GatewayMessageCreateDispatchData): Promise<void> {
    const language = languageOf(this.client.guilds.cache.get(guildId)?.preferredLocale) ?? 'en';
    const room = await this.host.rooms.look({ guildId, channelId, language });
    const isPlaying = room.current?.phase === 'play' && !room.current.ending;
    // Players talk about their bot teammate, and the card would bury their board.
    if (isPlaying && content.replace(/<@!?\d+>/g, '').trim()) return;
    if (this.mentions.admit(channelId, room.world.now) !== null) return;
    const { words } = viewContextOf(room);
    await this.announcer
      .send(guildId, channelId, welcomeCard(words), words, id)
      .catch((error) => isUnreachable(error) || Promise.reject(error));
  }
}
