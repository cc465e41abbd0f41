import { advise, type Situation } from '../../../src/advisor/bot/index.js';
import { type Game, publicView, seatsOf, waitingFor } from '../../../src/engine/index.js';
import { formatMove } from '../../../src/notation/index.js';
import { gameFrom } from '../../support/games.js';

/** Enough cards for every cure and a dozen turns, with no epidemic. */
const DECK = [
  ...['new-york', 'washington', 'montreal', 'chicago', 'st-petersburg', 'san-francisco'],
  ...['bogota', 'lagos', 'kinshasa', 'khartoum', 'johannesburg', 'buenos-aires'],
  ...['moscow', 'tehran', 'riyadh', 'karachi', 'mumbai', 'chennai'],
  ...['beijing', 'seoul', 'osaka', 'taipei', 'manila', 'jakarta'],
];

export const BLUE = ['essen', 'london', 'madrid', 'milan', 'paris'];

export const midGame = (position: object, rules: object = {}) => gameFrom({ playerDeck: DECK, ...position }, rules);

/** The seat that is waited for, with everyone willing. */
export function situationOf(game: Game, more: Partial<Situation> = {}): Situation {
  const seat = more.seat ?? waitingFor(game)?.seat ?? 0;
  return {
    view: publicView(game),
    seat,
    willing: seatsOf(game).filter((other) => other !== seat),
    budget: 6000,
    ...more,
  };
}

export function ask(game: Game, more: Partial<Situation> = {}) {
  const { moves, reasons } = advise(situationOf(game, more));
  return { moves: moves.map(formatMove), reasons };
}
