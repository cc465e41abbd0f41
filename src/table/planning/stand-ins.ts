import type { MatchChange } from '../change.js';
import { BOT, type PersonKey, personOf } from '../person.js';
import { setCover } from '../seats/covers.js';
import { holderAt, isPerson, isSolo, owingSeat, peopleAt } from '../seats/holders.js';
import { type Alarm, alarm } from '../time/alarm.js';
import { asleepFrom, wakesAt } from '../time/quiet-hours.js';
import { announceWait, callOnTeam } from '../time/waits.js';
import { preparationOf } from './preparation.js';

// A turn that its player gave to the team or the bot before going to sleep.

function standIn(change: MatchChange, seat: number, holder: PersonKey): void {
  const { match } = change;
  const own = preparationOf(match, holder);
  if (own.standIn === 'bot') {
    setCover(match, seat, BOT);
    match.pending.call = null;
    if (match.standing === 'ranked') match.standing = 'assisted';
  } else {
    setCover(match, seat, null);
    match.thisTurn.sleeper = holder;
    callOnTeam(
      change,
      'cover-wanted',
      peopleAt(match).filter((person) => person !== holder),
    );
  }
  match.clock.touchedInTurn = match.view.turn;
  // A discard on someone else's turn does not use the offer up.
  if (seat === match.view.active) own.standIn = null;
}

/** With no quiet hours, the stand-in is for the next turn that its player has not begun. */
export function standInAlarms(change: MatchChange): Alarm[] {
  const { match, world } = change;
  const seat = owingSeat(match);
  const holder = seat === null ? null : holderAt(match, seat);
  if (seat === null || !isPerson(holder) || isSolo(match)) return [];
  const person = personOf(world, holder);
  const cover = match.thisTurn.covers.find((each) => each.seat === seat);
  if (cover?.by === null && match.thisTurn.sleeper === holder && person.zone && person.quiet) {
    // Nobody took it, so it is theirs again, with a ping.
    return alarm(wakesAt(person, world.now), () => {
      match.thisTurn.sleeper = null;
      match.thisTurn.covers = match.thisTurn.covers.filter((other) => other !== cover);
      announceWait(change, 'asked');
    });
  }
  const { standIn: wanted, fromTurn } = preparationOf(match, holder);
  if (cover || !wanted) return [];
  const time = asleepFrom(person, world.now) ?? (match.view.turn >= fromTurn ? world.now : null);
  return alarm(time, () => standIn(change, seat, holder));
}
