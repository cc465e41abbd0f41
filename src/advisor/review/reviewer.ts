import { openPool, Thread } from '../../threads/index.js';
import type { Reviewed, ReviewJob } from './worker.js';

export interface Reviewer {
  review(job: Omit<ReviewJob, 'hurryAt'>): Promise<Reviewed>;
  /** Rejects whatever is unfinished, and all later calls. */
  close(): Promise<void>;
}

/** From when it is asked for. What is left to do after that fits into the 20 s that a review may take. */
const HURRY_MS = 15_000;

/** Reviews on a thread of its own, so that no bot's turn or hint waits behind one. It gives its memory back. */
export function createReviewer(): Reviewer {
  const open = (): ReturnType<typeof openPool> => openPool('worker', import.meta.url, 1);
  const thread = new Thread({ title: 'The reviewer', open, timeoutMs: 120_000, idleMs: 60_000 });
  return {
    review: (job) => thread.run('reviewInTime', { ...job, hurryAt: Date.now() + HURRY_MS }),
    close: () => thread.close(),
  };
}
