import type { MutationEvent } from '../challenges/ids.js';
import { resolveMutationEvent, turnMutationCard } from '../challenges/mutation.js';
import { nameStrain, resolveStrainCard } from '../challenges/virulent-strain.js';
import { manifestOf } from '../editions/registry.js';
import { scarsOf } from '../legacy/characters.js';
import { PENDING } from '../legacy/ids.js';
import { betweenTurns } from '../legacy/twists.js';
import type { Seat, Waiting } from '../moves/move.js';
import { colourOf, type EpidemicCard, isEpidemic, isHandCard, isMutationEvent } from '../state/cards.js';
import { isCity } from '../state/cities.js';
import { type Board, CARDS_DRAWN, type Draft, MAX_CUBES_IN_CITY, type Step } from '../state/game.js';
import { discardInfectionCard, restack, revealTop, takeTopCard, turnBottomCity } from '../state/infection-deck.js';
import { drawPlayerCards, playerCardsLeft } from '../state/player-deck.js';
import { activePlayer, addToHand, playerAt } from '../state/players.js';
import { actionsAtStart, can, handLimit } from '../traits/combined.js';
import { effectOn, expireEffects, finish } from '../traits/effects.js';
import { extendsInfection, infect, infectCity, infectionRate } from './infection.js';
import { lose, winIfDone } from './outcome.js';

export const WHOLE_TURN: readonly Step[] = [
  { kind: 'actions' },
  { kind: 'infection', left: null },
  { kind: 'next-turn' },
];

/** The steps that run only once someone has moved. */
const WAIT_AT: Readonly<Partial<Record<Step['kind'], Waiting['for']>>> = {
  actions: 'action',
  resolve: 'resolve',
  intensify: 'intensify',
  'between-draws': 'draw',
  infection: 'infection',
};

/** Adds steps to the front of the agenda, but behind the Civilians who have yet to find a station. */
export function doNext(draft: Draft, ...steps: Step[]): void {
  const first = draft.agenda.findIndex((step) => step.kind !== 'relocate');
  draft.agenda = draft.agenda.toSpliced(first, 0, ...steps);
}

function seatOverLimit(board: Board): Seat | null {
  for (let offset = 0; offset < board.players.length; offset += 1) {
    const seat = (board.active + offset) % board.players.length;
    const player = playerAt(board, seat);
    if (player.hand.length <= handLimit(player)) continue;
    // The drawer's hand waits until the cards drawn with it are resolved.
    if (seat !== board.active || !board.agenda.some((step) => step.kind === 'hand-limit')) return seat;
  }
  return null;
}

/** What the game needs in order to go on; null once it is over. */
export function waitingFor(board: Board): Waiting | null {
  const step = board.agenda[0];
  if (!step) return null;
  if (step.kind === 'order' || step.kind === 'scar' || step.kind === 'relocate')
    return { for: step.kind, seat: step.seat };
  if (step.kind === 'panic') return { for: 'panic', seat: board.active };
  const overLimit = seatOverLimit(board);
  if (overLimit !== null) return { for: 'discard', seat: overLimit };
  const wait = WAIT_AT[step.kind];
  return wait ? { for: wait, seat: board.active } : null;
}

/** The epidemics that have been drawn and have yet to strike. */
export const epidemicsPending = ({ agenda }: Pick<Board, 'agenda'>): number =>
  agenda.filter(({ kind }) => kind === 'epidemic').length;

/** The steps that resolve drawn cards one after the other, with a window between them. */
export const inTurn = (cards: readonly (EpidemicCard | MutationEvent)[]): Step[] =>
  cards.flatMap((card, index): Step[] => {
    const step: Step = isEpidemic(card) ? { kind: 'epidemic', card } : { kind: 'mutation-event', card };
    return index === 0 ? [step] : [{ kind: 'between-draws' }, step];
  });

function draw(draft: Draft): void {
  draft.actionsLeft = 0;
  if (playerCardsLeft(draft) < CARDS_DRAWN) {
    lose(draft, 'cards');
    return;
  }
  const cards = drawPlayerCards(draft);
  draft.facts.push({ kind: 'drew', seat: draft.active, cards });
  addToHand(draft, draft.active, cards.filter(isHandCard));
  const mutations = cards.filter(isMutationEvent);
  const steps: Step[] =
    mutations.length > 1
      ? [{ kind: 'resolve', cards: mutations }]
      : inTurn([...mutations, ...cards.filter(isEpidemic)]);
  doNext(draft, ...steps, { kind: 'hand-limit' });
}

function epidemic(draft: Draft, card: EpidemicCard): void {
  draft.epidemicsDrawn += 1;
  draft.facts.push({ kind: 'epidemic', rate: infectionRate(draft), card });
  doNext(draft, { kind: 'intensify', card });
  const city = turnBottomCity(draft);
  if (city) infect(draft, city, colourOf(city), MAX_CUBES_IN_CITY, 'epidemic');
  if (card !== 'epidemic' && draft.status === 'playing') nameStrain(draft);
}

function intensify(draft: Draft, card: EpidemicCard): void {
  if (card !== 'epidemic') resolveStrainCard(draft, card);
  if (draft.status !== 'playing') return;
  draft.facts.push({ kind: 'intensified', count: draft.infectionDiscard.length });
  restack(draft);
}

function infectNext(draft: Draft, { left, wasExtended = false }: Step & { kind: 'infection' }): void {
  const quiet = left === null && effectOn(draft, 'skipsInfection');
  if (quiet) {
    finish(draft, quiet);
    draft.facts.push({ kind: 'infection-skipped' });
    return;
  }
  const card = takeTopCard(draft);
  if (!card) return;
  if (isCity(card)) infectCity(draft, card);
  else turnMutationCard(draft);
  discardInfectionCard(draft, card);
  if (draft.status !== 'playing' || draft.agenda[0]?.kind === 'panic') return;

  const isExtended = !wasExtended && isCity(card) && extendsInfection(draft, card);
  if (isExtended) draft.facts.push({ kind: 'infection-extended', city: card, colour: colourOf(card) });
  const more = (left ?? infectionRate(draft)) - (isExtended ? 0 : 1);
  const usedUp = left === null && effectOn(draft, 'isForOneStep');
  if (usedUp) finish(draft, usedUp);
  if (more > 0) doNext(draft, { kind: 'infection', left: more, wasExtended: wasExtended || isExtended });
}

/** Gives the active player the actions of a turn that starts now. */
export function refreshActions(draft: Draft): void {
  draft.allowance = actionsAtStart(draft, activePlayer(draft));
  draft.actionsLeft = draft.allowance;
}

export function startTurn(draft: Draft): void {
  const player = activePlayer(draft);
  expireEffects(draft);
  refreshActions(draft);
  draft.used = [];
  draft.treated = [];
  draft.agenda = WHOLE_TURN;
  for (const scar of scarsOf(player)) if (scar === PENDING) doNext(draft, { kind: 'scar', seat: draft.active });
  const cards = can(player, 'previewsInfection') ? revealTop(draft, infectionRate(draft)) : [];
  if (cards.length > 0) draft.facts.push({ kind: 'previewed', seat: draft.active, cards });
}

function nextTurn(draft: Draft): void {
  draft.turn += 1;
  draft.active = (draft.active + 1) % draft.players.length;
  if (manifestOf(draft.edition).hasTwists) betweenTurns(draft);
  if (draft.status === 'playing') startTurn(draft);
}

/** Takes the first step off the agenda and does what follows from it. */
export function runStep(draft: Draft): void {
  const step = draft.agenda[0];
  draft.agenda = draft.agenda.slice(1);
  if (step?.kind === 'actions') draw(draft);
  else if (step?.kind === 'mutation-event') resolveMutationEvent(draft, step.card);
  else if (step?.kind === 'epidemic') epidemic(draft, step.card);
  else if (step?.kind === 'intensify') intensify(draft, step.card);
  else if (step?.kind === 'infection') infectNext(draft, step);
  else if (step?.kind === 'next-turn') nextTurn(draft);
}

export function runUntilWaiting(draft: Draft): void {
  while (draft.agenda.length > 0 && !waitingFor(draft)) {
    runStep(draft);
    // A lost character's Civilian may come to stand where an objective wants a pawn.
    if (manifestOf(draft.edition).hasObjectives) winIfDone(draft);
  }
}
