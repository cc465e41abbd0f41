import { activePlayer, imagine, isTravel, type PublicView, RULES, waitingFor } from '../../engine/index.js';
import type { Advice, Situation } from './advice.js';
import { carryOut, decide } from './decide.js';
import { LEAST_FOR_LOOK_AHEAD } from './look-ahead.js';
import type { Mind } from './model/outlook.js';
import { reasonsFor } from './reasons.js';
import { type Plan, plansFor } from './turn.js';
import { WEIGHTS } from './weights.js';

export const DEFAULT_BUDGET = 20_000;
const HINTS = 3;
const PLANS_FOR_HINTS = 300;

/** The imagined decks only let the engine try moves out. No plan goes past a card of theirs. */
const SEED = 'advice';

const mindOf = ({ seat, willing }: Situation): Mind => ({
  seat,
  weights: WEIGHTS,
  usable: [...new Set([seat, ...willing])].sort(),
  meter: { positions: 0 },
});

/** The moves for whatever the game waits for from the seat. No moves means passing. */
export function advise(situation: Situation): Advice {
  const game = imagine(situation.view, SEED);
  const mind = mindOf(situation);
  const moves = decide(game, mind, situation.budget ?? DEFAULT_BUDGET);
  return { moves, reasons: reasonsFor(game, moves, mind) };
}

/** What a plan gets done and where, leaving out the way there and how often. */
function deedsOf(view: PublicView, { moves }: Pick<Plan, 'moves'>): string {
  const deeds = new Set<string>();
  let { city } = activePlayer(view);
  for (const { verb, pawn = view.active, ...move } of moves) {
    if (!isTravel(verb) && !RULES[verb].fliesAnywhere && verb !== 'end')
      deeds.add(`${verb} ${move.city ?? move.card ?? city}`);
    else if (pawn === view.active) city = move.city ?? city;
  }
  return deeds.size > 0 ? [...deeds].sort().join() : city;
}

/** The best few plans for the seat's actions, each with other deeds and reasons. At any other wait, just the advice. */
export function hints(situation: Situation): Advice[] {
  const { view, seat, budget = DEFAULT_BUDGET } = situation;
  const best = advise(situation);
  const waiting = waitingFor(view);
  const hasAlternatives = waiting?.for === 'action' && waiting.seat === seat && best.reasons[0]?.kind !== 'wins';
  if (!hasAlternatives) return best.moves.length > 0 ? [best] : [];

  const game = imagine(view, SEED);
  const mind = mindOf(situation);
  const found = [best];
  const seen = new Set([deedsOf(view, best), JSON.stringify(best.reasons)]);
  const isNew = (key: string): boolean => !seen.has(key) && Boolean(seen.add(key));
  for (const plan of plansFor(game, mind, budget / 2, PLANS_FOR_HINTS)) {
    const moves = isNew(deedsOf(view, plan)) && carryOut(game, plan, mind, Math.min(budget, LEAST_FOR_LOOK_AHEAD));
    const reasons = moves && reasonsFor(game, moves, mind);
    if (moves && reasons && isNew(JSON.stringify(reasons))) found.push({ moves, reasons });
    if (found.length === HINTS) break;
  }
  return found;
}
