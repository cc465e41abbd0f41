import { MINUTE } from '../table/index.js';
import type { Host } from './host.js';
import type { Work } from './work.js';

const BATCH = 20;
const HEARTBEAT = 15_000;
const RETRY_SWEEP = 30_000;
const RETRY_TABLE = 10 * MINUTE;

/** Fires the deadlines in the database, and measures the downtime that they must not count. */
export class Timers {
  private armed: { readonly time: number; cancel(): void } | null = null;
  private heartbeat: NodeJS.Timeout | null = null;
  private isSweeping = false;

  constructor(
    private readonly host: Host,
    private readonly work: Work,
  ) {
    host.onCommit(({ dueAt }) => this.arm(dueAt));
  }

  /** Call it on every connection to Discord: the time since the last heartbeat was an outage. */
  async start(): Promise<void> {
    if (this.heartbeat) return;
    const { store, clock } = this.host;
    const heartbeat = setInterval(
      () => this.work.run('The heartbeat', () => store.uptime.beat(clock.now())),
      HEARTBEAT,
    ).unref();
    this.heartbeat = heartbeat;
    this.host.outages = await store.uptime.comeBack(clock.now());
    this.arm(await store.tables.nextDueAt());
  }

  async stop(): Promise<void> {
    if (!this.heartbeat) return;
    clearInterval(this.heartbeat);
    this.heartbeat = null;
    this.armed?.cancel();
    this.armed = null;
    await this.host.store.uptime.beat(this.host.clock.now());
  }

  private arm(time: number | null): void {
    if (time === null || !this.heartbeat || (this.armed && this.armed.time <= time)) return;
    this.armed?.cancel();
    const cancel = this.host.clock.at(time, () => {
      this.armed = null;
      return this.work.run('A sweep of deadlines', () => this.sweep());
    });
    this.armed = { time, cancel };
  }

  private async sweep(): Promise<void> {
    if (this.isSweeping) return;
    const { store, clock } = this.host;
    let next: number | null = clock.now() + RETRY_SWEEP;
    this.isSweeping = true;
    try {
      for (const channelId of await store.tables.due(clock.now(), BATCH)) await this.tick(channelId);
      // From here on a commit's own timer may fire, or it would be lost.
      this.isSweeping = false;
      next = await store.tables.nextDueAt();
    } finally {
      this.isSweeping = false;
      this.arm(next);
    }
  }

  private async tick(channelId: string): Promise<void> {
    try {
      const decision = await this.host.report(channelId, { kind: 'tick' });
      if (!decision.ok) throw new Error(`A deadline was denied: ${decision.denial.why}`);
    } catch (error) {
      // One table that cannot be played on must not hold up the others.
      this.work.log.error({ error, channelId }, 'A deadline could not be fired');
      await this.host.store.tables.postpone(channelId, this.host.clock.now() + RETRY_TABLE);
    }
  }
}
