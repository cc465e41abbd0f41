import pLimit, { type LimitFunction } from 'p-limit';

/** One queue for each key that has work. Different keys run side by side. */
export class Queues {
  private readonly queues = new Map<string, { readonly run: LimitFunction; size: number }>();

  get size(): number {
    return this.queues.size;
  }

  has(key: string): boolean {
    return this.queues.has(key);
  }

  add<T>(key: string, task: () => Promise<T>): Promise<T> {
    const queue = this.queues.get(key) ?? { run: pLimit(1), size: 0 };
    this.queues.set(key, queue);
    queue.size += 1;
    return queue.run(task).finally(() => --queue.size === 0 && this.queues.delete(key));
  }
}
