import type { Share } from '../../threads/index.js';
import { openPool, Thread } from '../../threads/index.js';
import type { Advice, Situation } from './advice.js';

export interface Thinker {
  advise(situation: Situation, share?: Share): Promise<Advice>;
  hints(situation: Situation, share?: Share): Promise<Advice[]>;
  /** Rejects whatever is unfinished, and all later calls. */
  close(): Promise<void>;
}

const TIMEOUT_MS = 60_000;

/** Thinks on a worker thread, one question at a time. A crash or a hang costs only the question at hand. */
export function createThinker({ open = () => openPool('worker', import.meta.url, 1) } = {}): Thinker {
  const thread = new Thread({ title: 'The thinker', open, timeoutMs: TIMEOUT_MS, remembers: 50 });
  return {
    advise: (situation, share) => thread.run('advise', situation, share),
    hints: (situation, share) => thread.run('hints', situation, share),
    close: () => thread.close(),
  };
}
