import { activePlayer, imagine, isTravel, type Move, type PublicView, RULES, waitingFor } from '../../engine/index.js';
import type { Advice, Situation } from './advice.js';
import { carryOut, decide } from './decide.js';
import { LEAST_FOR_LOOK_AHEAD } from './look-ahead.js';
import type { BotContext } from './model/outlook.js';
import { reasonsFor } from './reasons.js';
import { type Plan, plansFor } from './turn.js';
import { TRAINED } from './value/trained.js';
import { WEIGHTS } from './weights.js';

export const DEFAULT_BUDGET = 20_000;
const HINTS = 3;
const PLANS_FOR_HINTS = 300;

/** The imagined decks only let the engine try moves out. No plan goes past a card of theirs. */
export const IMAGINED = 'advice';

export const contextOf = ({ seat, willing, ownEventsOnly, teamPlan }: Situation): BotContext => ({
  seat,
  ownEventsOnly,
  teamPlan,
  weights: WEIGHTS,
  network: TRAINED,
  usable: [...new Set([seat, ...willing])].sort(),
  meter: { positions: 0 },
});

/** The moves for whatever the game waits for from the seat. No moves means passing. */
export const movesFor = (situation: Situation): readonly Move[] =>
  decide(imagine(situation.view, IMAGINED), contextOf(situation), situation.budget ?? DEFAULT_BUDGET);

/** The same, with their reasons. */
export function advise(situation: Situation): Advice {
  const moves = movesFor(situation);
  return { moves, reasons: reasonsFor(imagine(situation.view, IMAGINED), moves, contextOf(situation)) };
}

/** What a plan gets done and where, leaving out the way there and how often. */
function resultsOf(view: PublicView, { moves }: Pick<Plan, 'moves'>): string {
  const results = new Set<string>();
  let { city } = activePlayer(view);
  for (const { verb, pawn = view.active, ...move } of moves) {
    if (!isTravel(verb) && !RULES[verb].fliesAnywhere && verb !== 'end')
      results.add(`${verb} ${move.city ?? move.card ?? city}`);
    else if (pawn === view.active) city = move.city ?? city;
  }
  return results.size > 0 ? [...results].sort().join() : city;
}

/** The best few plans for the seat's actions, each with other results and reasons. At any other wait, just the advice. */
export function hints(situation: Situation): Advice[] {
  const { view, seat, budget = DEFAULT_BUDGET } = situation;
  const best = advise(situation);
  const waiting = waitingFor(view);
  const hasAlternatives = waiting?.for === 'action' && waiting.seat === seat && best.reasons[0]?.kind !== 'wins';
  if (!hasAlternatives) return best.moves.length > 0 ? [best] : [];

  const game = imagine(view, IMAGINED);
  const context = contextOf(situation);
  const found = [best];
  const seen = new Set([resultsOf(view, best), JSON.stringify(best.reasons)]);
  const isNew = (key: string): boolean => !seen.has(key) && Boolean(seen.add(key));
  for (const plan of plansFor(game, context, budget / 2, PLANS_FOR_HINTS)) {
    const moves = isNew(resultsOf(view, plan)) && carryOut(game, plan, context, Math.min(budget, LEAST_FOR_LOOK_AHEAD));
    const reasons = moves && reasonsFor(game, moves, context);
    if (moves && reasons && isNew(JSON.stringify(reasons))) found.push({ moves, reasons });
    if (found.length === HINTS) break;
  }
  return found;
}
