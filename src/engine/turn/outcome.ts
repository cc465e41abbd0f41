import { manifestOf } from '../editions/registry.js';
import type { Colour } from '../state/cards.js';
import type { Loss } from '../state/fact.js';
import type { Draft } from '../state/game.js';
import { isComplete, noteProgress } from './objectives.js';

export function winIfDone(draft: Draft): void {
  if (draft.status !== 'playing') return;
  if (manifestOf(draft.edition).hasObjectives) noteProgress(draft);
  if (!isComplete(draft)) return;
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
