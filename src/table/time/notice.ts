import { type PersonKey, personOf, type World } from '../person.js';
import { type Alarm, alarm, firstAwake } from './alarm.js';
import { isAsleep } from './quiet-hours.js';

/** A message that asks people for something. It is posted again, under a new id, for those who slept through it. */
export interface Notice {
  id: number;
  unpinged: PersonKey[];
}

export const sleepersAmong = (world: World, people: readonly PersonKey[]): PersonKey[] =>
  people.filter((key) => isAsleep(personOf(world, key), world.now));

/** `wanted` are those whose answer is still missing. */
export function repostOnWaking(
  world: World,
  notice: Notice,
  wanted: readonly PersonKey[],
  newId: () => number,
): Alarm[] {
  const owed = notice.unpinged.filter((person) => wanted.includes(person));
  return alarm(firstAwake(world, owed, world.now), () => {
    notice.id = newId();
    notice.unpinged = sleepersAmong(world, owed);
  });
}
