import { type Person, type PersonKey, personOf, type Span, STRANGER, type World } from '../person.js';
import type { MatchInPlay } from '../play/match.js';
import type { Ask } from '../play/turn.js';
import { awaitedPeople, isSolo, openAsks, owingSeat, playerOf, yetToVote } from '../seats/holders.js';
import { MINUTE, PACES } from '../settings.js';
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

/** Until its message is delivered a clock has not started, so the best guess is that it starts now. */
const waitSince = ({ match }: MatchInPlay, world: World): number => match.pending.wait.since ?? world.now;

export function askClosesAt(playing: MatchInPlay, world: World, ask: Ask): number {
  const { window } = PACES[playing.settings.pace];
  const duration =
    (ask.isBrief ? Math.min(BRIEF_ASK, window) : window) + (playing.match.pending.window?.isExtended ? window : 0);
  return after(playing, world, waitSince(playing, world), duration);
}

/** When the wait closes by itself, or turns overdue. Null where it has no deadline. */
export function deadlineOf(playing: MatchInPlay, world: World): number | null {
  const { match, settings } = playing;
  if (match.clock.pause || match.ending) return null;
  const since = waitSince(playing, world);
  const owing = owingSeat(match);
  if (owing !== null && playerOf(match, owing) === null) return since;
  if (isSolo(match)) return null;
  const pace = PACES[settings.pace];
  const times =
    match.pending.wait.kind === 'window'
      ? openAsks(match).map((ask) => askClosesAt(playing, world, ask))
      : awaitedPeople(match).map((key) =>
          after(playing, world, since, owing === null ? pace.window : pace.overdue, personOf(world, key)),
        );
  return times.length > 0 ? Math.max(...times) : null;
}

export function isOverdue(playing: MatchInPlay, world: World): boolean {
  const deadline = owingSeat(playing.match) === null ? null : deadlineOf(playing, world);
  return deadline !== null && deadline <= world.now;
}

export function pollClosesAt(playing: MatchInPlay, world: World): number | null {
  const { match, settings } = playing;
  if (match.planning.pollSince === null || settings.votes !== 'crowd') return null;
  return after(playing, world, match.planning.pollSince, PACES[settings.pace].window);
}

/** Everyone gets a turn's time to answer, so that no game is abandoned while its players sleep. */
export function abandonClosesAt(playing: MatchInPlay, world: World): number | null {
  const { match, settings } = playing;
  const vote = match.abandon;
  if (!vote) return null;
  const closesFor = (key: PersonKey | null): number =>
    after(playing, world, vote.since, PACES[settings.pace].overdue, personOf(world, key));
  return Math.max(closesFor(null), ...yetToVote(match, vote).map(closesFor));
}
