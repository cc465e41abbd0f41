import { MINUTE } from '../../table/index.js';

/** Lets each user through so many times in any minute. It remembers only those who came in the last one. */
export class RateLimit {
  /** In the order in which they were last let through. */
  private readonly visits = new Map<string, number[]>();

  /** 0 lets everyone through. */
  constructor(private readonly perMinute: number) {}

  get size(): number {
    return this.visits.size;
  }

  /** Null if they may go ahead, or else when they may. Being turned away does not count against them. */
  admit(userId: string, now: number): number | null {
    if (this.perMinute === 0) return null;
    // A clock that was put back must not lock anyone out.
    const isRecent = (time = 0): boolean => time > now - MINUTE && time <= now;
    for (const [id, times] of this.visits) {
      if (isRecent(times.at(-1))) break;
      this.visits.delete(id);
    }
    const recent = this.visits.get(userId)?.filter((time) => isRecent(time)) ?? [];
    const [first = now] = recent;
    if (recent.length >= this.perMinute) return first + MINUTE;
    this.visits.delete(userId);
    this.visits.set(userId, [...recent, now]);
    return null;
  }
}
