import { type HandCard, playerAt } from '../../engine/index.js';
import type { MatchChange } from '../change.js';
import { checkNote, deny } from '../denial.js';
import type { PersonKey } from '../person.js';
import type { MatchState } from '../play/match.js';
import { type Slot, turnFor } from '../proposals/proposal.js';
import { seatsHeld } from '../seats/holders.js';

export const MAX_OWN_NOTE = 200;

export const STAND_INS = ['team', 'bot'] as const;

/** What a player has settled ahead, so that the game need not wait for them. */
export interface Preparation {
  /** Only they see it, until the end of that turn. */
  note: { readonly text: string; readonly turn: number } | null;
  /** What goes if their hand is over its limit while they are away. */
  discards: readonly HandCard[];
  /** Cards that were named as discards, and have come to matter since. */
  heldBack: readonly HandCard[];
  /** Who plays one turn of theirs that comes while they sleep. */
  standIn: (typeof STAND_INS)[number] | null;
  /** Their next turn, as of the last change. */
  readonly fromTurn: number;
}

export type PreparationChange = Partial<Pick<Preparation, 'discards' | 'standIn'> & { note: string }>;

export const preparationOf = ({ planning }: MatchState, person: PersonKey | null): Preparation =>
  (person ? planning.preparations[person] : null) ?? {
    note: null,
    discards: [],
    heldBack: [],
    standIn: null,
    fromTurn: 0,
  };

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
    ...(rest.discards && { heldBack: [] }),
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
