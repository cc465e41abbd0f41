import { createHash, randomBytes } from 'node:crypto';
import { type APIChannel, type APIMessage, type Client, MessageFlags, Routes, SnowflakeUtil } from 'discord.js';
import type { Host } from '../host/index.js';
import type { PostRow } from '../store/index.js';
import { MINUTE } from '../table/index.js';
import { Code, hasCode } from './errors.js';
import type { Payload } from './payload.js';

export const digest = (value: unknown): string =>
  createHash('sha256')
    .update(JSON.stringify(value ?? null))
    .digest('base64url')
    .slice(0, 16);

/** How far this machine's clock and Discord's may differ. */
const CLOCK_SLACK = 5 * MINUTE;

/** Sends, edits and deletes a table's messages, in ways that are safe to repeat. */
export class Messenger {
  private readonly lent = new Map<string, string>();

  constructor(
    private readonly client: Client,
    private readonly host: Host,
  ) {}

  /** A tap's own token edits its message outside the channel's rate limit. It is good until the returned function is called. */
  lend(messageId: string, token: string): () => void {
    this.lent.set(messageId, token);
    return () => void (this.lent.get(messageId) === token && this.lent.delete(messageId));
  }

  /** Looks for the message of a send whose answer never came. */
  async recover(post: PostRow): Promise<PostRow> {
    if (post.messageId || !post.triedAt) return post;
    const { outbox } = this.host.store;
    const since = post.triedAt.getTime() - CLOCK_SLACK;
    const taken = (await outbox.postsIn(post.channelId)).map(({ messageId }) => messageId);
    const query = new URLSearchParams({ limit: '100' });
    const recent = (await this.client.rest.get(Routes.channelMessages(post.channelId), { query })) as APIMessage[];
    const found = recent.find(
      ({ id, author, content }) =>
        author.id === this.client.user?.id &&
        !taken.includes(id) &&
        SnowflakeUtil.timestampFrom(id) >= since &&
        digest(content) === post.triedText,
    );
    return found ? outbox.note(post, { messageId: found.id }) : post;
  }

  async send(post: PostRow, { body, files }: Payload, isSilent: boolean): Promise<PostRow> {
    const { outbox } = this.host.store;
    const nonce = post.nonce ?? randomBytes(12).toString('base64url');
    const tried = await outbox.note(post, {
      nonce,
      triedAt: new Date(this.host.clock.now()),
      triedText: digest(body.content),
    });
    const request = {
      body: { ...body, nonce, enforce_nonce: true, ...(isSilent && { flags: MessageFlags.SuppressNotifications }) },
      files,
    };
    const { id } = (await this.client.rest.post(Routes.channelMessages(post.channelId), request)) as APIMessage;
    return outbox.note(tried, { messageId: id });
  }

  /** For a message that is gone: the next send is a new one. */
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

  async edit(channelId: string, messageId: string, payload: Payload): Promise<void> {
    const { rest, application } = this.client;
    const token = this.lent.get(messageId);
    if (token && application) {
      try {
        await rest.patch(Routes.webhookMessage(application.id, token), { ...payload, auth: false });
        return;
      } catch (error) {
        if (!hasCode(error, Code.UnknownWebhook, Code.InvalidWebhookToken)) throw error;
      }
    }
    await this.reopening(channelId, () => rest.patch(Routes.channelMessage(channelId, messageId), payload));
  }

  async remove(channelId: string, messageId: string): Promise<void> {
    await this.reopening(channelId, () => this.client.rest.delete(Routes.channelMessage(channelId, messageId))).catch(
      (error) => {
        if (!hasCode(error, Code.UnknownMessage)) throw error;
      },
    );
  }

  /** People can still add the reactions themselves, so a refusal is no reason to stop. */
  async react(channelId: string, messageId: string, emojis: readonly string[]): Promise<void> {
    for (const emoji of emojis) {
      await this.client.rest
        .put(Routes.channelMessageOwnReaction(channelId, messageId, encodeURIComponent(emoji)))
        .catch((error) => {
          if (
            !hasCode(
              error,
              Code.MissingPermissions,
              Code.MissingAccess,
              Code.MaximumNumberOfReactionsReached,
              Code.UnknownMessage,
            )
          )
            throw error;
        });
    }
  }

  async direct(userId: string, payload: Payload): Promise<void> {
    const { rest } = this.client;
    const channel = (await rest.post(Routes.userChannels(), { body: { recipient_id: userId } })) as APIChannel;
    const nonce = randomBytes(12).toString('base64url');
    await rest.post(Routes.channelMessages(channel.id), { body: { ...payload.body, nonce, enforce_nonce: true } });
  }

  /** A thread that has been archived takes no edits until it is opened again. */
  private async reopening(channelId: string, request: () => Promise<unknown>): Promise<void> {
    try {
      await request();
    } catch (error) {
      if (!hasCode(error, Code.InvalidActionOnArchivedThread)) throw error;
      await this.client.rest.patch(Routes.channel(channelId), { body: { archived: false } });
      await request();
    }
  }
}
