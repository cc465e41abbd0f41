import { type Game, type Move, turnsLeft } from '../../engine/index.js';
import { worthOf } from '../bot/trial.js';
import { chanceOn } from '../bot/value/chance.js';
import { LOG_ODDS } from '../bot/value/judge.js';
import { TRAINED } from '../bot/value/trained.js';
import { contextFor, gameAfter, gameLater, imagined, THOROUGH } from './lines.js';

/** So near the end of the deck the network is least exact, and playing the game out is cheap. */
const LAST_TURNS = 3;
const ENDINGS = 12;
/** As how many of those endings the network's word counts. */
const NETWORK_VOTES = 2;

/** How good a line or a position is. */
export interface Standing {
  readonly chance: number;
  /** As the bot judges it, in log odds from no fixed point. Null where the chance comes from games that were played out. */
  readonly worth: number | null;
}

export function standingIn(game: Game): Standing {
  const context = contextFor(game, THOROUGH);
  const chance = chanceOn(game, TRAINED, context);
  return { chance, worth: chance === 0 || chance === 1 ? null : worthOf(game, context) / LOG_ODDS };
}

const logOdds = (chance: number): number => Math.log(chance / (1 - chance));
const chanceAt = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** The network knows how a game stands, but the bot's whole judgement is better at telling like positions apart. */
export function leadOf(one: Standing, other: Standing): number {
  if (one.worth === null || other.worth === null) return one.chance - other.chance;
  const half = (one.worth - other.worth) / 2;
  const middle = (logOdds(one.chance) + logOdds(other.chance)) / 2;
  return chanceAt(middle + half) - chanceAt(middle - half);
}

export function standingAfter(game: Game, line: readonly Move[]): Standing {
  const standing = standingIn(gameAfter(game, line));
  if (turnsLeft(game) > LAST_TURNS || standing.worth === null) return standing;
  let wins = 0;
  for (let deal = 0; deal < ENDINGS; deal += 1)
    wins += Number(gameLater(imagined(game, `ending ${deal}`), line, Infinity).status === 'won');
  return { chance: (NETWORK_VOTES * standing.chance + wins) / (NETWORK_VOTES + ENDINGS), worth: null };
}
