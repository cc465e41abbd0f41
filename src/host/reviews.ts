import type { Reviewed, Reviewer } from '../advisor/index.js';
import type { Store } from '../store/index.js';
import { type Ending, type OpenMatch, replayOf } from '../table/index.js';

/** Works out the review of a finished game when it is first asked for, and keeps it. */
export class Reviews {
  private readonly running = new Map<string, Promise<Reviewed | null>>();

  constructor(
    private readonly store: Store,
    private readonly reviewer: Pick<Reviewer, 'review'>,
  ) {}

  /** Null for a game that does not replay. With `isFresh`, one that had to be hurried is worked out again. */
  of(match: OpenMatch, ending: Ending, isFresh: boolean): Promise<Reviewed | null> {
    const review =
      this.running.get(match.id) ?? this.find(match, ending, isFresh).finally(() => this.running.delete(match.id));
    this.running.set(match.id, review);
    return review;
  }

  private async find(match: OpenMatch, ending: Ending, isFresh: boolean): Promise<Reviewed | null> {
    const { history } = this.store;
    const kept = await history.review(match.id);
    if (kept && !(kept.wasHurried && isFresh)) return kept;
    const replayed = replayOf(match, ending, await history.turns(match.id));
    if (!replayed) return null;
    const reviewed = await this.reviewer.review({ start: replayed.start, moves: replayed.moves });
    await history.keepReview(match.id, reviewed);
    return reviewed;
  }
}
