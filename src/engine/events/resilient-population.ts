import { oneOf } from '../moves/question.js';
import type { EventRule } from '../moves/rule.js';
import { isCity } from '../state/cities.js';

export const resilientPopulation: EventRule<'city'> = {
  takes: ['city'],
  when: ['action', 'discard', 'intensify', 'draw', 'infection'],
  softensInfection: true,
  mattersBeforeInfection: true,
  ask: (board, _seat, move) => (move.city ? null : oneOf('city', board.infectionDiscard.filter(isCity))),
  check: (board, _seat, { city }) =>
    board.infectionDiscard.includes(city) ? null : { rule: 'not-in-infection-discard', city },
  play(draft, _seat, { city }) {
    draft.infectionDiscard = draft.infectionDiscard.filter((card) => card !== city);
    draft.infectionRemoved = [...draft.infectionRemoved, city];
    draft.facts.push({ kind: 'infection-card-removed', city });
  },
};
