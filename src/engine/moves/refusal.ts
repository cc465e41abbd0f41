import type { MutationEvent } from '../challenges/ids.js';
import type { Role } from '../editions/registry.js';
import type { Scar, Structure } from '../legacy/ids.js';
import type { Colour, HandCard, InfectionCard } from '../state/cards.js';
import type { City } from '../state/cities.js';
import type { Seat, Slot, Verb, Waiting } from './move.js';

/** The rule that a move breaks. It holds public facts only. */
export type Refusal = Readonly<
  | { rule: 'game-over' }
  | { rule: 'not-now'; verb: Verb; waiting: Waiting }
  | { rule: 'missing'; verb: Verb; slot: Slot }
  | { rule: 'surplus'; verb: Verb; slot: Slot }
  | { rule: 'no-such-seat'; seat: Seat }
  | { rule: 'no-actions' }
  | { rule: 'no-ability'; verb: Verb }
  | { rule: 'once-a-turn'; verb: Verb }
  | { rule: 'not-your-pawn' }
  | { rule: 'already-there'; city: City }
  | { rule: 'not-linked'; from: City; to: City }
  | { rule: 'needs-card'; verb: Verb; card: HandCard; city: City }
  | { rule: 'needs-station'; verb: Verb; city: City }
  | { rule: 'no-pawn-there'; city: City }
  | { rule: 'city-cards-only'; verb: Verb }
  | { rule: 'station-stands'; city: City }
  | { rule: 'station-must-move' }
  | { rule: 'stations-left' }
  | { rule: 'no-station'; city: City }
  | { rule: 'no-cubes'; city: City; colour: Colour }
  | { rule: 'not-together'; city: City }
  | { rule: 'not-this-city'; card: HandCard; city: City }
  | { rule: 'not-held'; card: HandCard; seat: Seat | null }
  | { rule: 'not-in-game'; colour: Colour }
  | { rule: 'already-cured'; colour: Colour }
  | { rule: 'cure-cards'; colour: Colour; needed: number; held: number }
  | { rule: 'events-only' }
  | { rule: 'already-stored'; card: HandCard }
  | { rule: 'not-in-player-discard'; card: HandCard }
  | { rule: 'not-in-infection-discard'; city: City }
  | { rule: 'infection-deck-empty' }
  | { rule: 'wrong-order'; cards: readonly InfectionCard[] }
  /** The event serves the actions, and the cards are already drawn. */
  | { rule: 'actions-over'; verb: Verb }
  /** The pawn cannot leave until a cube of the colour has been treated in the city. */
  | { rule: 'held-back'; pawn: Seat; city: City; colour: Colour }
  /** The drive takes one cube from the city, and must say which. */
  | { rule: 'remove-which'; city: City; colours: readonly Colour[] }
  | { rule: 'nothing-to-remove'; city: City; colour: Colour }
  /** A cure takes exactly `needed` samples, or none. */
  | { rule: 'cure-samples'; colour: Colour; needed: number; held: number }
  /** One of the cure's cards must show a city that holds the colour. */
  | { rule: 'cure-needs-infected-city'; colour: Colour }
  | { rule: 'no-sample'; colour: Colour }
  | { rule: 'role-taken'; role: Role; seat: Seat }
  /** The pawn to lend must not be that of `seat`, the active player. */
  | { rule: 'other-pawn-only'; seat: Seat }
  | { rule: 'no-fresh-cure' }
  | { rule: 'too-many-cubes'; verb: Verb; most: number }
  | { rule: 'too-few-cubes'; city: City; colour: Colour; present: number }
  | { rule: 'not-one-group'; cities: readonly City[] }
  /** Only one of `cards` can go first. */
  | { rule: 'not-drawn'; cards: readonly MutationEvent[] }
  /** The city is at panic 2 or more, which stops a flight or a station. */
  | { rule: 'rioting'; verb: Verb; city: City }
  /** Driving in takes exactly `needed` City cards of the colour, which may be none. */
  | { rule: 'toll'; city: City; colour: Colour; needed: number; held: number }
  /** A storm stops Direct and Charter Flights. */
  | { rule: 'grounded' }
  /** The seat's scar rules the move out. */
  | { rule: 'scarred'; seat: Seat; scar: Scar }
  | { rule: 'scar-taken'; scar: Scar; seat: Seat }
  /** It takes `count` of the chain's cities, the first among them. */
  | { rule: 'panic-cities'; chain: readonly City[]; count: number }
  | {
      rule: 'structure';
      problem: 'not-in-game' | 'stands' | 'must-move' | 'some-left' | 'none-there';
      structure: Structure;
      city: City;
    }
  /** The disease lacks the positive mutation that lets it be cured at any time. */
  | { rule: 'no-quick-cure'; colour: Colour }
  | { rule: 'too-many-cards'; verb: Verb; most: number }
  | { rule: 'other-player-only'; verb: Verb }
>;
