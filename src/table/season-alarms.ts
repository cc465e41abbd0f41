import { countDisbandVote } from './campaign.js';
import type { Change } from './change.js';
import { reviewCouncil } from './council.js';
import { decidesAt, SHELF_LIFE } from './season.js';

/** A campaign's deadlines, which run whether or not a game does. */
export function seasonAlarms(change: Change): { at: number; ring(): void }[] {
  const { table, world } = change;
  const { season } = table;
  const since = season?.council.since ?? null;
  return [
    ...(since === null ? [] : [{ at: decidesAt(table, world, since), ring: () => reviewCouncil(change, true) }]),
    ...(season?.abandon
      ? [{ at: decidesAt(table, world, season.abandon.since), ring: () => countDisbandVote(change, true) }]
      : []),
    ...table.shelved.map((shelved) => ({
      at: shelved.at + SHELF_LIFE,
      ring: () => {
        table.shelved = table.shelved.filter((other) => other !== shelved);
      },
    })),
  ];
}
