import { type Change, inLobby } from '../change.js';
import { deny } from '../denial.js';
import type { Actor } from '../request.js';
import { isSeated, peopleAt } from './holders.js';
import { closeLobby, openLobby, setSeatCount } from './lobby.js';
import type { Lobby } from './seat.js';

// A lobby is closed by a manager, or by more than half of the people in it.

function close(change: Change, { closers }: Lobby): void {
  closeLobby(change);
  const casual = closers.filter(({ casualSeats }) => casualSeats > 0);
  if (casual.length === 0) return;
  const lobby = openLobby(
    change,
    casual.map(({ person }) => ({ person, role: null })),
  );
  for (const { person, casualSeats } of casual) if (casualSeats > 1) setSeatCount(change, lobby, person, casualSeats);
}

/** With `casualSeats`, a casual lobby opens in its place, in which the person holds that many. */
export function askToClose(change: Change, actor: Actor, casualSeats = 0): void {
  const lobby = inLobby(change);
  if (!actor.isManager && !isSeated(lobby, actor.key)) deny('not-seated');
  const others = lobby.closers.filter(({ person }) => person !== actor.key);
  lobby.closers = [...others, { person: actor.key, casualSeats }];
  if (actor.isManager || lobby.closers.length * 2 > peopleAt(lobby).length) close(change, lobby);
}
