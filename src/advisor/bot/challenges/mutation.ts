import { choices, type Game, type Move, type MutationEvent, type Seat } from '../../../engine/index.js';

/** The other two Mutation events bring cubes that this one could add to. Between those two, the order is luck. */
export function firstToResolve(game: Game, seat: Seat): Move {
  const cards = (choices(game, seat, { verb: 'resolve' })?.options ?? []) as readonly MutationEvent[];
  return {
    verb: 'resolve',
    first: cards.find((card) => card === 'mutation-intensifies') ?? (cards[0] as MutationEvent),
  };
}
