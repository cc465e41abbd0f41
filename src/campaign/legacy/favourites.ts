import type { EventCard } from '../../engine/index.js';

// What is picked for a group that does not pick for itself.

/** The order in which events fill the places that last month's picks leave open. */
export const USUAL_EVENTS: readonly EventCard[] = [
  'one-quiet-night',
  'airlift',
  'borrowed-time',
  'remote-treatment',
  'government-grant',
];

/** Within each kind, the best first: the strongest help, and the mildest scar. */
export const FAVOURITES: readonly string[] = [
  ...[
    'medic',
    'scientist',
    'researcher',
    'generalist',
    'cook',
    'glaciologist',
    'dispatcher',
    'driller',
    'mediator',
    'rigger',
  ],
  ...['cabin-fever', 'airsick', 'crowd-shy', 'bad-back', 'shaky-hands', 'tight-lipped', 'nightmares', 'forgetful'],
  ...['positive-mutation', 'starting-station', 'character-upgrade', 'unfunded-event'],
  ...['pilot', 'local-connections', 'early-riser', 'triage', 'archive-access', 'thick-skin', 'press-pass'],
  ...['express-post', 'curfew', 'early-warning', 'prefab-lab', 'homecoming'],
];
