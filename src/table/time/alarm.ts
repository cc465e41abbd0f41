import { type PersonKey, personOf, type World } from '../person.js';
import { wakesAt } from './quiet-hours.js';

export const MAX_REMINDERS = 3;

/** Something that happens by itself. Ringing changes the table so that the same alarm is not set again. */
export interface Alarm {
  readonly at: number;
  ring(): void;
}

export const alarm = (at: number | null, ring: () => void): Alarm[] => (at === null ? [] : [{ at, ring }]);

/** The first moment from `time` on at which one of the people may be pinged. */
export const firstAwake = (world: World, people: readonly PersonKey[], time: number): number | null =>
  people.length > 0 ? Math.min(...people.map((key) => wakesAt(personOf(world, key), Math.max(time, world.now)))) : null;
