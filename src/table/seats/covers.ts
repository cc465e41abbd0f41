import type { Seat } from '../../engine/index.js';
import type { MatchChange } from '../change.js';
import { deny } from '../denial.js';
import { BOT, type PersonKey, personOf, type World } from '../person.js';
import type { MatchInPlay, MatchState } from '../play/match.js';
import type { Actor } from '../request.js';
import { deadlineOf, isOverdue } from '../time/deadlines.js';
import { callOnTeam, noteProgress } from '../time/waits.js';
import { holderAt, isSolo, owingSeat, peopleAt, playerOf } from './holders.js';

// A cover lets a teammate play one turn or choice. The seat stays its holder's.

/** Whether a teammate may play what the game is waiting for. */
export function isCoverable(playing: MatchInPlay, world: World): boolean {
  const { match } = playing;
  const seat = owingSeat(match);
  if (seat === null || playerOf(match, seat) === BOT) return false;
  const cover = match.thisTurn.covers.find((each) => each.seat === seat);
  // Whoever stands in gets a turn's time as well.
  const isAllowed = cover ? cover.by === null : personOf(world, holderAt(match, seat)).cover === 'any-time';
  return isAllowed || isOverdue(playing, world);
}

export function setCover(match: MatchState, seat: Seat, by: PersonKey | null): void {
  match.thisTurn.covers = [...match.thisTurn.covers.filter((cover) => cover.seat !== seat), { seat, by }];
}

function askForCover(change: MatchChange, seat: Seat, person: PersonKey): void {
  const { match, world } = change;
  const isStandingIn = holderAt(match, seat) !== person;
  if (isSolo(match)) deny('nothing-to-cover');
  if (match.pending.call?.why === 'cover-wanted') return;
  setCover(match, seat, null);
  // The turn falls back to its holder, who must not be late by someone else's clock.
  if (isStandingIn) Object.assign(match.pending.wait, { since: world.now, remindedAt: null, overdue: null });
  callOnTeam(
    change,
    'cover-wanted',
    peopleAt(match).filter((other) => other !== person),
  );
}

/** A teammate takes over what is owed. From whoever owes it, this asks the others to. */
export function cover(change: MatchChange, actor: Actor, handsOn: boolean): void {
  const { match, world } = change;
  const seat = owingSeat(match) ?? deny('nothing-to-cover');
  const player = playerOf(match, seat);
  if (holderAt(match, seat) === actor.key || (player === actor.key && handsOn)) {
    askForCover(change, seat, actor.key);
    return;
  }
  if (player === actor.key) return;
  if (player !== holderAt(match, seat) && !isCoverable(change, world)) deny({ why: 'covered', seat });
  if (player === BOT) deny('nothing-to-cover');
  if (!isCoverable(change, world)) deny({ why: 'not-overdue', seat, at: deadlineOf(change, world) });
  setCover(match, seat, actor.key);
  noteProgress(change, actor.key);
}
