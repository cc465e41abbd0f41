import { leaveCampaign } from '../campaign/choices.js';
import { type Change, inMatch, needSeat, runningMatch } from '../change.js';
import type { PersonKey } from '../person.js';
import { givesWay } from '../play/tutorial.js';
import { disown, proposersOf } from '../proposals/proposal.js';
import type { Actor } from '../request.js';
import { isSeated } from './holders.js';
import { joinLobby, leaveLobby } from './lobby.js';
import { joinMatch, vacate } from './offers.js';

// People coming and going, whatever the table is doing.

export function join(change: Change, actor: Actor, seats: number | null, isCasual = false): void {
  const running = runningMatch(change);
  if (running && !givesWay(running, actor)) joinMatch(running, actor);
  else joinLobby(change, actor, seats, isCasual);
}

function removePerson(change: Change, person: PersonKey): void {
  const { current } = change.table;
  const running = runningMatch(change);
  if (current?.phase === 'lobby') leaveLobby(change, current, person);
  else if (running) vacate(running, person);
}

export function leave(change: Change, actor: Actor): void {
  const { current, campaign } = change.table;
  const isAtTable = (current?.phase === 'lobby' || runningMatch(change)) && isSeated(current, actor.key);
  if (!isAtTable && campaign?.progress.stage === 'after' && campaign.people.includes(actor.key)) {
    leaveCampaign(campaign, actor.key);
    return;
  }
  if (current?.phase !== 'lobby') inMatch(change);
  needSeat(change, actor);
  removePerson(change, actor.key);
}

export function forget(change: Change, person: PersonKey): void {
  const { current, campaign, pastCampaigns } = change.table;
  removePerson(change, person);
  for (const each of [campaign, ...pastCampaigns.map((old) => old.campaign)]) {
    if (each) leaveCampaign(each, person);
  }
  if (current?.phase !== 'play') return;
  current.planning.drafts = current.planning.drafts.filter(({ by }) => by !== person);
  for (const proposal of current.planning.proposals) {
    if (proposal.by === person) proposal.note = '';
    if (proposersOf(proposal).includes(person)) disown(proposal, person);
  }
}
