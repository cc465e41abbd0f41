import type { Change, MatchChange } from '../change.js';
import { peopleAt } from '../seats/holders.js';
import { pauseFor, unpause } from '../time/pauses.js';
import { repostBoard } from '../time/waits.js';
import type { TableCampaign } from './campaign.js';
import { keepSeatsOf } from './characters.js';

// A campaign's game ends only by being won or lost. To free the channel it is shelved, just as it stands.

export function shelveGame(change: MatchChange): void {
  const { table, match } = change;
  if (!table.campaign) return;
  pauseFor(change, 'parked');
  for (const seat of match.seats) if (seat.offer?.why !== 'vacant') seat.offer = null;
  keepSeatsOf(table.campaign, match);
  table.shelvedGames[table.campaign.id] = match;
  table.current = null;
}

/** A change to a campaign's shelved game, if it has one. */
export function shelvedGame(change: Change, campaign: TableCampaign): MatchChange | null {
  const { table } = change;
  const match = table.shelvedGames[campaign.id];
  return match ? { ...change, table: { ...table, campaign, current: match }, settings: table.settings, match } : null;
}

/** Puts the campaign's shelved game on the table, which must be free. */
export function unshelveGame(change: Change, { id }: TableCampaign): void {
  const { table, world } = change;
  const match = table.shelvedGames[id];
  if (!match) return;
  delete table.shelvedGames[id];
  table.current = match;
  match.clock.touchedAt = world.now;
  const running = { ...change, settings: table.settings, match };
  if (peopleAt(match).length > 0) unpause(running);
  else {
    pauseFor(running, 'deserted');
    repostBoard(match);
  }
}
