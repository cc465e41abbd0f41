import { BASE_EVENTS } from '../editions/base.js';
import { FUNDED_EVENTS } from '../editions/legacy.js';
import type { EventCard, UnfundedEvent } from '../editions/registry.js';
import type { Colour } from '../state/cards.js';
import { type City, HOME } from '../state/cities.js';
import { MAX_STATIONS } from '../state/game.js';
import type { Scar, Structure, Upgrade } from './ids.js';
import { isRioting } from './panic.js';
import type { Change, Objective, Twist } from './script.js';

export interface Marks {
  readonly scars: readonly Scar[];
  readonly upgrades: readonly Upgrade[];
}

/** Everything that a campaign carries into a game. */
export interface LegacySetup {
  /** By seat. A seat past the end has none. */
  readonly characters: readonly Marks[];
  readonly fundedEvents: readonly EventCard[];
  readonly unfundedEvents: Readonly<Partial<Record<City, UnfundedEvent>>>;
  readonly panic: Readonly<Partial<Record<City, number>>>;
  readonly stations: readonly City[];
  /** Where the pawns stand: one of the stations, or Atlanta if there is none. */
  readonly start: City;
  readonly positiveMutations: Readonly<Partial<Record<Colour, number>>>;
  /** The kinds that can be built. */
  readonly structures: readonly Structure[];
  readonly objectives: readonly Objective[];
  readonly objectivesNeeded: number;
  /** Made once the first cubes lie: the month's own set-up, then the win bonus. */
  readonly opening: readonly Change[];
  readonly twists: readonly Twist[];
}

/** A game outside any campaign. */
export const PRACTICE: LegacySetup = {
  characters: [],
  fundedEvents: BASE_EVENTS,
  unfundedEvents: {},
  panic: {},
  stations: [HOME],
  start: HOME,
  positiveMutations: {},
  structures: [],
  objectives: [{ kind: 'cure-all' }],
  objectivesNeeded: 1,
  opening: [],
  twists: [],
};

const repeats = (ids: readonly string[]): boolean => new Set(ids).size < ids.length;

/** What is wrong with a set-up, as its key and the cause; null if it can be dealt. */
export function faultIn(setup: LegacySetup): readonly [key: keyof LegacySetup, fault: string] | null {
  const { fundedEvents, stations, start, objectives, objectivesNeeded } = setup;
  const unfunded = fundedEvents.find((card) => !FUNDED_EVENTS.some((funded) => funded === card));
  if (unfunded) return ['fundedEvents', `"${unfunded}" is not a funded event`];
  if (repeats(fundedEvents)) return ['fundedEvents', 'an event is named twice'];
  if (repeats(Object.values(setup.unfundedEvents))) return ['unfundedEvents', 'an event is on two cards'];
  if (repeats(stations) || stations.length > MAX_STATIONS) {
    return ['stations', `must be at most ${MAX_STATIONS} different cities`];
  }
  const rioting = stations.find((city) => isRioting(setup, city));
  if (rioting) return ['stations', `no station can stand in "${rioting}" at its panic level`];
  if (!(stations.length > 0 ? stations : [HOME]).includes(start)) return ['start', `"${start}" has no station`];
  if (objectivesNeeded > objectives.length) return ['objectivesNeeded', 'is more than there are objectives'];
  const added = [...setup.opening, ...setup.twists.flatMap(({ changes }) => changes)].flatMap((change) =>
    change.kind === 'objective' ? [change.objective] : [],
  );
  if ([...objectives, ...added].filter(({ kind }) => kind === 'escort').length > 1) {
    return ['objectives', 'a game has one convoy to escort at most'];
  }
  return repeats(setup.twists.map(({ id }) => id)) ? ['twists', 'an id is used twice'] : null;
}
