import { characterQuestion } from '../../campaign/index.js';
import { dropVote } from '../abandon-vote.js';
import type { Change } from '../change.js';
import type { PersonKey, World } from '../person.js';
import { isPerson } from '../seats/holders.js';
import { vacate } from '../seats/offers.js';
import { PARKS_AFTER } from '../settings.js';
import { runOut } from '../time/deadlines.js';
import { amend, campaignLobby, campaignPlayers, type TableCampaign } from './campaign.js';
import { characterAnswers, chosenCharacters, noteCharacters } from './characters.js';
import { shelvedGame } from './shelved-game.js';

// A campaign's team and its seats, which outlive its lobbies and games.

/** A campaign that has no team left is anyone's. */
export const isOnTeam = ({ team }: TableCampaign, person: PersonKey): boolean =>
  team.length === 0 || team.includes(person);

export const isIdle = ({ touchedAt }: TableCampaign, { now, outages }: World): boolean =>
  touchedAt !== null && runOut(touchedAt, PARKS_AFTER, outages) <= now;

export function setSeats(campaign: TableCampaign, seats: readonly PersonKey[]): void {
  const { choices } = campaign;
  if (seats.join() === campaign.seats.join()) return;
  if (campaign.progress.stage === 'before') {
    noteCharacters(campaign, campaign.seats, chosenCharacters(campaign));
    const bySeat = campaign.seats.map((_, seat) => characterQuestion(seat));
    const others = Object.entries(choices.answers).filter(([id]) => !bySeat.includes(id));
    amend(choices, { ...Object.fromEntries(others), ...characterAnswers(campaign, seats) });
  }
  campaign.seats = seats;
}

export function giveUpSeats(campaign: TableCampaign, person: PersonKey): void {
  const { choices } = campaign;
  setSeats(
    campaign,
    campaign.seats.filter((other) => other !== person),
  );
  choices.accepted = choices.accepted.filter((other) => other !== person);
  choices.votes = choices.votes.filter((vote) => vote.person !== person);
  if (choices.accepted.length === 0) choices.countdown = null;
}

export function leaveTeam(change: Change, campaign: TableCampaign, person: PersonKey): void {
  const shelved = shelvedGame(change, campaign);
  if (shelved) vacate(shelved, person);
  giveUpSeats(campaign, person);
  campaign.team = campaign.team.filter((other) => other !== person);
  campaign.joinRequests = campaign.joinRequests.filter((request) => request.person !== person);
  delete campaign.characters[person];
  const { wait } = campaign;
  if (wait)
    for (const key of ['called', 'unpinged'] as const) wait[key] = wait[key].filter((other) => other !== person);
  if (campaign.abandon) dropVote(campaign.abandon, person);
}

/** Takes the lobby's seats over, and everyone with a seat into the team. */
export function reviewTeam({ table, world, by }: Change): void {
  const { campaign } = table;
  if (!campaign) return;
  const lobby = campaignLobby(table);
  if (lobby)
    setSeats(
      campaign,
      lobby.seats.map(({ person }) => person),
    );
  const team = [...new Set([...(campaign.hasBegun ? campaign.team : []), ...campaignPlayers(table)])];
  campaign.team = team;
  campaign.joinRequests = campaign.joinRequests.filter(({ person }) => !team.includes(person));
  if (campaign.touchedAt === null || (isPerson(by) && team.includes(by))) campaign.touchedAt = world.now;
}
