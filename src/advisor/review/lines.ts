import { type Game, imagine, type Move, publicView, reveals, seatsOf, waitingFor } from '../../engine/index.js';
import type { Reason } from '../bot/advice.js';
import { IMAGINED } from '../bot/advise.js';
import { decide } from '../bot/decide.js';
import type { BotContext } from '../bot/model/outlook.js';
import { reasonsFor } from '../bot/reasons.js';
import { TRAINED } from '../bot/value/trained.js';
import { WEIGHTS } from '../bot/weights.js';
import { isPass, step } from './decisions.js';

// A line is moves from a decision on, of which only the last may bring a card to light. Lines are only ever played on
// imagined decks, so nothing here can know more than the team did.

/** How hard the bot thinks. */
export interface Effort extends Pick<BotContext, 'network'> {
  readonly budget: number;
}

/** Enough to look through the teammates' turns. */
export const THOROUGH: Effort = { network: TRAINED, budget: 6000 };
/** Enough to see whether a choice is in doubt. */
export const FIRST_LOOK: Effort = { network: TRAINED, budget: 1200 };
/** For the turns that follow a line, of which there are hundreds in a review. */
export const QUICK: Effort = { network: null, budget: 400 };

export const contextFor = (game: Game, { network } = QUICK): BotContext => ({
  seat: waitingFor(game)?.seat ?? game.active,
  weights: WEIGHTS,
  network,
  usable: seatsOf(game),
  meter: { positions: 0 },
});

export const imagined = (game: Game, seed = IMAGINED): Game => imagine(publicView(game), seed);

function botMoves(game: Game, effort: Effort): Move[] {
  const moves = decide(game, contextFor(game, effort), effort.budget);
  return moves.length > 0 ? moves : [{ verb: 'continue' }];
}

/** What the bot would play, with every seat willing. */
export function bestLine(start: Game, effort: Effort): Move[] {
  const line: Move[] = [];
  let game = imagined(start);
  while (game.status === 'playing') {
    for (const move of botMoves(game, effort)) {
      line.push(move);
      if (isPass(move)) return line;
      const result = step(game, move);
      if (result.facts.some(reveals)) return line;
      game = result.game;
    }
  }
  return line;
}

export const reasonsOf = (game: Game, line: readonly Move[]): Reason[] =>
  reasonsFor(
    imagined(game),
    line.filter((move) => !isPass(move)),
    contextFor(game),
  );

/** Plays the line, and lets the bot go on, until the move at which to stop. */
function playOn(start: Game, line: readonly Move[], isStop: (game: Game, move: Move) => boolean): Game {
  let game = start;
  for (let moves = line; ; moves = botMoves(game, QUICK)) {
    for (const move of moves) {
      if (game.status !== 'playing' || isStop(game, move)) return game;
      game = step(game, move).game;
    }
    if (game.status !== 'playing') return game;
  }
}

/** Where the line hands the game on to the decks. */
export const gameAfter = (game: Game, line: readonly Move[]): Game =>
  playOn(imagined(game), line, (_, move) => isPass(move));

/** The game so many turns after the line, on one imagined deal, as that turn's actions end. */
export const gameLater = (deal: Game, line: readonly Move[], turns: number): Game =>
  playOn(deal, line, (game, { verb }) => verb === 'end' && game.turn >= deal.turn + turns);
