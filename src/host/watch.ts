import { Superseded } from '../store/index.js';
import { MINUTE } from '../table/index.js';
import type { Host } from './host.js';
import type { Work } from './work.js';

const INTERVAL = 1000;
/** A lone shard gets no requests from others, so with nobody playing it looks only this often. */
const IDLE_INTERVAL = MINUTE;
const RETRY_FORWARDED = 10 * MINUTE;

/** Looks for what other processes have left in the database: a takeover, or requests. */
export class Watch {
  private interval: NodeJS.Timeout | undefined;
  private isLooking = false;
  private isFailing = false;
  private activeAt = 0;
  private lookedAt = 0;

  constructor(
    private readonly host: Host,
    private readonly work: Work,
    private readonly onSuperseded: (by: string) => void,
  ) {}

  start(): Promise<void> {
    const look = (): Promise<void> => this.work.run('Watching the database', () => this.look());
    this.activeAt = performance.now();
    this.interval = setInterval(() => {
      if (!this.isIdle || performance.now() - this.lookedAt >= IDLE_INTERVAL) void look();
    }, INTERVAL).unref();
    return look();
  }

  /** Call it before answering anyone: an idle bot may have been taken over since it last looked. */
  async wake(): Promise<void> {
    const wasIdle = this.isIdle;
    this.activeAt = performance.now();
    if (wasIdle) await this.look();
  }

  private get isIdle(): boolean {
    return this.host.store.lease.shard.count === 1 && performance.now() - this.activeAt > IDLE_INTERVAL;
  }

  stop(): void {
    clearInterval(this.interval);
  }

  private async look(): Promise<void> {
    if (this.isLooking) return;
    this.isLooking = true;
    this.lookedAt = performance.now();
    try {
      await this.host.store.lease.check();
      await this.runForwarded();
      this.isFailing = false;
    } catch (error) {
      if (error instanceof Superseded) return this.onSuperseded(error.by);
      // One line for each time that the database is away, and not one a second.
      if (!this.isFailing) this.work.log.error({ error }, 'The database does not answer');
      this.isFailing = true;
    } finally {
      this.isLooking = false;
    }
  }

  private async runForwarded(): Promise<void> {
    const { store, clock } = this.host;
    for (const request of await store.forwarded.due(clock.now())) {
      try {
        await this.host.decideOn(request.channelId, request.read());
        await store.forwarded.finish(request);
      } catch (error) {
        await store.lease.check();
        this.work.log.error({ error, channelId: request.channelId }, 'A forwarded request failed');
        await store.forwarded.postpone(request, clock.now() + RETRY_FORWARDED);
      }
    }
  }
}
