import {
  type Board,
  CARDS_SAVED_BY_SAMPLES,
  type Colour,
  cardsToCure,
  cureCards,
  isCured,
  keyCards,
  playerAt,
  SAMPLES_IN_CURE,
  type Seat,
  samplesOf,
  seatsOf,
} from '../engine/index.js';

export interface CureProgress {
  readonly colour: Colour;
  readonly seat: Seat;
  readonly held: number;
  readonly needed: number;
}

export function progressOf(board: Board, seat: Seat, colour: Colour): CureProgress {
  const player = playerAt(board, seat);
  const saved = samplesOf(player, colour) >= SAMPLES_IN_CURE ? CARDS_SAVED_BY_SAMPLES : 0;
  const cards = cureCards(board, player, colour);
  const needed = cardsToCure(board, player, colour) - saved;
  // Without a card that the cure must include, a hand is one short however full it is.
  const held = keyCards(board, cards, colour).length > 0 ? cards.length : Math.min(cards.length, needed - 1);
  return { colour, seat, held, needed };
}

export const lacking = ({ held, needed }: CureProgress): number => needed - held;

/** The hand that is closest to a cure. */
export const nearestCure = (board: Board, colour: Colour): CureProgress =>
  seatsOf(board)
    .map((seat) => progressOf(board, seat, colour))
    .reduce((best, next) => (lacking(next) < lacking(best) ? next : best));

export const uncured = (board: Board): Colour[] => board.colours.filter((colour) => !isCured(board, colour));

/** The cure for which a hand held enough cards before, and does not after. */
export function setBroken(before: Board, after: Board): CureProgress | null {
  for (const colour of uncured(after)) {
    const wasReady = seatsOf(before)
      .map((seat) => progressOf(before, seat, colour))
      .find((progress) => lacking(progress) <= 0);
    if (wasReady && lacking(nearestCure(after, colour)) > 0) return wasReady;
  }
  return null;
}
