import { randomBytes } from 'node:crypto';
import { type APIChannel, type APIMessage, type Client, MessageFlags, Routes, SnowflakeUtil } from 'discord.js';
import type { Host } from '../../host/index.js';
import type { PostRow } from '../../store/index.js';
import { MINUTE, readPostKey } from '../../table/index.js';
import { Code, hasCode, ignoring, isTokenDead } from '../errors.js';
import type { Payload } from '../payload.js';
import { Rest } from '../rest.js';
import { digest } from './digest.js';

export type SentPost = PostRow & { readonly messageId: string };

export const isSent = (post: PostRow): post is SentPost => post.messageId !== null;

const channelOf = ({ key, channelId }: PostRow): string => readPostKey(key).elsewhere ?? channelId;

/** How far this machine's clock and Discord's may differ. */
const CLOCK_SLACK = 5 * MINUTE;
const PAGE = 100;
const PAGES_SEARCHED = 10;

/** Discord trims what it is sent. */
const textOf = (content: string | null | undefined): string => digest(content?.trim());

/** Sends, edits and deletes a table's messages, in ways that are safe to repeat. */
export class MessageApi {
  private readonly lent = new Map<string, string>();

  constructor(
    private readonly client: Client,
    private readonly host: Host,
    readonly rest: Rest = new Rest(client),
  ) {}

  /** A tap's own token edits its message outside the channel's rate limit. It is good until the returned function is called. */
  lend(messageId: string, token: string): () => void {
    this.lent.set(messageId, token);
    return () => void (this.lent.get(messageId) === token && this.lent.delete(messageId));
  }

  /** Looks for the message of a send whose answer never came. Its nonce may have run out long ago. */
  async recover(post: PostRow): Promise<PostRow> {
    // A forum's post is made with its first message, which has its id.
    if (readPostKey(post.key).kind === 'first-message') return { ...post, messageId: post.channelId };
    if (post.messageId || !post.triedAt) return post;
    const { outbox } = this.host.store;
    const taken = (await outbox.postsIn(post.channelId)).map(({ messageId }) => messageId);
    for await (const { id, author, content } of this.since(channelOf(post), post.triedAt.getTime() - CLOCK_SLACK)) {
      if (author.id === this.client.user?.id && !taken.includes(id) && textOf(content) === post.triedText)
        return outbox.note(post, { messageId: id });
    }
    return post;
  }

  async send(post: PostRow, { body, files }: Payload, isSilent: boolean): Promise<SentPost> {
    const { outbox } = this.host.store;
    const nonce = post.nonce ?? randomBytes(12).toString('base64url');
    const triedAt = new Date(this.host.clock.now());
    const tried = await outbox.note(post, { nonce, triedAt, triedText: textOf(body.content) });
    const { id } = await this.rest.asBot<APIMessage>('POST', Routes.channelMessages(channelOf(post)), {
      body: { ...body, nonce, enforce_nonce: true, ...(isSilent && { flags: MessageFlags.SuppressNotifications }) },
      files,
    });
    return { ...(await outbox.note(tried, { messageId: id })), messageId: id };
  }

  /** For a message that is gone: the next send is a new one, since Discord refuses the nonce of a deleted message. */
  forget(post: PostRow): Promise<PostRow> {
    return this.host.store.outbox.note(post, {
      messageId: null,
      nonce: null,
      triedAt: null,
      triedText: null,
      shownText: null,
      shownPicture: null,
    });
  }

  async edit(post: SentPost, payload: Payload): Promise<void> {
    const [channelId, messageId] = [channelOf(post), post.messageId];
    const { application } = this.client;
    const token = this.lent.get(messageId);
    if (token && application) {
      try {
        await this.rest.byToken('PATCH', Routes.webhookMessage(application.id, token), payload);
        return;
      } catch (error) {
        if (!isTokenDead(error) && !hasCode(error, Code.InvalidActionOnArchivedThread)) throw error;
      }
    }
    await this.reopening(channelId, () =>
      this.rest.asBot('PATCH', Routes.channelMessage(channelId, messageId), payload),
    );
  }

  async remove(post: SentPost): Promise<void> {
    const [channelId, messageId] = [channelOf(post), post.messageId];
    await this.reopening(channelId, () => this.rest.asBot('DELETE', Routes.channelMessage(channelId, messageId))).catch(
      // A bot may always delete its own message, so one that it may not is another application's.
      ignoring(Code.UnknownMessage, Code.MissingPermissions),
    );
  }

  /** People can still add the reactions themselves, so a refusal is no reason to stop. */
  async react({ channelId, messageId }: SentPost, emojis: readonly string[]): Promise<void> {
    for (const emoji of emojis) {
      const route = Routes.channelMessageOwnReaction(channelId, messageId, encodeURIComponent(emoji));
      await this.reopening(channelId, () => this.rest.asBot('PUT', route)).catch(
        ignoring(
          Code.MissingPermissions,
          Code.MissingAccess,
          Code.MaximumNumberOfReactionsReached,
          Code.UnknownEmoji,
          Code.ReactionWasBlocked,
        ),
      );
    }
  }

  /** Someone who has left the server, or cannot see the thread's channel, stays outside. */
  async addMember(threadId: string, userId: string): Promise<void> {
    await this.reopening(threadId, () => this.rest.asBot('PUT', Routes.threadMembers(threadId, userId))).catch(
      ignoring(Code.MissingAccess, Code.UnknownMember, Code.UnknownUser, Code.MaximumThreadParticipantsReached),
    );
  }

  /** Sent again soon `about` the same message, it arrives once. */
  async direct(userId: string, { body }: Payload, about: SentPost): Promise<void> {
    const { id } = await this.rest.asBot<APIChannel>('POST', Routes.userChannels(), { body: { recipient_id: userId } });
    const nonce = digest([about.messageId, userId]);
    await this.rest.asBot('POST', Routes.channelMessages(id), { body: { ...body, nonce, enforce_nonce: true } });
  }

  /** A channel's messages from a time on, as far as is reasonable to look. */
  private async *since(channelId: string, timestamp: number): AsyncGenerator<APIMessage> {
    let after = SnowflakeUtil.generate({ timestamp, increment: 0n, workerId: 0n, processId: 0n });
    for (let page = 0; page < PAGES_SEARCHED; page++) {
      const query = new URLSearchParams({ after: String(after), limit: String(PAGE) });
      const messages = await this.rest.asBot<APIMessage[]>('GET', Routes.channelMessages(channelId), { query });
      yield* messages;
      if (messages.length < PAGE) return;
      for (const { id } of messages) if (BigInt(id) > after) after = BigInt(id);
    }
  }

  /** A thread that has been archived takes no edits until it is opened again. */
  private async reopening(channelId: string, request: () => Promise<unknown>): Promise<void> {
    try {
      await request();
    } catch (error) {
      if (!hasCode(error, Code.InvalidActionOnArchivedThread)) throw error;
      await this.rest.asBot('PATCH', Routes.channel(channelId), { body: { archived: false } });
      await request();
    }
  }
}
