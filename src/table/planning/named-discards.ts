import { costOf, discardShortfalls } from '../../advisor/bot/index.js';
import { rehearse, setBroken, uncured } from '../../advisor/index.js';
import {
  type Colour,
  colourOf,
  type Fact,
  type HandCard,
  isCity,
  isEvent,
  playerAt,
  type Seat,
  waitingFor,
} from '../../engine/index.js';
import type { MatchChange } from '../change.js';
import { type PersonKey, personOf } from '../person.js';
import type { MatchState } from '../play/match.js';
import { playMoves } from '../play/moves.js';
import { holderAt, isPerson, playerOf, seatsHeld } from '../seats/holders.js';
import { isAsleep } from '../time/quiet-hours.js';
import { type Preparation, preparationOf } from './preparation.js';
import { teamPlanOf } from './team-plan.js';

// Cards that a player has named ahead, in case their hand is too full while they are away.

/** A card that costs more of the chance of winning than this is worth a short wait. */
const MOST_COST = 0.02;

function holdBack(own: Preparation, cards: readonly HandCard[]): void {
  own.discards = own.discards.filter((card) => !cards.includes(card));
  own.heldBack = [...own.heldBack, ...cards];
}

const namedBy = (match: MatchState, seat: Seat, list: 'discards' | 'heldBack'): HandCard[] =>
  preparationOf(match, holderAt(match, seat))[list].filter((card) => playerAt(match.view, seat).hand.includes(card));

/** Why a seat is asked for a discard although its player had named one. */
export const heldBackDiscards = (match: MatchState, seat: Seat): HandCard[] => namedBy(match, seat, 'heldBack');

function cardsGained(fact: Fact, seat: Seat): readonly string[] {
  if (fact.kind === 'drew') return fact.seat === seat ? fact.cards : [];
  return fact.kind === 'shared' && fact.to === seat ? [fact.card] : [];
}

const isOfColour = (card: string, colour: Colour): boolean => isCity(card) && colourOf(card) === colour;

/** A card is no longer spare once another for the same cure has joined it, or an event that could be played instead. */
export function reviewNamedDiscards({ match, facts }: MatchChange): void {
  const waiting = waitingFor(match.view);
  for (const [person, own] of Object.entries(match.planning.preparations))
    for (const seat of seatsHeld(match, person)) {
      const isAsked = waiting?.for === 'discard' && waiting.seat === seat;
      if (!isAsked && facts.some((fact) => fact.kind === 'discarded' && fact.seat === seat)) own.heldBack = [];
      const gained = facts.flatMap((fact) => cardsGained(fact, seat));
      const needed = uncured(match.view).filter((colour) =>
        gained.some((card) => isEvent(card) || isOfColour(card, colour)),
      );
      holdBack(
        own,
        namedBy(match, seat, 'discards').filter((card) => needed.some((colour) => isOfColour(card, colour))),
      );
    }
}

/** They choose with the new cards in view, unless they have walked off since. */
function isPlayingByHand(match: MatchState, person: PersonKey): boolean {
  const { view, turn, pending } = match;
  const hasWalkedOff = pending.wait.kind === 'choice' && pending.wait.isNudged;
  const hasMoved = turn.entries.some(({ by, viaPlan }) => by === person && !viaPlan);
  return holderAt(match, view.active) === person && hasMoved && !hasWalkedOff;
}

/** It is neither promised to a teammate nor part of a full set. */
function isFree(match: MatchState, card: HandCard): boolean {
  const { failure, view: after } = rehearse(match.view, [{ verb: 'discard', card }]);
  const isPromised = teamPlanOf(match).meetings.some(({ city, passesCard }) => passesCard && city === card);
  return !failure && !isPromised && !setBroken(match.view, after);
}

/** Asking would stop the game until its player wakes. */
const wouldWaitForMorning = ({ match, world }: MatchChange, seat: Seat, holder: PersonKey): boolean =>
  isAsleep(personOf(world, holder), world.now) &&
  playerOf(match, seat) === holder &&
  preparationOf(match, holder).standIn === null;

/** Discards the cheapest card that its holder named, and says whether it did. If each has come to matter, they are asked. */
export function playNamedDiscard(change: MatchChange): boolean {
  const { match } = change;
  const waiting = waitingFor(match.view);
  if (waiting?.for !== 'discard' || match.pending.consent) return false;
  const holder = holderAt(match, waiting.seat);
  const named = namedBy(match, waiting.seat, 'discards');
  if (!isPerson(holder) || named.length === 0 || isPlayingByHand(match, holder)) return false;
  const free = named.filter((card) => isFree(match, card));
  const [cheapest] = discardShortfalls(match.view, waiting.seat, free, teamPlanOf(match));
  // A finer choice is not worth a night's wait.
  if (cheapest && (costOf(cheapest) <= MOST_COST || wouldWaitForMorning(change, waiting.seat, holder))) {
    playMoves(change, { moves: [{ verb: 'discard', card: cheapest.card }], by: null });
    return true;
  }
  holdBack(preparationOf(match, holder), named);
  return false;
}
