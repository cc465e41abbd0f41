import pLimit from 'p-limit';
import type { Host, Saved, Work } from '../../host/index.js';
import type { Painter } from '../../render/index.js';
import { UnreadableSave } from '../../store/index.js';
import { DAY, MINUTE, readPostKey } from '../../table/index.js';
import { Code, hasCode, isUnreachable } from '../errors.js';
import type { Markup } from '../markup/markup.js';
import { isSent, type MessageApi } from './message-api.js';
import { PictureCache } from './picture-cache.js';
import { PostSync } from './post-sync.js';

const SHORTEST_PAUSE = 1000;
const LONGEST_PAUSE = 30 * MINUTE;
/** Discord's own outages are far shorter. */
const GIVES_UP_AFTER = DAY;
/** How many channels catch up at once after a restart, so that live games keep their share. */
const CATCHING_UP = 4;

interface Flush {
  isAgain: boolean;
  done: Promise<void>;
  /** The table, if it has been written since just before this flush began. */
  latest: Saved | null;
}

/** A channel whose messages are behind, and may not show what the outbox says that they do. */
interface Backlog {
  /** Null while no try is planned. */
  readonly failingSince: number | null;
  readonly cancelRetry?: () => void;
  /** What Discord said, if the bot cannot post there. */
  readonly refusal?: unknown;
}

/** Empties the outbox: one channel's messages one at a time, in order, and again later if that fails. */
export class OutboxRunner {
  private readonly flushes = new Map<string, Flush>();
  private readonly backlog = new Map<string, Backlog>();
  private readonly pictureCache: PictureCache;
  private readonly sync: PostSync;
  private isStopped = false;

  constructor(
    private readonly host: Host,
    private readonly work: Work,
    private readonly messages: MessageApi,
    painter: Painter,
    markup: Markup,
  ) {
    this.pictureCache = new PictureCache(painter, work, (channelId) => void this.flush(channelId));
    const latestIn = (channelId: string): Saved | null => this.flushes.get(channelId)?.latest ?? null;
    this.sync = new PostSync(host, work, messages, this.pictureCache, markup, latestIn);
    host.onCommit(({ channelId, hasPosts, saved }) => {
      if (hasPosts) void this.flush(channelId);
      const flush = this.flushes.get(channelId);
      if (flush) flush.latest = saved;
    });
  }

  /** Takes up what the last run left unsent. */
  async start(): Promise<void> {
    const waiting = await this.host.store.outbox.channelsWaiting();
    for (const channelId of waiting)
      if (!this.backlog.has(channelId)) this.backlog.set(channelId, { failingSince: null });
    void this.work.run('Catching up on messages', () =>
      pLimit(CATCHING_UP).map(waiting, (channelId) => this.flush(channelId)),
    );
  }

  /** Gives up the requests in flight. The outbox keeps what they were for. */
  stop(): void {
    this.isStopped = true;
    for (const { cancelRetry } of this.backlog.values()) cancelRetry?.();
    this.messages.rest.close();
  }

  /**
   * Resolves once what is being sent to the channel has gone out, or failed. A channel that is behind is tried at once,
   * since someone is there, and may be looking at an old board. Gives Discord's refusal, if the bot cannot post there.
   */
  async catchUp(channelId: string): Promise<unknown> {
    await (this.flushes.get(channelId)?.done ?? (this.backlog.has(channelId) && this.flush(channelId)));
    return this.backlog.get(channelId)?.refusal;
  }

  /** A deleted channel never comes back: no start should try it again, and no card should lead to it. */
  async channelDeleted(channelId: string): Promise<void> {
    const { outbox } = this.host.store;
    for (const post of await outbox.postsIn(channelId)) {
      if (readPostKey(post.key).kind === 'card' && isSent(post))
        await this.messages.remove(post).catch((error) => isUnreachable(error) || Promise.reject(error));
      await outbox.drop(post);
    }
    this.backlog.delete(channelId);
  }

  private flush(channelId: string): Promise<void> {
    const running = this.flushes.get(channelId);
    if (running) {
      running.isAgain = true;
      return running.done;
    }
    const flush: Flush = { isAgain: true, done: Promise.resolve(), latest: null };
    this.flushes.set(channelId, flush);
    flush.done = this.work.run('A delivery', async () => {
      try {
        while (flush.isAgain && !this.isStopped) {
          flush.isAgain = false;
          await this.deliverAll(channelId).catch((error) => this.giveWay(channelId, error));
        }
      } finally {
        this.flushes.delete(channelId);
      }
    });
    return flush.done;
  }

  private async deliverAll(channelId: string): Promise<void> {
    const backlog = this.backlog.get(channelId);
    backlog?.cancelRetry?.();
    const marked = (await this.host.store.outbox.postsIn(channelId)).filter(({ isDirty }) => isDirty);
    let isAllShown = true;
    for (const post of marked.sort((a, b) => a.id - b.id)) {
      if (!(await this.sync.deliver(post, backlog !== undefined))) isAllShown = false;
    }
    if (isAllShown) this.backlog.delete(channelId);
    else if (backlog?.refusal) this.backlog.set(channelId, { failingSince: null });
  }

  /** The outbox keeps what was not sent, and anything that happens at the table tries again in any case. */
  private async giveWay(channelId: string, error: unknown): Promise<void> {
    if (this.isStopped) return;
    this.work.log.warn({ error, channelId }, 'A message could not be delivered');
    const { clock } = this.host;
    const failingSince = this.backlog.get(channelId)?.failingSince ?? clock.now();
    const failingFor = clock.now() - failingSince;
    const isHopeless = error instanceof UnreadableSave || isUnreachable(error) || failingFor >= GIVES_UP_AFTER;
    if (isHopeless && (await this.giveUp(channelId, error))) return;
    const pause = Math.min(Math.max(failingFor / 2, SHORTEST_PAUSE), LONGEST_PAUSE);
    const cancelRetry = clock.at(clock.now() + pause, () => this.flush(channelId));
    this.backlog.set(channelId, { failingSince, cancelRetry });
  }

  /** Pauses the game, so that nobody runs out of time unwarned. False if that could not be saved. */
  private async giveUp(channelId: string, cause: unknown): Promise<boolean> {
    this.backlog.set(channelId, { failingSince: null, refusal: isUnreachable(cause) ? cause : undefined });
    this.pictureCache.releaseAll(channelId);
    if (cause instanceof UnreadableSave) return true;
    try {
      await this.host.report(channelId, { kind: 'unreachable' });
      if (!hasCode(cause, Code.UnknownChannel)) return true;
      await this.channelDeleted(channelId);
      return true;
    } catch (error) {
      this.work.log.warn({ error, channelId }, 'A game that cannot be shown could not be paused');
      return false;
    }
  }
}
