import { advise, playOn } from '../../src/advisor/bot/index.js';
import { step, turnsOf } from '../../src/advisor/review/decisions.js';
import { review } from '../../src/advisor/review/index.js';
import {
  activePlayer,
  type City,
  check,
  cityCards,
  colourOf,
  Dice,
  type Game,
  isCured,
  type Move,
  publicView,
  seatsOf,
  seedRandom,
} from '../../src/engine/index.js';
import { cpuMs } from './bot-game.js';

export interface Planting {
  /** The turning points of the game as the bot played it. */
  readonly unplanted: number;
  /** Where the planted turn stands among the turning points, from 1; 0 if it is not named. */
  readonly rank: number;
  readonly others: number;
  /** CPU time. */
  readonly slowestMs: number;
}

const LAST_TURN = 16;
/** For the rest of the spoilt game. */
const BUDGET_AFTER = 1000;

/** The active player's cards for missing cures, the longest set first. */
function wanted(game: Game): City[][] {
  const cards = cityCards(activePlayer(game));
  return game.colours
    .filter((colour) => !isCured(game, colour))
    .map((colour) => cards.filter((card) => colourOf(card) === colour))
    .sort((a, b) => b.length - a.length);
}

/** Spends the turn on flights that throw those cards away. No network has a say in what is bad, or where. */
function badTurn(start: Game): Move[] {
  const moves: Move[] = [];
  let game = start;
  for (let cards = wanted(start).flat(); ; cards = cards.filter((city) => city !== moves.at(-1)?.city)) {
    const flight = cards.map((city): Move => ({ verb: 'direct', city })).find((move) => !check(game, move));
    if (!flight) return [...moves, { verb: 'end' }];
    moves.push(flight);
    game = step(game, flight).game;
  }
}

/** Reviews a bot's game as it is, and again with one bad turn, after which the bot plays on. Null if none fits. */
export function plant(seed: string, start: Game, moves: readonly Move[]): Planting | null {
  const turns = turnsOf(start, moves).turns.slice(0, LAST_TURN);
  const fitting = turns.filter((turn) => (wanted(turn.start)[0]?.length ?? 0) >= 2);
  const [turn] = new Dice(seedRandom(`plant ${seed}`)).shuffle(fitting);
  if (!turn) return null;
  const before = turns.slice(0, turns.indexOf(turn)).flatMap((earlier) => earlier.moves);
  const bad = badTurn(turn.start);
  const spoilt = bad.reduce((game, move) => step(game, move).game, turn.start);
  const rest =
    spoilt.status === 'playing'
      ? playOn(
          spoilt,
          (game, seat) => advise({ view: publicView(game), seat, willing: seatsOf(game), budget: BUDGET_AFTER }).moves,
        ).moves
      : [];

  const times: number[] = [];
  const [unplanted = [], planted = []] = [moves, [...before, ...bad, ...rest]].map((played) => {
    const since = cpuMs();
    const { turningPoints } = review(start, played);
    times.push(cpuMs() - since);
    return turningPoints.map((point) => point.turn);
  });
  const rank = planted.indexOf(turn.start.turn) + 1;
  return { unplanted: unplanted.length, rank, others: planted.length - Math.sign(rank), slowestMs: Math.max(...times) };
}
