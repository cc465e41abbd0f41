import { repostSheet } from '../campaign/reminders.js';
import { startCampaign } from '../campaign/start.js';
import { type Change, inLobby, runningMatch } from '../change.js';
import { deny } from '../denial.js';
import type { PersonKey } from '../person.js';
import { start } from '../play/start.js';
import { givesWay, startTutorial } from '../play/tutorial.js';
import type { Actor, PersonRequest } from '../request.js';
import { isSeated } from '../seats/holders.js';
import { isInvited, openLobby } from '../seats/lobby.js';
import type { Lobby } from '../seats/seat.js';
import { openWeekly } from '../weekly/attempt.js';
import { MAX_INVITED, type NewGame } from './thread.js';

function openCasual(change: Change, actor: Actor, { kind, seed }: NewGame): void {
  const running = runningMatch(change);
  if (change.table.current?.phase === 'lobby' || (running && !givesWay(running, actor))) deny('channel-in-use');
  const lobby = openLobby(change, [{ person: actor.key, role: null }]);
  if (seed !== undefined) lobby.seed = seed;
  if (kind === 'bot') start(change, actor, 'bot');
}

/** Each is pinged once, by this copy of the lobby's message. */
function addInvited(lobby: Lobby, people: readonly PersonKey[]): void {
  const invited = lobby.invited ?? [];
  const added = people.filter((key) => !isSeated(lobby, key) && !isInvited(lobby, key));
  if (invited.length + added.length > MAX_INVITED) deny({ why: 'too-many-invited', limit: MAX_INVITED });
  lobby.invited = [...invited, ...added.map((person) => ({ person, copy: lobby.copy }))];
}

export function openGame(change: Change, actor: Actor, asks: Extract<PersonRequest, { kind: 'open' }>): void {
  const { table } = change;
  const { game, place, role, invited } = asks;
  // A thread is made for one game. Anyone who was quicker there has a table of their own.
  if (place && (table.thread || table.current || table.campaign)) deny('channel-in-use');
  table.settings = { ...table.settings, ...game.settings };
  if (game.kind === 'tutorial') startTutorial(change, actor);
  else if (game.kind === 'campaign') startCampaign(change, actor);
  else if (game.kind === 'weekly') openWeekly(change, actor, invited.length === 0);
  else openCasual(change, actor, game);
  if (table.current?.phase === 'lobby') addInvited(table.current, invited);
  const ownerId = table.campaign?.id ?? change.fresh.id;
  if (place) table.thread = { ...place, kind: game.kind, ownerId, role, copy: 0, isOver: false, isShared: false };
}

export function invite(change: Change, people: readonly PersonKey[]): void {
  const lobby = inLobby(change);
  const before = lobby.invited?.length ?? 0;
  if (lobby.isCampaign) repostSheet(change);
  else lobby.copy += 1;
  addInvited(lobby, people);
  if (lobby.invited?.length === before) deny('already-invited');
}

/** Only a new message notifies, so the card moves down its channel. */
export function pingRole(change: Change, role: string): void {
  const { thread } = change.table;
  inLobby(change);
  if (!thread || thread.isOver) deny('stale');
  if (thread.role) deny('already-pinged');
  thread.role = role;
  thread.copy += 1;
}
