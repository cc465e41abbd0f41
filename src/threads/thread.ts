import { LRUCache } from 'lru-cache';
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
  /** So many of the latest jobs that are not live are worked out only once. */
  readonly remembers?: number;
}

/** Whose a job is, which settles its place in the queue. */
export interface Share {
  /** Owners take turns, so that many jobs of one do not hold up another's. */
  readonly owner: string;
  /** A game is waiting for it. It goes before all that is only looked at. */
  readonly isLive: boolean;
}

const LIVE = 1e6;

/** Runs jobs one at a time on a worker that starts on demand. A crash or a hang costs only the job at hand. */
export class Thread {
  readonly #options: ThreadOptions;
  readonly #queue = new PQueue({ concurrency: 1 });
  readonly #jobsByOwner = new Map<string, number>();
  readonly #answers: LRUCache<string, Promise<unknown>> | null;
  #running: { readonly pool: Tinypool; readonly worker: unknown } | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(options: ThreadOptions) {
    this.#options = options;
    this.#answers = options.remembers ? new LRUCache({ max: options.remembers }) : null;
  }

  /** Calls the worker's export `name`. */
  run<T>(name: string, job: unknown, share: Share = { owner: '', isLive: true }): Promise<T> {
    const answers = this.#answers;
    if (!answers || share.isLive) return this.#enqueue(name, job, share);
    const key = JSON.stringify([name, job]);
    const answer = (answers.get(key) as Promise<T> | undefined) ?? this.#enqueue<T>(name, job, share);
    answers.set(key, answer);
    answer.catch(() => answers.delete(key));
    return answer;
  }

  /** Rejects whatever is unfinished, and all later jobs. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#stop();
  }

  async #enqueue<T>(name: string, job: unknown, { owner, isLive }: Share): Promise<T> {
    const key = `${isLive} ${owner}`;
    const ahead = this.#jobsByOwner.get(key) ?? 0;
    this.#jobsByOwner.set(key, ahead + 1);
    try {
      return await this.#queue.add(() => this.#work<T>(name, job), { priority: (isLive ? LIVE : 0) - ahead });
    } finally {
      const left = (this.#jobsByOwner.get(key) ?? 1) - 1;
      if (left > 0) this.#jobsByOwner.set(key, left);
      else this.#jobsByOwner.delete(key);
    }
  }

  async #work<T>(name: string, job: unknown): Promise<T> {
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
