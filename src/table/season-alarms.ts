import { hasVoted } from './abandon-vote.js';
import { type Alarm, alarm, firstAwake, MAX_REMINDERS, repostVote } from './alarm.js';
import { countDisbandVote } from './campaign.js';
import type { Change } from './change.js';
import { runOut } from './clocks.js';
import { reviewCouncil } from './council.js';
import { callToCouncil } from './recess.js';
import { decidesAt, disbandClosesAt, SHELF_LIFE, seasonPause, seasonVoters, yetToAccept } from './season.js';
import { PACES } from './settings.js';
import type { Recess, Season } from './table.js';

function calls(change: Change, recess: Recess): Alarm[] {
  const { table, world } = change;
  if (seasonVoters(table).length < 2) return [];
  const awaited = yetToAccept(table);
  const owed = recess.unpinged.filter((person) => awaited.includes(person));
  const due = runOut(Math.max(recess.touchedAt, recess.calledAt), PACES[table.settings.pace].reminder, world.outages);
  return [
    ...alarm(firstAwake(world, owed, world.now), () => callToCouncil(change, recess, owed)),
    ...alarm(recess.reminders < MAX_REMINDERS ? firstAwake(world, awaited, due) : null, () => {
      recess.reminders += 1;
      callToCouncil(change, recess, awaited);
    }),
  ];
}

function disbanding(change: Change, season: Season): Alarm[] {
  const { table, world } = change;
  const vote = season.abandon;
  if (!vote) return [];
  const silent = seasonVoters(table).filter((person) => !hasVoted(vote, person));
  return [
    ...alarm(disbandClosesAt(table, world, vote.since), () => countDisbandVote(change, true)),
    ...repostVote(world, vote, silent, () => {
      season.serial += 1;
      season.abandon = { ...vote, id: season.serial, repostedAt: world.now };
    }),
  ];
}

/** A campaign's deadlines, which run whether or not a game does. */
export function seasonAlarms(change: Change): Alarm[] {
  const { table, world } = change;
  const { season } = table;
  const shelf = table.shelved.flatMap((shelved) =>
    alarm(shelved.at + SHELF_LIFE, () => {
      table.shelved = table.shelved.filter((other) => other !== shelved);
    }),
  );
  if (!season || seasonPause(table)) return shelf;
  const { council, recess } = season;
  return [
    ...alarm(council.since === null ? null : decidesAt(table, world, council.since), () => reviewCouncil(change, true)),
    ...disbanding(change, season),
    ...(recess ? calls(change, recess) : []),
    ...shelf,
  ];
}
