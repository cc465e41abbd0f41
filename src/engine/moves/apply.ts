import type { EventCard } from '../editions/registry.js';
import { isEvent } from '../state/cards.js';
import { isCity } from '../state/cities.js';
import { fromDraft, toDraft } from '../state/copies.js';
import type { Fact } from '../state/fact.js';
import { type Board, type Draft, type Game, isActionPhase } from '../state/game.js';
import { cardFor, changePlayer, holderOf, playerAt, spend } from '../state/players.js';
import { isGranted } from '../traits/combined.js';
import { runUntilWaiting, waitingFor } from '../turn/agenda.js';
import { winIfDone } from '../turn/outcome.js';
import { isListSlot, type Move, type Seat, type Slot, type Verb } from './move.js';
import type { Refusal } from './refusal.js';
import type { MoveWith } from './rule.js';
import { answers, isAction, RULES } from './verbs.js';

export type Applied =
  | { readonly ok: true; readonly game: Game; readonly facts: readonly Fact[] }
  | { readonly ok: false; readonly refusal: Refusal };

function ownerOf(board: Board, verb: Verb, move: Move | undefined): Seat | null {
  if (isEvent(verb)) return holderOf(board, verb);
  const rule = RULES[verb];
  if (rule.owner) return rule.owner(board, move ?? { verb });
  const seat = rule.isOffTurn ? board.players.findIndex((player) => isGranted(player, verb)) : -1;
  return seat < 0 ? null : seat;
}

/**
 * The seat that would make a move: the owner of an event or an off-turn ability, otherwise whoever is waited for.
 * Several seats may be able to make a quick cure, so pass the move once there is one.
 */
export const actorOf = (board: Board, verb: Verb, move?: Move): Seat =>
  ownerOf(board, verb, move) ?? waitingFor(board)?.seat ?? board.active;

/** Why no move of this kind can be made now, whatever its details. */
export function checkVerb(board: Board, verb: Verb): Refusal | null {
  const waiting = waitingFor(board);
  if (!waiting) return { rule: 'game-over' };
  if (isEvent(verb) && holderOf(board, verb) === null) return { rule: 'not-held', card: verb, seat: null };
  const rule = RULES[verb];
  if (rule.isBeforeDraw && !isActionPhase(board)) return { rule: 'actions-over', verb };
  if (!answers(verb, waiting.for)) return { rule: 'not-now', verb, waiting };
  if (
    isEvent(verb) &&
    waiting.for === 'discard' &&
    !playerAt(board, waiting.seat).hand.includes(cardFor(board, verb))
  ) {
    return { rule: 'not-now', verb, waiting };
  }
  if (rule.isAbility && !isGranted(playerAt(board, actorOf(board, verb)), verb)) return { rule: 'no-ability', verb };
  if (board.actionsLeft === 0 && isAction(verb)) return { rule: 'no-actions' };
  return board.used.includes(verb) ? { rule: 'once-a-turn', verb } : null;
}

const isMissing = (move: Move, slot: Slot): boolean =>
  move[slot] === undefined || (isListSlot(slot) && (move.unfinished === true || move[slot]?.length === 0));

function checkForm(board: Board, move: Move): Refusal | null {
  const { verb } = move;
  const { takes, mayTake } = RULES[verb];
  const missing = takes.find((slot) => isMissing(move, slot));
  if (missing) return { rule: 'missing', verb, slot: missing };
  for (const slot of Object.keys(move) as (keyof Move)[]) {
    if (slot === 'verb' || slot === 'unfinished') continue;
    if (!takes.includes(slot) && !mayTake?.includes(slot)) return { rule: 'surplus', verb, slot };
  }
  const seat = move.pawn ?? move.to;
  return seat === undefined || board.players[seat] ? null : { rule: 'no-such-seat', seat };
}

/** Why a move is illegal, or null. It needs no hidden card, so an interface can ask before it commits. */
export function check(board: Board, move: Move): Refusal | null {
  return (
    checkVerb(board, move.verb) ??
    checkForm(board, move) ??
    RULES[move.verb].check?.(board, actorOf(board, move.verb, move), move as MoveWith<Slot>) ??
    null
  );
}

/** The other seat that has to agree to a legal move, if there is one. */
export function consentNeeded(board: Board, move: Move): Seat | null {
  const seat = actorOf(board, move.verb, move);
  const other = RULES[move.verb].touches?.(board, seat, move as MoveWith<Slot>) ?? null;
  return other === seat ? null : other;
}

function giveUpEvent(draft: Draft, seat: Seat, card: EventCard): void {
  const on = cardFor(draft, card);
  draft.facts.push(isCity(on) ? { kind: 'played', seat, card, on } : { kind: 'played', seat, card });
  // An event played from the role card leaves the game.
  if (playerAt(draft, seat).stored === card) changePlayer(draft, seat, { stored: null });
  else spend(draft, seat, [on]);
}

/** Plays a move, and whatever follows it by itself. The game that is passed in stays as it was. */
export function apply(game: Game, move: Move): Applied {
  const refusal = check(game, move);
  if (refusal) return { ok: false, refusal };

  const { verb } = move;
  const seat = actorOf(game, verb, move);
  const draft = toDraft(game);
  if (isAction(verb)) draft.actionsLeft -= 1;
  if (isEvent(verb)) giveUpEvent(draft, seat, verb);
  if (RULES[verb].isOnceATurn) draft.used = [...draft.used, verb];
  RULES[verb].play(draft, seat, move as MoveWith<Slot>);
  draft.justCured = draft.cured[game.cured.length] ?? null;
  winIfDone(draft);
  runUntilWaiting(draft);
  return { ok: true, game: fromDraft(draft), facts: draft.facts };
}
