export interface Clock {
  now(): number;
  /** Runs a task at a time, unless the returned function is called first. The task never rejects. */
  at(time: number, task: () => Promise<void>): () => void;
}

/** Node fires a longer timeout at once, and a machine that sleeps stretches a long one. */
const LONGEST_TIMEOUT = 60_000;

function wakeAt(now: () => number, time: number, task: () => void): () => void {
  let timeout: NodeJS.Timeout;
  const arm = (): void => {
    timeout = setTimeout(
      () => (now() >= time ? task() : arm()),
      Math.min(Math.max(0, time - now()), LONGEST_TIMEOUT),
    ).unref();
  };
  arm();
  return () => clearTimeout(timeout);
}

export const systemClock: Clock = {
  now: () => Date.now(),
  at: (time, task) => wakeAt(Date.now, time, task),
};

interface Timer {
  readonly time: number;
  readonly task: () => Promise<void>;
  stop(): void;
}

/** A clock that can be put forward. It also runs by itself, unless it is frozen. */
export class MovableClock implements Clock {
  private readonly timers = new Set<Timer>();
  private readonly base: () => number;
  private offset: number;
  /** Awaited between two timers, so that what one sets going is over before the next. */
  settle: () => Promise<void> = async () => {};

  constructor({ start, isFrozen }: { start: number; isFrozen: boolean }) {
    this.base = isFrozen ? () => 0 : Date.now;
    this.offset = start - this.base();
  }

  now = (): number => this.base() + this.offset;

  at(time: number, task: () => Promise<void>): () => void {
    const cancelWake = wakeAt(this.now, time, () => void this.fire(timer));
    const timer: Timer = {
      time,
      task,
      stop: () => {
        cancelWake();
        this.timers.delete(timer);
      },
    };
    this.timers.add(timer);
    return timer.stop;
  }

  /** Fires the timers on the way, in order and each at its own time. */
  async advance(duration: number): Promise<void> {
    const end = this.now() + duration;
    for (;;) {
      await this.settle();
      const [next] = [...this.timers].filter(({ time }) => time <= end).sort((a, b) => a.time - b.time);
      this.offset += Math.max(0, (next?.time ?? end) - this.now());
      if (!next) return;
      await this.fire(next);
    }
  }

  private fire(timer: Timer): Promise<void> {
    timer.stop();
    return timer.task();
  }
}

/** The pause before another try, doubling from a second to about four minutes. */
export const backOff = (failures: number): number => 1000 * 2 ** Math.min(failures - 1, 8);
