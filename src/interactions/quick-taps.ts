import { isDeepStrictEqual } from 'node:util';
import { type PublicView, waitingFor } from '../engine/index.js';
import { Queues } from '../host/index.js';
import type { OpenMatch, Room } from '../table/index.js';
import { type ActionName, pathOf, placeOfPath, type Tap } from '../views/index.js';

/** Any sooner, and it is a finger that bounced. */
const DOUBLE_TAP = 300;
/** Any later, and the new controls have long been there. */
const CATCHING_UP = 5000;

const MOVES: readonly ActionName[] = ['move', 'move!', 'route', 'route!', 'travel', 'undo'];

/** A tap, with who made it in which channel, and when by Discord's clock. */
export interface TimedTap {
  readonly tap: Tap;
  readonly by: string;
  readonly at: number;
}

/** Someone's unbroken series of moves by tap. */
interface Series {
  /** The positions that they were made in, by the game's counter. */
  readonly views: ReadonlyMap<number, PublicView>;
  /** The counter after the last one. */
  readonly to: number;
  readonly last: TimedTap;
  /** The last one moved a pawn or changed the question, so the old controls no longer say what they would do. */
  readonly hasMovedOn: boolean;
}

const isMove = ({ action, stamp }: Tap): boolean => MOVES.includes(action) && stamp?.counter !== undefined;

const situationOf = ({ view }: OpenMatch): unknown => [
  view.turn,
  waitingFor(view)?.for,
  waitingFor(view)?.seat,
  view.players.map(({ city }) => city),
];

/** A move's path leaves out forced answers, so the same move may have another path now. Null if it has none. */
function argsNow({ action, args }: Tap, then: PublicView, now: PublicView): readonly string[] | null {
  const meant = action === 'move' || action === 'move!' ? placeOfPath(then, args) : null;
  if (!meant || meant.question) return args;
  const { path } = pathOf(now, meant.move);
  return isDeepStrictEqual(placeOfPath(now, path)?.move, meant.move) ? path : null;
}

/** Lets a player tap on while the board that shows their last move is still on its way. */
export class QuickTaps {
  /** Oldest first. */
  private readonly series = new Map<string, Series>();
  private readonly queues = new Queues();

  /** One person's moves are taken in order, so that each is judged knowing what came of the one before. */
  inOrder<T>(timed: TimedTap | null, task: () => Promise<T>): Promise<T> {
    return timed && isMove(timed.tap) ? this.queues.add(timed.by, task) : task();
  }

  /** The tap as if made on the present controls, if only the tapper's own moves of a moment ago lie in between. */
  restamped({ tap, by, at }: TimedTap, { current }: Room): Tap {
    const series = this.series.get(by);
    const { stamp } = tap;
    if (!series || !stamp || !isMove(tap) || current?.phase !== 'play') return tap;
    const { views, to, last, hasMovedOn } = series;
    const seen = stamp.gameId === last.tap.stamp?.gameId && current.counter === to && views.get(stamp.counter ?? to);
    const isMeant = at - last.at >= DOUBLE_TAP && at - last.at <= CATCHING_UP;
    const meansTheSame = !hasMovedOn || (tap.action === 'undo' && last.tap.action === 'undo');
    const args = seen && isMeant && meansTheSame && argsNow(tap, seen, current.view);
    return args ? { ...tap, args, stamp: { ...stamp, counter: to } } : tap;
  }

  /** For a tap that was carried out. */
  note(timed: TimedTap, { current: before }: Room, { current: after }: Room): void {
    if (!isMove(timed.tap) || before?.phase !== 'play' || after?.phase !== 'play') return;
    for (const [by, { last }] of this.series) {
      if (timed.at - last.at <= CATCHING_UP) break;
      this.series.delete(by);
    }
    // A tap on the present controls starts a new series.
    const earlier = timed.tap.stamp?.counter === before.counter ? undefined : this.series.get(timed.by);
    const views = new Map(earlier?.views).set(before.counter, before.view);
    const hasMovedOn = !!earlier?.hasMovedOn || !isDeepStrictEqual(situationOf(before), situationOf(after));
    this.series.delete(timed.by);
    this.series.set(timed.by, { views, to: after.counter, last: timed, hasMovedOn });
  }
}
