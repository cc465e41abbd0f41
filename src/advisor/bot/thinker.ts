import type { Tinypool } from 'tinypool';
import type { Advice, Situation } from './advice.js';
import { openPool } from './pool.js';

export interface Thinker {
  advise(situation: Situation): Promise<Advice>;
  hints(situation: Situation): Promise<Advice[]>;
  /** Rejects whatever is unfinished, and all later calls. */
  close(): Promise<void>;
}

interface ThinkerOptions {
  /** For one question, from when its turn in the queue comes. */
  readonly timeoutMs?: number;
  readonly open?: () => Tinypool;
}

/** Thinks on a worker thread, one question at a time. A crash or a hang costs only the question at hand. */
export function createThinker({
  timeoutMs = 60_000,
  open = (): Tinypool => openPool('worker', import.meta.url, 1),
}: ThinkerOptions = {}): Thinker {
  let pool: Tinypool | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let isClosed = false;

  async function run<T>(name: string, situation: Situation): Promise<T> {
    if (isClosed) throw new Error('The thinker is closed.');
    pool ??= open();
    let timer: NodeJS.Timeout | undefined;
    const overdue = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error(`Thinking took more than ${timeoutMs} ms.`)), timeoutMs);
    });
    try {
      return await Promise.race([pool.run(situation, { name }), overdue]);
    } catch (error) {
      void stop().catch(() => {});
      throw isClosed ? new Error('The thinker is closed.') : error;
    } finally {
      clearTimeout(timer);
    }
  }

  async function stop(): Promise<void> {
    const stopping = pool;
    pool = undefined;
    await stopping?.destroy();
  }

  function ask<T>(name: 'advise' | 'hints', situation: Situation): Promise<T> {
    const answer = queue.then(() => run<T>(name, situation));
    queue = answer.catch(() => {});
    return answer;
  }

  return {
    advise: (situation) => ask('advise', situation),
    hints: (situation) => ask('hints', situation),
    async close(): Promise<void> {
      isClosed = true;
      await stop();
    },
  };
}
