import type { Seat } from '../../engine/index.js';
import { type Person, personOf, type Span, STRANGER, type World } from '../person.js';
import type { MatchInPlay, MatchState } from '../play/match.js';
import type { Ask } from '../play/turn.js';
import { awaitedPeople, holderAt, isSolo, openAsks, owingSeat, playerOf } from '../seats/holders.js';
import type { Pace } from '../settings.js';
import { MINUTE, PACES, PARKS_AFTER } from '../settings.js';
import { nextQuiet } from './quiet-hours.js';

const BRIEF_ASK = 2 * MINUTE;

/** When a clock that starts at `since` has run for `duration`. It stands still in the gaps and in quiet hours. */
export function runOut(since: number, duration: number, gaps: readonly Span[], person: Person = STRANGER): number {
  let time = since;
  let left = duration;
  for (;;) {
    const quiet = nextQuiet(person, time);
    const ahead = [...gaps.filter((gap) => gap.to > time), ...(quiet ? [quiet] : [])];
    const [gap] = ahead.sort((a, b) => a.from - b.from);
    if (!gap || time + left < gap.from) return time + left;
    left -= Math.max(0, gap.from - time);
    time = gap.to;
  }
}

/** `runOut` with the gaps that stop every clock of a game. */
export const after = ({ match }: MatchInPlay, world: World, since: number, duration: number, person?: Person): number =>
  runOut(since, duration, [...world.outages, ...match.clock.breaks], person);

export const paceOf = ({ match }: MatchInPlay): Pace => PACES[match.thisTurn.pace];

/** Until its message is delivered a clock has not started, so the best guess is that it starts now. */
const waitSince = ({ match }: MatchInPlay, world: World): number => match.pending.wait.since ?? world.now;

export function askClosesAt(playing: MatchInPlay, world: World, ask: Ask): number {
  const { window } = paceOf(playing);
  const duration =
    (ask.isBrief ? Math.min(BRIEF_ASK, window) : window) + (playing.match.pending.window?.isExtended ? window : 0);
  return after(playing, world, waitSince(playing, world), duration);
}

/** When the wait closes by itself, or turns overdue. Null where it has no deadline. */
export function deadlineOf(playing: MatchInPlay, world: World): number | null {
  const { match } = playing;
  if (match.clock.pause || match.ending) return null;
  const since = waitSince(playing, world);
  const owing = owingSeat(match);
  if (owing !== null && playerOf(match, owing) === null) return since;
  if (isSolo(match)) return null;
  const pace = paceOf(playing);
  const times =
    match.pending.wait.kind === 'window'
      ? openAsks(match).map((ask) => askClosesAt(playing, world, ask))
      : awaitedPeople(match).map((key) =>
          after(playing, world, since, owing === null ? pace.window : pace.overdue, personOf(world, key)),
        );
  // The first, so that nobody's time ends before the one that is shown.
  return times.length > 0 ? Math.min(...times) : null;
}

export function isOverdue(playing: MatchInPlay, world: World): boolean {
  const deadline = owingSeat(playing.match) === null ? null : deadlineOf(playing, world);
  return deadline !== null && deadline <= world.now;
}

/** Whether the seat's holder has let their own time run out. Someone who covers and is late costs them nothing. */
export const isHolderLate = (playing: MatchInPlay, world: World, seat: Seat): boolean =>
  owingSeat(playing.match) === seat &&
  playerOf(playing.match, seat) === holderAt(playing.match, seat) &&
  isOverdue(playing, world);

export function pollClosesAt(playing: MatchInPlay, world: World): number | null {
  const { match, settings } = playing;
  if (match.planning.pollSince === null || settings.votes !== 'crowd') return null;
  return after(playing, world, match.planning.pollSince, paceOf(playing).window);
}

export const parksAt = ({ clock }: MatchState, { outages }: World): number =>
  runOut(clock.touchedAt, PARKS_AFTER, outages);
