import type { Logger } from 'pino';

/** Keeps track of what runs in the background, so that no failure goes unseen and a stop can wait for it. */
export class Work {
  private readonly running = new Set<Promise<void>>();

  constructor(readonly log: Logger) {}

  /** The returned promise never rejects. */
  run(what: string, task: () => Promise<unknown>): Promise<void> {
    const done = (async (): Promise<void> => {
      try {
        await task();
      } catch (error) {
        this.log.error({ error }, `${what} failed`);
      }
    })().finally(() => this.running.delete(done));
    this.running.add(done);
    return done;
  }

  get isIdle(): boolean {
    return this.running.size === 0;
  }

  async idle(): Promise<void> {
    while (!this.isIdle) await Promise.all(this.running);
  }
}
