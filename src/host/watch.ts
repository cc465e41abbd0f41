import { Superseded } from '../store/index.js';
import { MINUTE } from '../table/index.js';
import type { Host } from './host.js';
import type { Work } from './work.js';

const INTERVAL = 1000;
const RETRY_FORWARDED = 10 * MINUTE;

/** Looks, once a second, for what other processes have left in the database: a takeover, or requests. */
export class Watch {
  private interval: NodeJS.Timeout | undefined;
  private isLooking = false;
  private isFailing = false;

  constructor(
    private readonly host: Host,
    private readonly work: Work,
    private readonly onSuperseded: (by: string) => void,
  ) {}

  start(): Promise<void> {
    const look = (): Promise<void> => this.work.run('Watching the database', () => this.look());
    this.interval = setInterval(look, INTERVAL).unref();
    return look();
  }

  stop(): void {
    clearInterval(this.interval);
  }

  private async look(): Promise<void> {
    if (this.isLooking) return;
    this.isLooking = true;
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
