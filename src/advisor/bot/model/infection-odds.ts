import { type Board, CARDS_DRAWN, effectOn, infectionRate, isActionPhase } from '../../../engine/index.js';
import type { Weights } from '../weights.js';
import { CITY_COUNT, numberOf, SUITS, suitOf } from './atlas.js';

const HORIZON = 7;

/** How likely each city's infection card is to come up, from the known layers and piles. */
export interface InfectionOdds {
  /** In this turn. */
  readonly now: readonly number[];
  /** In the next turn. */
  readonly next: readonly number[];
  /** In later turns, each counting less than the one before. */
  readonly later: readonly number[];
  /** From the bottom of the deck, in an epidemic. */
  readonly epidemic: readonly number[];
  /** `now` and `later` together, for all the cities of each suit. */
  readonly bySuit: readonly number[];
  /** 1 for a city whose card an epidemic would put back on top. */
  readonly isDiscarded: readonly number[];
  /** `now` and `later` together, for the cards that show no city. */
  readonly mutations: number;
  /** The cards that this turn's infection step still turns, if no epidemic comes. */
  readonly cardsNow: number;
  /** The cards that have been turned before, and lie above those that never were. */
  readonly seenInDeck: number;
  readonly epidemicNow: number;
  readonly epidemicNext: number;
  /** The turns that are expected to pass before an epidemic, up to the horizon. */
  readonly calmTurns: number;
}

/** One way for the next turns to go, by the turn of their first epidemic. */
interface Future {
  readonly chance: number;
  readonly epidemicAt: number;
}

function futuresOf(board: Board, turns: number): Future[] {
  if (board.agenda.some(({ kind }) => kind === 'intensify' || kind === 'epidemic'))
    return [{ chance: 1, epidemicAt: 0 }];
  const futures: Future[] = [];
  let drawn = isActionPhase(board) ? 0 : CARDS_DRAWN;
  let calm = 1;
  for (const { cards, epidemics } of board.known.piles) {
    for (let left = cards; left > 0 && calm > 0 && drawn < turns * CARDS_DRAWN; left -= 1) {
      const chance = (calm * epidemics) / left;
      const epidemicAt = Math.floor(drawn / CARDS_DRAWN);
      const shared = futures.at(-1)?.epidemicAt === epidemicAt ? (futures.pop()?.chance ?? 0) : 0;
      if (chance > 0) futures.push({ chance: chance + shared, epidemicAt });
      calm = epidemics === left ? 0 : calm - chance;
      drawn += 1;
    }
  }
  return calm > 0 ? [...futures, { chance: calm, epidemicAt: turns }] : futures;
}

/** The cards that each coming infection step turns. */
function ratesOf(board: Board, turns: number, epidemics: number): number[] {
  const after = { ...board, epidemicsDrawn: board.epidemicsDrawn + epidemics };
  const rates = [infectionRate(after)];
  const usual = infectionRate({ ...after, effects: [] });
  for (let turn = 1; turn < turns; turn += 1) rates.push(turn < board.players.length ? (rates[0] ?? 0) : usual);
  const left = board.agenda.find((step) => step.kind === 'infection')?.left ?? null;
  if (left !== null) rates[0] = left;
  if (effectOn(board, 'skipsInfection')) rates[left === null ? 0 : 1] = 0;
  return rates;
}

const overlap = (from: number, to: number, start: number, end: number): number =>
  Math.max(0, Math.min(to, end) - Math.max(from, start));

/** `turns` counts the infection steps that are still to come. The first `ahead` of them are left out. */
export function infectionOddsOf(board: Board, weights: Weights, turns: number, ahead: number): InfectionOdds {
  const horizon = Math.min(HORIZON + ahead, turns);
  const futures = futuresOf(board, horizon);
  const calmRates = ratesOf(board, horizon, 0);
  const raisedRates = ratesOf(board, horizon, board.agenda[0]?.kind === 'intensify' ? 0 : 1);
  const fade = 1 / (1 + weights.laterFade);
  const discards = board.infectionDiscard.length;
  const epidemics = futures.reduce(
    (sum, { chance, epidemicAt: at }) => sum + (at < horizon ? chance * fade ** Math.max(0, at - ahead) : 0),
    0,
  );
  const [now, later, epidemic, bySuit] = [zeros(CITY_COUNT), zeros(CITY_COUNT), zeros(CITY_COUNT), zeros(SUITS)];
  const [next, isDiscarded] = [zeros(CITY_COUNT), zeros(CITY_COUNT)];
  let mutations = 0;

  // The discard pile is one more layer, which lies before the top of the deck.
  const layers = [board.infectionDiscard, ...board.known.layers];
  let start = -discards;
  for (const layer of layers) {
    const size = layer.length;
    const end = start + size;
    let first = 0;
    let second = 0;
    let rest = 0;
    for (const { chance, epidemicAt } of size > 0 ? futures : []) {
      let turned = 0;
      let restacked = 0;
      let ownRestacked = 0;
      let worth = chance;
      for (let turn = 0; turn < horizon; turn += 1) {
        if (turn === epidemicAt) {
          restacked = discards + turned + 1;
          ownRestacked = overlap(-discards, turned, start, end) / restacked;
        }
        const rate = (turn < epidemicAt ? calmRates[turn] : raisedRates[turn]) ?? 0;
        const again = Math.min(rate, restacked);
        const share = (again * ownRestacked + overlap(turned, turned + rate - again, start, end)) / size;
        restacked -= again;
        turned += rate - again;
        if (turn === ahead) first += worth * share;
        if (turn === ahead + 1) second += worth * share;
        if (turn <= ahead) continue;
        rest += worth * share;
        worth *= fade;
      }
    }
    const isBottom = layer === layers.at(-1);
    if (!isBottom) rest += weights.comesRoundAgain * Math.min(1, Math.max(0, turns - 2) / (2 * HORIZON));
    for (const card of layer) {
      const city = numberOf(card);
      if (city < 0) mutations += first + rest;
      if (city < 0) continue;
      now[city] = first;
      next[city] = second;
      isDiscarded[city] = Number(layer === board.infectionDiscard);
      later[city] = rest;
      bySuit[suitOf(city)] = (bySuit[suitOf(city)] ?? 0) + first + rest;
      if (isBottom) epidemic[city] = epidemics / size;
    }
    start = end;
  }
  const chanceAt = (turn: number): number =>
    turn < horizon ? (futures.find(({ epidemicAt }) => epidemicAt === turn)?.chance ?? 0) : 0;
  return {
    now,
    next,
    later,
    epidemic,
    bySuit,
    isDiscarded,
    mutations,
    cardsNow: calmRates[0] ?? 0,
    seenInDeck: board.known.layers.slice(0, -1).reduce((sum, { length }) => sum + length, 0),
    epidemicNow: chanceAt(0),
    epidemicNext: chanceAt(1),
    calmTurns: futures.reduce((sum, { chance, epidemicAt }) => sum + chance * epidemicAt, 0),
  };
}

// Negative zero makes these arrays of floats from the start, which spares converting them.
const zeros = (length: number): number[] => new Array<number>(length).fill(-0);
