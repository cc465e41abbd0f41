import { type Person, type PersonKey, personOf, type Span, STRANGER, type World } from './person.js';
import { nextQuiet } from './quiet-hours.js';
import { awaitedPeople, isSolo, openAsks, owingSeat, playerOf, yetToVote } from './seats.js';
import { MINUTE, PACES } from './settings.js';
import type { Ask, Sitting } from './table.js';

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
export const after = ({ match }: Sitting, world: World, since: number, duration: number, person?: Person): number =>
  runOut(since, duration, [...world.outages, ...match.breaks], person);

/** Until its message is delivered a clock has not started, so the best guess is that it starts now. */
const waitSince = ({ match }: Sitting, world: World): number => match.wait.since ?? world.now;

export function askClosesAt(sitting: Sitting, world: World, ask: Ask): number {
  const { window } = PACES[sitting.settings.pace];
  const duration =
    (ask.isBrief ? Math.min(BRIEF_ASK, window) : window) + (sitting.match.window?.isExtended ? window : 0);
  return after(sitting, world, waitSince(sitting, world), duration);
}

/** When the wait closes by itself, or turns overdue. Null where it has no deadline. */
export function deadlineOf(sitting: Sitting, world: World): number | null {
  const { match, settings } = sitting;
  if (match.pause || match.ending) return null;
  const since = waitSince(sitting, world);
  const owing = owingSeat(match);
  if (owing !== null && playerOf(match, owing) === null) return since;
  if (isSolo(match)) return null;
  const pace = PACES[settings.pace];
  const times =
    match.wait.kind === 'window'
      ? openAsks(match).map((ask) => askClosesAt(sitting, world, ask))
      : awaitedPeople(match).map((key) =>
          after(sitting, world, since, owing === null ? pace.window : pace.overdue, personOf(world, key)),
        );
  return times.length > 0 ? Math.max(...times) : null;
}

export function isOverdue(sitting: Sitting, world: World): boolean {
  const deadline = owingSeat(sitting.match) === null ? null : deadlineOf(sitting, world);
  return deadline !== null && deadline <= world.now;
}

export function pollClosesAt(sitting: Sitting, world: World): number | null {
  const { match, settings } = sitting;
  if (match.pollSince === null || settings.votes !== 'crowd') return null;
  return after(sitting, world, match.pollSince, PACES[settings.pace].window);
}

/** Everyone gets a turn's time to answer, so that no game is abandoned while its players sleep. */
export function abandonClosesAt(sitting: Sitting, world: World): number | null {
  const { match, settings } = sitting;
  const vote = match.abandon;
  if (!vote) return null;
  const closesFor = (key: PersonKey | null): number =>
    after(sitting, world, vote.since, PACES[settings.pace].overdue, personOf(world, key));
  return Math.max(closesFor(null), ...yetToVote(match, vote).map(closesFor));
}
