import type { EventRule } from '../moves/rule.js';
import { takeFromDiscard } from '../state/players.js';
import { begin } from '../traits/effects.js';

const card = 'commercial-travel-ban';

export const commercialTravelBan: EventRule = {
  takes: [],
  softensInfection: true,
  mattersBeforeInfection: true,
  play(draft) {
    const until = draft.turn + draft.players.length;
    // The card stays out until the ban ends. Played from a role card, it has left the game and is not in the pile.
    begin(draft, card, draft.playerDiscard.includes(card) ? { until, card } : { until });
    takeFromDiscard(draft, card);
  },
};
