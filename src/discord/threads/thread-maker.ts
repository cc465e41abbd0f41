import {
  type APIThreadChannel,
  type APIThreadList,
  ChannelFlags,
  ChannelType,
  type Client,
  DiscordAPIError,
  type RESTPostAPIGuildForumThreadsJSONBody,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import type { Host } from '../../host/index.js';
import type { Threads } from '../../interactions/index.js';
import type { ThreadPlace } from '../../table/index.js';
import { clip } from '../../views/index.js';
import { Code, hasCode, isTextBlocked, isUnreachable } from '../errors.js';
import type { OutboxRunner } from '../out/outbox-runner.js';
import { type Payload, payloadOf } from '../payload.js';
import type { Rest } from '../rest.js';

const LONGEST_NAME = 100;
const PLAIN_NAME = 'Pandemic';
/** Without a message for this long, Discord archives a thread. It also tells a game's thread from the bot's others. */
const GAME_LIFE = ThreadAutoArchiveDuration.ThreeDays;

/** "Ann’s game 2", if the first is taken. */
function freeName(wanted: string, taken: readonly string[]): string {
  for (let number = 1; ; number += 1) {
    const suffix = number > 1 ? ` ${number}` : '';
    const name = clip(wanted, LONGEST_NAME - suffix.length) + suffix;
    if (!taken.includes(name)) return name;
  }
}

/** Makes threads and forum posts. Discord has no nonce for them, so each try first looks for what an earlier one left. */
export class ThreadMaker implements Threads {
  constructor(
    private readonly client: Client,
    private readonly host: Host,
    private readonly rest: Rest,
    private readonly outboxRunner: OutboxRunner,
  ) {}

  async make(guildId: string, place: ThreadPlace, name: string): ReturnType<Threads['make']> {
    try {
      const { id } = await this.findOrMake(guildId, place, name).catch((error) => {
        if (isTextBlocked(error) || hasCode(error, Code.TitleWasBlockedByAutomaticModeration))
          return this.findOrMake(guildId, place, PLAIN_NAME);
        // With no answer from Discord, it may have been made.
        if (error instanceof DiscordAPIError) throw error;
        return this.findOrMake(guildId, place, name);
      });
      return { id };
    } catch (error) {
      if (hasCode(error, Code.MaximumActiveThreads)) return { refused: 'full' };
      if (isUnreachable(error)) return { refused: 'no-access' };
      throw error;
    }
  }

  hasMember(threadId: string, userId: string): Promise<boolean> {
    return this.rest.asBot('GET', Routes.threadMembers(threadId, userId)).then(
      () => true,
      (error) => (error instanceof DiscordAPIError ? false : Promise.reject(error)),
    );
  }

  shown(threadId: string): Promise<unknown> {
    return this.outboxRunner.catchUp(threadId);
  }

  /** A post in a forum that is no game's, unless one of that name is there. */
  async announce(guildId: string, forumId: string, name: string, message: Payload): Promise<void> {
    if ((await this.ownThreads(guildId, forumId)).some((thread) => thread.name === name)) return;
    const body = { name, auto_archive_duration: ThreadAutoArchiveDuration.OneWeek, ...this.asPost(forumId, message) };
    await this.rest.once('POST', Routes.threads(forumId), { body });
  }

  private async findOrMake(guildId: string, { parentId, type }: ThreadPlace, wanted: string): Promise<{ id: string }> {
    const channelType = type === 'private' ? ChannelType.PrivateThread : ChannelType.PublicThread;
    const own = await this.ownThreads(guildId, parentId);
    const inUse = await this.host.store.tables.among(own.map(({ id }) => id));
    const name = freeName(
      wanted.replace(/\s+/g, ' '),
      own.flatMap((each) => (inUse.includes(each.id) ? each.name : [])),
    );
    const leftover = own
      .filter((each) => !inUse.includes(each.id) && each.type === channelType)
      .filter(({ thread_metadata: about }) => about?.auto_archive_duration === GAME_LIFE && !about.locked)
      // In a private thread that has been written in, there may be people who must not see the game.
      .find((each) => !each.message_count || (type !== 'private' && each.name === name));
    if (leftover && leftover.name !== name)
      await this.rest.asBot('PATCH', Routes.channel(leftover.id), { body: { name } });
    if (leftover) return leftover;
    // The outbox turns a post's first message into the game's card.
    const rest =
      type === 'forum'
        ? this.asPost(parentId, payloadOf({ content: PLAIN_NAME }, null))
        : { type: channelType, ...(type === 'private' && { invitable: false }) };
    return this.rest.once('POST', Routes.threads(parentId), {
      body: { name, auto_archive_duration: GAME_LIFE, ...rest },
    });
  }

  private async ownThreads(guildId: string, parentId: string): Promise<APIThreadChannel[]> {
    const { threads } = await this.rest.asBot<APIThreadList>('GET', Routes.guildActiveThreads(guildId));
    return (threads as APIThreadChannel[]).filter(
      ({ owner_id: owner, parent_id: parent }) => owner === this.client.user?.id && parent === parentId,
    );
  }

  /** With a tag that is named for the game, or any at all where the forum demands one. */
  private asPost(forumId: string, { body }: Payload): Omit<RESTPostAPIGuildForumThreadsJSONBody, 'name'> {
    const forum = this.client.channels.cache.get(forumId);
    const tags =
      forum?.type === ChannelType.GuildForum ? forum.availableTags.filter(({ moderated }) => !moderated) : [];
    const tag =
      tags.find(({ name }) => /pandemi/i.test(name)) ?? (forum?.flags?.has(ChannelFlags.RequireTag) ? tags[0] : null);
    return { message: body as RESTPostAPIGuildForumThreadsJSONBody['message'], ...(tag && { applied_tags: [tag.id] }) };
  }
}
