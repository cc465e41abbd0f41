import type { PersonKey } from '../person.js';
import { peopleAt } from '../seats/holders.js';
import { seatsIn } from '../seats/lobby.js';
import type { OpenTable } from '../table.js';

type AnyTable = Pick<OpenTable, 'settings' | 'campaign' | 'thread'> & {
  readonly current: Parameters<typeof peopleAt>[0];
};

/** How many seats anyone in the channel could take without asking. */
export function openSeats({ current, settings, campaign, thread }: AnyTable): number {
  if (!current || thread?.type === 'private') return 0;
  if (current.phase === 'lobby')
    return current.isCampaign && campaign?.hasBegun ? 0 : seatsIn(settings, current) - current.seats.length;
  const { ending, setup, clock, seats } = current;
  if (ending || setup.occasion === 'tutorial' || clock.pause?.why === 'parked') return 0;
  const isForTeam = (why: string): boolean => setup.occasion === 'campaign' && why === 'vacant';
  return seats.filter(({ offer }) => offer?.to === null && !isForTeam(offer.why)).length;
}

/** A thread that a person has opened and not got going: its first lobby, or a game of their own in its first round. */
export function isUnstartedBy({ current, thread, campaign }: AnyTable, person: PersonKey): boolean {
  const people = peopleAt(current);
  if (!current || !thread || thread.isOver || campaign?.hasBegun || people[0] !== person) return false;
  return current.phase === 'lobby' || (people.length === 1 && current.view.turn <= current.seats.length);
}
