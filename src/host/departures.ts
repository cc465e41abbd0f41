import pLimit from 'p-limit';
import { KEPT_AFTER_REMOVAL } from '../store/index.js';
import { HOUR } from '../table/index.js';
import type { Host } from './host.js';
import type { Work } from './work.js';

/** Deletes a server's data some time after it has removed the bot. */
export class Departures {
  /** Discord's events are dealt with in their order. */
  private readonly queue = pLimit(1);
  private gone = new Map<string, number>();
  private cancel = (): void => {};
  private isStopped = false;

  constructor(
    private readonly host: Host,
    private readonly work: Work,
  ) {}

  /** For all the servers of a new session. No event tells of those that came or went while the bot was down. */
  reconcile(guildIds: readonly string[]): void {
    this.inOrder(async () => {
      const { servers } = this.host.store;
      const present = new Set(guildIds);
      this.gone = await servers.departures();
      for (const guildId of guildIds) await this.noteBack(guildId);
      await this.noteGone((await servers.known()).filter((guildId) => !present.has(guildId)));
    });
  }

  removed(guildId: string): void {
    this.inOrder(() => this.noteGone([guildId]));
  }

  added(guildId: string): void {
    this.inOrder(() => this.noteBack(guildId));
  }

  stop(): void {
    this.isStopped = true;
    this.cancel();
  }

  private async noteGone(guildIds: readonly string[]): Promise<void> {
    const news = guildIds.filter((guildId) => !this.gone.has(guildId));
    if (news.length === 0) return;
    const now = this.host.clock.now();
    await this.host.store.servers.noteGone(news, now);
    for (const guildId of news) this.gone.set(guildId, now);
  }

  private async noteBack(guildId: string): Promise<void> {
    // Struck off first: if the write fails, the server must not be purged all the same.
    if (this.gone.delete(guildId)) await this.host.store.servers.noteBack(guildId);
  }

  private async purge(): Promise<void> {
    for (const [guildId, since] of this.gone) {
      if (this.isStopped || since + KEPT_AFTER_REMOVAL > this.host.clock.now()) continue;
      await this.host.store.servers.purge(guildId, this.host.clock.now());
      this.gone.delete(guildId);
      this.work.log.info({ guildId }, 'The data of a server that removed the bot was deleted');
    }
  }

  private inOrder(task: () => Promise<void>): Promise<void> {
    return this.work.run('Keeping track of servers', () =>
      this.queue(async () => {
        if (this.isStopped) return;
        try {
          await task();
          this.arm(0);
        } catch (error) {
          this.arm(this.host.clock.now() + HOUR);
          throw error;
        }
      }),
    );
  }

  private arm(notBefore: number): void {
    this.cancel();
    if (this.gone.size === 0 || this.isStopped) return;
    const first = [...this.gone.values()].reduce((a, b) => Math.min(a, b));
    const time = Math.max(notBefore, first + KEPT_AFTER_REMOVAL);
    this.cancel = this.host.clock.at(time, () => this.inOrder(() => this.purge()));
  }
}
