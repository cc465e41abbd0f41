import { oneOf } from '../moves/question.js';
import type { EventRule } from '../moves/rule.js';
import { CITY_IDS } from '../state/cities.js';
import { askStationToMove, canTakeStation, checkStation, placeStation } from '../state/stations.js';

export const governmentGrant: EventRule<'city'> = {
  takes: ['city'],
  mayTake: ['from'],
  buildsAnywhere: true,
  mattersBeforeInfection: false,
  ask(board, _seat, move) {
    if (move.city) return askStationToMove(board, move);
    const free = CITY_IDS.filter((city) => canTakeStation(board, city));
    return oneOf('city', free);
  },
  check: (board, _seat, { city, from }) => checkStation(board, 'government-grant', city, from),
  play: (draft, seat, { city, from }) => placeStation(draft, seat, city, from),
};
