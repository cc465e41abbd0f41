import PQueue from 'p-queue';
import pTimeout, { TimeoutError } from 'p-timeout';
import type { Tinypool } from 'tinypool';

interface ThreadOptions {
  /** For messages, such as "The painter". */
  readonly title: string;
  /** Gives a pool of one worker. */
  readonly open: () => Tinypool;
  /** For one job, from when its turn in the queue comes. */
  readonly timeoutMs: number;
  /** Stops the worker after this long with no job. */
  readonly idleMs?: number;
}

/** Runs jobs in order on a worker that starts on demand. A crash or a hang costs only the job at hand. */
export class Thread {
  readonly #options: ThreadOptions;
  readonly #queue = new PQueue({ concurrency: 1 });
  #running: { readonly pool: Tinypool; readonly worker: unknown } | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(options: ThreadOptions) {
    this.#options = options;
  }

  /** Calls the worker's export `name`. */
  run<T>(name: string, job: unknown): Promise<T> {
    return this.#queue.add(async () => {
      const { title, timeoutMs, idleMs } = this.#options;
      const closed = (): Error => new Error(`${title} is closed.`);
      if (this.#isClosed) throw closed();
      clearTimeout(this.#idleTimer);
      try {
        const message = `${title} took more than ${timeoutMs} ms.`;
        return await pTimeout<T>(this.#pool().run(job, { name }), { milliseconds: timeoutMs, message });
      } catch (error) {
        if (error instanceof TimeoutError) void this.#stop();
        throw this.#isClosed ? closed() : error;
      } finally {
        if (idleMs !== undefined) this.#idleTimer = setTimeout(() => this.#stop(), idleMs).unref();
      }
    });
  }

  /** Rejects whatever is unfinished, and all later jobs. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#stop();
  }

  #pool(): Tinypool {
    // Tinypool's own replacement for a dead worker leaves a job waiting for ever if it fails to load.
    if (this.#running?.pool.threads[0] !== this.#running?.worker) void this.#stop();
    if (!this.#running) {
      const pool = this.#options.open();
      this.#running = { pool, worker: pool.threads[0] };
    }
    return this.#running.pool;
  }

  async #stop(): Promise<void> {
    const pool = this.#running?.pool;
    this.#running = undefined;
    // It rejects if the worker crashes while it is being stopped, which ends it just as well.
    await pool?.destroy().catch(() => {});
  }
}
