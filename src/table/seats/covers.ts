import type { Seat } from '../../engine/index.js';
import { type MatchChange, needSeat } from '../change.js';
import { deny } from '../denial.js';
import { BOT, type PersonKey, personOf, type World } from '../person.js';
import type { MatchInPlay, MatchState } from '../play/match.js';
import type { Actor } from '../request.js';
import { deadlineOf, isOverdue } from '../time/deadlines.js';
import { isAsleep } from '../time/quiet-hours.js';
import { callOn, noteProgress } from '../time/waits.js';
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

/** A teammate takes over what is owed. From the player who owes it, this asks the others to. */
export function cover(change: MatchChange, actor: Actor): void {
  const { match, world } = change;
  needSeat(change, actor);
  const seat = owingSeat(match) ?? deny('nothing-to-cover');
  if (holderAt(match, seat) === actor.key) {
    if (isSolo(match)) deny('nothing-to-cover');
    if (match.pending.call?.why === 'cover-wanted') return;
    setCover(match, seat, null);
    const teammates = peopleAt(match).filter((person) => person !== actor.key);
    callOn(match, 'cover-wanted', teammates);
    match.pending.wait.unpinged = teammates.every((key) => isAsleep(personOf(world, key), world.now)) ? teammates : [];
    return;
  }
  const player = playerOf(match, seat);
  if (player === actor.key) return;
  if (player !== holderAt(match, seat) && !isCoverable(change, world)) deny('nothing-to-cover');
  if (player === BOT) deny('nothing-to-cover');
  if (!isCoverable(change, world)) deny({ why: 'not-overdue', seat, at: deadlineOf(change, world) });
  setCover(match, seat, actor.key);
  noteProgress(change, actor.key);
}
