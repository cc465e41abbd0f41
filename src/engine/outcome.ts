import type { Colour } from './cards.js';
import { cubesOnMap, isCured } from './cubes.js';
import type { Loss } from './fact.js';
import type { Board, Draft, Objective } from './game.js';
import { diseaseTraits } from './traits.js';

const isBeaten = (board: Board, colour: Colour): boolean =>
  isCured(board, colour) ||
  (diseaseTraits(board, colour).some((trait) => trait.isBeatenWhenCleared) && cubesOnMap(board.cubes, colour) === 0);

const IS_MET: Readonly<Record<Objective['kind'], (board: Board) => boolean>> = {
  'cure-all': (board) => board.colours.every((colour) => isBeaten(board, colour)),
};

/** Whether every objective is met. */
export const isComplete = (board: Board): boolean => board.objectives.every(({ kind }) => IS_MET[kind](board));

export function winIfDone(draft: Draft): void {
  if (draft.status !== 'playing' || !isComplete(draft)) return;
  draft.status = 'won';
  draft.agenda = [];
  draft.facts.push({ kind: 'won' });
}

export function lose(draft: Draft, loss: Loss, colour: Colour | null = null): void {
  draft.status = 'lost';
  draft.loss = loss;
  draft.agenda = [];
  draft.facts.push({ kind: 'lost', loss, colour });
}
