import { type Change, inMatch, needSeat, runningMatch } from './change.js';
import { leaveSeason } from './council.js';
import { joinLobby, leaveLobby } from './lobby.js';
import type { PersonKey } from './person.js';
import { disown, proposersOf } from './proposals.js';
import type { Actor } from './request.js';
import { joinMatch, vacate } from './reseating.js';
import { isSeated } from './seats.js';
import { givesWay } from './tutorial.js';

// People coming and going, whatever the table is doing.

export function join(change: Change, actor: Actor, seats: number | null, isCasual = false): void {
  const running = runningMatch(change);
  if (running && !givesWay(running, actor)) joinMatch(running, actor);
  else joinLobby(change, actor, seats, isCasual);
}

function removePerson(change: Change, person: PersonKey): void {
  const { round } = change.table;
  const running = runningMatch(change);
  if (round?.phase === 'lobby') leaveLobby(change, round, person);
  else if (running) vacate(running, person);
}

export function leave(change: Change, actor: Actor): void {
  const { round, season } = change.table;
  const isAtTable = (round?.phase === 'lobby' || runningMatch(change)) && isSeated(round, actor.key);
  if (!isAtTable && season?.campaign.stage === 'after' && season.people.includes(actor.key)) {
    leaveSeason(season, actor.key);
    return;
  }
  if (round?.phase !== 'lobby') inMatch(change);
  needSeat(change, actor);
  removePerson(change, actor.key);
}

export function forget(change: Change, person: PersonKey): void {
  const { round, season, shelved } = change.table;
  removePerson(change, person);
  for (const each of [season, ...shelved.map((old) => old.season)]) {
    if (each) leaveSeason(each, person);
  }
  if (round?.phase !== 'play') return;
  round.drafts = round.drafts.filter(({ by }) => by !== person);
  for (const proposal of round.proposals) {
    if (proposal.by === person) proposal.note = '';
    if (proposersOf(proposal).includes(person)) disown(proposal, person);
  }
}
