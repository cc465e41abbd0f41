import type { Colour } from './cards.js';
import { isCured } from './cubes.js';
import type { Loss } from './fact.js';
import type { Board, Draft, Objective } from './game.js';

const IS_MET: Readonly<Record<Objective['kind'], (board: Board) => boolean>> = {
  'cure-all': (board) => board.colours.every((colour) => isCured(board, colour)),
};

export function winIfDone(draft: Draft): void {
  if (draft.status !== 'playing' || !draft.objectives.every(({ kind }) => IS_MET[kind](draft))) return;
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
