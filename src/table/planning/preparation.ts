import { rehearse, setBroken, uncured } from '../../advisor/index.js';
import {
  type Colour,
  colourOf,
  type Fact,
  type HandCard,
  isCity,
  isEvent,
  type Move,
  playerAt,
  type Seat,
  waitingFor,
} from '../../engine/index.js';
import type { MatchChange } from '../change.js';
import { checkNote, deny } from '../denial.js';
import type { PersonKey } from '../person.js';
import type { MatchState } from '../play/match.js';
import { playMoves } from '../play/moves.js';
import { type Slot, turnFor } from '../proposals/proposal.js';
import { holderAt, isPerson, seatsHeld } from '../seats/holders.js';
import { teamPlanOf } from './team-plan.js';

export const MAX_OWN_NOTE = 200;

export const STAND_INS = ['team', 'bot'] as const;

/** What a player has settled ahead, so that the game need not wait for them. */
export interface Preparation {
  /** Only they see it, until the end of that turn. */
  note: { readonly text: string; readonly turn: number } | null;
  /** What goes if their hand is over its limit while they are away. */
  discards: readonly HandCard[];
  /** Who plays one turn of theirs that comes while they sleep. */
  standIn: (typeof STAND_INS)[number] | null;
  /** Their next turn, as of the last change. */
  readonly fromTurn: number;
}

export type PreparationChange = Partial<Pick<Preparation, 'discards' | 'standIn'> & { note: string }>;

export const preparationOf = ({ planning }: MatchState, person: PersonKey | null): Preparation =>
  (person ? planning.preparations[person] : null) ?? { note: null, discards: [], standIn: null, fromTurn: 0 };

/** The first turn of theirs that has not begun. */
export function nextOwnTurn(match: MatchState, person: PersonKey): Slot | undefined {
  const { turn, players } = match.view;
  return seatsHeld(match, person)
    .map((seat) => turnFor(match, seat))
    .map((slot) => (slot.turn === turn ? { ...slot, turn: turn + players.length } : slot))
    .sort((a, b) => a.turn - b.turn)[0];
}

export const cardsHeld = (match: MatchState, person: PersonKey): HandCard[] =>
  seatsHeld(match, person).flatMap((seat) => playerAt(match.view, seat).hand);

export function prepare({ match }: MatchChange, person: PersonKey, { note, ...rest }: PreparationChange): void {
  const { turn } = nextOwnTurn(match, person) ?? deny('not-seated');
  if (rest.discards?.some((card) => !cardsHeld(match, person).includes(card))) deny('stale');
  if (note !== undefined) checkNote(note, MAX_OWN_NOTE);
  match.planning.preparations[person] = {
    ...preparationOf(match, person),
    ...rest,
    fromTurn: turn,
    ...(note !== undefined && { note: note === '' ? null : { text: note, turn } }),
  };
}

/** Drops the notes of past turns, and the discards that have left the hand. */
export function prunePreparations(match: MatchState): void {
  for (const [person, own] of Object.entries(match.planning.preparations)) {
    if (own.note && own.note.turn < match.view.turn) own.note = null;
    own.discards = own.discards.filter((card) => cardsHeld(match, person).includes(card));
  }
}

function cardsGained(fact: Fact, seat: Seat): readonly string[] {
  if (fact.kind === 'drew') return fact.seat === seat ? fact.cards : [];
  return fact.kind === 'shared' && fact.to === seat ? [fact.card] : [];
}

/** A card is no longer spare once another for the same cure has joined it, or an event that could be played instead. */
export function reviewNamedDiscards({ match, facts }: MatchChange): void {
  for (const [person, own] of Object.entries(match.planning.preparations))
    for (const seat of seatsHeld(match, person)) {
      const gained = facts.flatMap((fact) => cardsGained(fact, seat));
      const needed = uncured(match.view).filter((colour) =>
        gained.some((card) => isEvent(card) || isOfColour(card, colour)),
      );
      const { hand } = playerAt(match.view, seat);
      own.discards = own.discards.filter(
        (card) => !hand.includes(card) || !needed.some((colour) => isOfColour(card, colour)),
      );
    }
}

const isOfColour = (card: string, colour: Colour): boolean => isCity(card) && colourOf(card) === colour;

/** They choose with the new cards in view, unless they have walked off since. */
function isPlayingByHand(match: MatchState, person: PersonKey): boolean {
  const { view, turn, pending } = match;
  const hasWalkedOff = pending.wait.kind === 'choice' && pending.wait.isNudged;
  const hasMoved = turn.entries.some(({ by, viaPlan }) => by === person && !viaPlan);
  return holderAt(match, view.active) === person && hasMoved && !hasWalkedOff;
}

/** Discards a card that its holder named, and says whether it did. A card that has come to matter since is asked about. */
export function playNamedDiscard(change: MatchChange): boolean {
  const { match } = change;
  const { view } = match;
  const waiting = waitingFor(view);
  if (waiting?.for !== 'discard' || match.pending.consent) return false;
  const holder = holderAt(match, waiting.seat);
  if (!isPerson(holder) || isPlayingByHand(match, holder)) return false;
  const promised: HandCard[] = teamPlanOf(match).meetings.flatMap(({ city, passesCard }) => (passesCard ? city : []));
  const move = preparationOf(match, holder)
    .discards.filter((card) => !promised.includes(card))
    .map((card): Move => ({ verb: 'discard', card }))
    .find((each) => {
      const { failure, view: after } = rehearse(view, [each]);
      return !failure && !setBroken(view, after);
    });
  if (move) playMoves(change, { moves: [move], by: null });
  return move !== undefined;
}
