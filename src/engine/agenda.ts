import { colourOf } from './cards.js';
import { type Board, CARDS_DRAWN, type Draft, type Step } from './game.js';
import { infect, infectionRate } from './infection.js';
import { restack, turnInfectionCard } from './infection-deck.js';
import type { Seat, Waiting } from './move.js';
import { lose } from './outcome.js';
import { drawPlayerCards, playerCardsLeft } from './player-deck.js';
import { addToHand, playerAt } from './players.js';
import { ACTIONS_A_TURN, EFFECTS, HAND_LIMIT } from './traits.js';

export const WHOLE_TURN: readonly Step[] = [
  { kind: 'actions' },
  { kind: 'infection', left: null },
  { kind: 'next-turn' },
];

/** The steps that run only once someone has moved. */
const WAITS: Readonly<Partial<Record<Step['kind'], Waiting['for']>>> = {
  actions: 'action',
  intensify: 'intensify',
  'between-draws': 'draw',
  infection: 'infection',
};

export function doNext(draft: Draft, ...steps: Step[]): void {
  draft.agenda = [...steps, ...draft.agenda];
}

function seatOverLimit(board: Board): Seat | null {
  for (let offset = 0; offset < board.players.length; offset += 1) {
    const seat = (board.active + offset) % board.players.length;
    if (playerAt(board, seat).hand.length <= HAND_LIMIT) continue;
    // The drawer's hand waits until the epidemics drawn with it are over.
    if (seat !== board.active || !board.agenda.some((step) => step.kind === 'hand-limit')) return seat;
  }
  return null;
}

/** What the game needs in order to go on; null once it is over. */
export function waitingFor(board: Board): Waiting | null {
  const [step] = board.agenda;
  if (!step) return null;
  if (step.kind === 'order') return { for: 'order', seat: step.seat };
  const overLimit = seatOverLimit(board);
  if (overLimit !== null) return { for: 'discard', seat: overLimit };
  const wait = WAITS[step.kind];
  return wait ? { for: wait, seat: board.active } : null;
}

function draw(draft: Draft): void {
  draft.actionsLeft = 0;
  if (playerCardsLeft(draft) < CARDS_DRAWN) {
    lose(draft, 'cards');
    return;
  }
  const cards = drawPlayerCards(draft);
  const kept = cards.filter((card) => card !== 'epidemic');
  draft.facts.push({ kind: 'drew', seat: draft.active, cards });
  addToHand(draft, draft.active, kept);
  const epidemics = Array.from({ length: cards.length - kept.length }, (_, index): Step[] =>
    index === 0 ? [{ kind: 'epidemic' }] : [{ kind: 'between-draws' }, { kind: 'epidemic' }],
  );
  doNext(draft, ...epidemics.flat(), { kind: 'hand-limit' });
}

function epidemic(draft: Draft): void {
  draft.epidemicsDrawn += 1;
  draft.facts.push({ kind: 'epidemic', rate: infectionRate(draft) });
  doNext(draft, { kind: 'intensify' });
  const city = turnInfectionCard(draft, 'bottom');
  if (city) infect(draft, city, colourOf(city), 'epidemic');
}

function intensify(draft: Draft): void {
  draft.facts.push({ kind: 'intensified', count: draft.infectionDiscard.length });
  restack(draft);
}

function infectNext(draft: Draft, left: number | null): void {
  if (left === null && draft.effects.some((effect) => EFFECTS[effect].skipsInfection)) {
    draft.effects = draft.effects.filter((effect) => !EFFECTS[effect].skipsInfection);
    draft.facts.push({ kind: 'infection-skipped' });
    return;
  }
  const cards = left ?? infectionRate(draft);
  if (cards > 1) doNext(draft, { kind: 'infection', left: cards - 1 });
  const city = turnInfectionCard(draft, 'top');
  if (city) infect(draft, city, colourOf(city), 'card');
}

function nextTurn(draft: Draft): void {
  draft.turn += 1;
  draft.active = (draft.active + 1) % draft.players.length;
  draft.actionsLeft = ACTIONS_A_TURN;
  draft.used = [];
  draft.agenda = WHOLE_TURN;
}

/** Takes the first step off the agenda and does what follows from it. */
export function runStep(draft: Draft): void {
  const [step, ...rest] = draft.agenda;
  draft.agenda = rest;
  if (step?.kind === 'actions') draw(draft);
  else if (step?.kind === 'epidemic') epidemic(draft);
  else if (step?.kind === 'intensify') intensify(draft);
  else if (step?.kind === 'infection') infectNext(draft, step.left);
  else if (step?.kind === 'next-turn') nextTurn(draft);
}

export function runUntilWaiting(draft: Draft): void {
  while (draft.agenda.length > 0 && !waitingFor(draft)) runStep(draft);
}
