import type { Change } from './change.js';
import { type PersonKey, personOf } from './person.js';
import { isAsleep } from './quiet-hours.js';
import { campaignLobby, yetToAccept } from './season.js';
import type { Recess } from './table.js';

// Between two games of a campaign the sheet of choices is the board: it is moved down the channel to call on people.

function call({ world }: Change, recess: Recess, people: readonly PersonKey[]): void {
  recess.unpinged = people.filter((key) => isAsleep(personOf(world, key), world.now));
  recess.called = people.filter((key) => !recess.unpinged.includes(key));
  recess.calledAt = world.now;
}

/** Moves the sheet down the channel, and pings nobody. */
export function repostSheet({ table }: Change): void {
  const { season } = table;
  const lobby = campaignLobby(table);
  if (!season) return;
  if (lobby) lobby.copy += 1;
  else season.copy = (season.copy ?? 0) + 1;
  if (season.recess) season.recess.called = [];
}

/** Moves the sheet down the channel with a ping. Whoever is asleep gets theirs on waking. */
export function callToCouncil(change: Change, recess: Recess, people: readonly PersonKey[]): void {
  repostSheet(change);
  call(change, recess, people);
}

/** Notices a new sheet, and any choice or acceptance on the old one. */
export function reviewRecess(change: Change): void {
  const { table, world } = change;
  const { season } = table;
  if (!season) return;
  const { campaign, council } = season;
  const lobby = campaignLobby(table);
  const subject = `${campaign.chronicle.length} ${lobby?.id ?? 'after'}`;
  const progress = `${council.version} ${council.accepted.length}`;
  const fresh = { progress, touchedAt: world.now, reminders: 0 };
  if (!lobby && campaign.stage !== 'after') season.recess = null;
  else if (season.recess?.subject !== subject) {
    season.recess = { subject, ...fresh, called: [], calledAt: world.now, unpinged: [], pause: null };
    call(change, season.recess, yetToAccept(table));
  } else if (season.recess.progress !== progress) Object.assign(season.recess, fresh);
}
