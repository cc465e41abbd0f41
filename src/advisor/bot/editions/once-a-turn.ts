import { activePlayer, type Board, isGranted, type Verb } from '../../../engine/index.js';

/** The bit in `ModelPosition.used` for each once-a-turn ability that the model makes itself. */
export const ONCE = { operations: 1, retrieve: 2, consult: 4, sample: 8 } as const;

export const ONCE_A_TURN = Object.keys(ONCE) as readonly (keyof typeof ONCE)[] satisfies readonly Verb[];

/** The bits of those that the active player has and has not used. */
export const abilitiesLeft = (board: Board): number =>
  ONCE_A_TURN.reduce(
    (bits, verb) => (isGranted(activePlayer(board), verb) && !board.used.includes(verb) ? bits | ONCE[verb] : bits),
    0,
  );
