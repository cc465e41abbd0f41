import { shelvedGame } from '../campaign/shelved-game.js';
import { leaveTeam } from '../campaign/team.js';
import { type Change, runningMatch } from '../change.js';
import type { PersonKey } from '../person.js';
import type { MatchState } from '../play/match.js';
import { dropTutorial } from '../play/tutorial.js';
import { disown, proposersOf } from '../proposals/proposal.js';
import { isSeated } from './holders.js';
import { leaveLobby } from './lobby.js';
import { vacate } from './offers.js';

function forgetInMatch({ seats, planning }: MatchState, person: PersonKey): void {
  for (const seat of seats) {
    if (seat.person === person) seat.person = null;
    if (seat.lastHolder === person) seat.lastHolder = null;
  }
  if (planning.team.note?.by === person) planning.team.note = null;
  planning.drafts = planning.drafts.filter(({ by }) => by !== person);
  for (const proposal of planning.proposals) {
    if (proposal.by === person) proposal.note = '';
    if (proposersOf(proposal).includes(person)) disown(proposal, person);
  }
}

/** Takes a person out of everything at the table, finished or put away. Doing it again changes nothing. */
export function forget(change: Change, person: PersonKey): void {
  dropTutorial(change, person);
  const { current, campaign, pastCampaigns } = change.table;
  const running = runningMatch(change);
  if (running?.match.setup.occasion === 'tutorial' && isSeated(running.match, person)) change.table.current = null;
  else if (running) vacate(running, person);
  if (current?.phase === 'lobby' && current.invited)
    current.invited = current.invited.filter((each) => each.person !== person);
  if (current?.phase === 'play') forgetInMatch(current, person);
  else if (current && isSeated(current, person)) leaveLobby(change, current, person);
  for (const each of [campaign, ...pastCampaigns.map((past) => past.campaign)]) {
    if (!each) continue;
    leaveTeam(change, each, person);
    const shelved = shelvedGame(change, each);
    if (shelved) forgetInMatch(shelved.match, person);
  }
}
