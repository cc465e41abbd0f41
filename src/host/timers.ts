import { NotSaved } from '../store/index.js';
import { MINUTE } from '../table/index.js';
import type { Host } from './host.js';
import type { Work } from './work.js';

const BATCH = 20;
const HEARTBEAT = 15_000;
/** With no beat for this long, the machine slept, the database was away or the system's clock jumped. */
const SILENCE = 4 * HEARTBEAT;
const RETRY_WRITE = 10_000;
const RETRY_TABLE = 10 * MINUTE;

/** Fires the shard's deadlines, and measures the downtime that they must not count. */
export class Timers {
  private armed: { readonly time: number; cancel(): void } | null = null;
  private heartbeat: NodeJS.Timeout | null = null;
  /** In real time, since putting a movable clock forward is no outage. */
  private beatAt = Number.NEGATIVE_INFINITY;
  private isSweeping = false;

  constructor(
    private readonly host: Host,
    private readonly work: Work,
  ) {
    host.onCommit(({ dueAt }) => this.arm(dueAt));
    host.beforeDeciding = async () => {
      if (this.heartbeat && this.wasSilent) await this.beat();
    };
  }

  /** Call it on every connection to Discord: the time since the last heartbeat was an outage. */
  async start(): Promise<void> {
    if (this.heartbeat) return;
    this.heartbeat = setInterval(() => this.work.run('The heartbeat', () => this.beat()), HEARTBEAT).unref();
    this.beatAt = Number.NEGATIVE_INFINITY;
    await this.armAfter(() => this.beat());
  }

  async stop(): Promise<void> {
    if (!this.heartbeat) return;
    clearInterval(this.heartbeat);
    this.heartbeat = null;
    this.armed?.cancel();
    this.armed = null;
    await this.beat();
  }

  private get wasSilent(): boolean {
    return Math.abs(Date.now() - this.beatAt) > SILENCE;
  }

  private async beat(): Promise<void> {
    const { rooms, store, clock } = this.host;
    if (!this.wasSilent) await store.lease.beat(clock.now());
    else if (await rooms.comeBack()) this.arm(clock.now());
    this.beatAt = Date.now();
  }

  private arm(time: number | null): void {
    if (time === null || !this.heartbeat || (this.armed && this.armed.time <= time)) return;
    this.armed?.cancel();
    const cancel = this.host.clock.at(time, () => {
      this.armed = null;
      return this.work.run('A sweep of deadlines', () => this.armAfter(() => this.sweep()));
    });
    this.armed = { time, cancel };
  }

  /** A timer is set even if the database fails, or no deadline would fire until someone played. */
  private async armAfter(task: () => Promise<void>): Promise<void> {
    try {
      await task();
      if (!this.isSweeping) this.arm(await this.host.store.tables.nextDueAt());
    } catch (error) {
      this.arm(this.host.clock.now() + RETRY_WRITE);
      throw error;
    }
  }

  private async sweep(): Promise<void> {
    if (this.isSweeping) return;
    this.isSweeping = true;
    try {
      if (this.wasSilent) await this.beat();
      for (const { channelId, dueAt } of await this.host.store.tables.deadlines(BATCH)) {
        if (this.heartbeat && dueAt <= this.host.clock.now()) await this.tick(channelId);
      }
    } finally {
      this.isSweeping = false;
    }
  }

  private async tick(channelId: string): Promise<void> {
    try {
      const decision = await this.host.report(channelId, { kind: 'tick' });
      if (decision?.ok === false) throw new Error(`A deadline was denied: ${decision.denial.why}`);
    } catch (error) {
      // The deadline is its successor's to fire, and on time.
      await this.host.store.lease.check();
      // One table that cannot be played on must not hold up the others.
      this.work.log.error({ error, channelId }, 'A deadline could not be fired');
      await this.host.store.tables.postpone(
        channelId,
        this.host.clock.now() + (error instanceof NotSaved ? RETRY_WRITE : RETRY_TABLE),
      );
    }
  }
}
