import {
  actorOf,
  apply,
  type Board,
  consentNeeded,
  type Fact,
  imagine,
  isActionPhase,
  isEvent,
  type Move,
  type PublicView,
  publicView,
  type Refusal,
  RULES,
  reveals,
  type Seat,
  waitingFor,
} from '../engine/index.js';

/** The seed of the deal that moves are tried on. Any would do, since nothing that shows a card is kept. */
export const REHEARSAL = 'rehearsal';

export interface Rehearsal {
  /** The board after the moves, short of one that fails or would show a card. */
  readonly view: PublicView;
  readonly facts: readonly Fact[];
  /** The seats whose pawns, cards or turns the moves use. */
  readonly seats: readonly Seat[];
  /** Those of them that move out of turn, with an event or an ability that works like one. */
  readonly interrupters: readonly Seat[];
  /** The first seat whose discard, or event in place of one, is among the moves. */
  readonly discarder: Seat | null;
  readonly failure: { readonly index: number; readonly move: Move; readonly refusal: Refusal } | null;
  /** A move would show a card, so nothing can be planned after it. */
  readonly reachesUnseen: boolean;
  readonly runsPastUnseen: boolean;
}

/** A plan may say `end` while the discard that it caused is owed. The turn then ends after that discard. */
export const isEndAhead = (board: Board, { verb }: Move): boolean =>
  verb === 'end' && isActionPhase(board) && waitingFor(board)?.for === 'discard';

/** Tries moves out on the public view. */
export function rehearse(view: PublicView, moves: readonly Move[]): Rehearsal {
  let game = imagine(view, REHEARSAL);
  const facts: Fact[] = [];
  const seats = new Set<Seat>();
  const interrupters = new Set<Seat>();
  let discarder: Seat | null = null;
  const result = (end: Partial<Rehearsal>): Rehearsal => ({
    view: publicView(game),
    facts,
    seats: [...seats],
    interrupters: [...interrupters],
    discarder,
    failure: null,
    reachesUnseen: false,
    runsPastUnseen: false,
    ...end,
  });
  for (const [index, move] of moves.entries()) {
    if (isEndAhead(game, move)) return result({ reachesUnseen: true, runsPastUnseen: index < moves.length - 1 });
    const applied = apply(game, move);
    if (!applied.ok) return result({ failure: { index, move, refusal: applied.refusal } });
    const actor = actorOf(game, move.verb, move);
    if (waitingFor(game)?.for === 'discard') discarder ??= actor;
    if (actor !== view.active && (isEvent(move.verb) || RULES[move.verb].isOffTurn)) interrupters.add(actor);
    seats.add(actor).add(consentNeeded(game, move) ?? actor);
    if (move.verb === 'end' || applied.facts.some(reveals)) {
      return result({ reachesUnseen: true, runsPastUnseen: index < moves.length - 1 });
    }
    game = applied.game;
    facts.push(...applied.facts);
  }
  return result({});
}
