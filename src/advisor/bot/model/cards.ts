import type { Seat } from '../../../engine/index.js';
import { sharesFreelyIn } from '../legacy/moves.js';
import { cityAt, sizeOf, suitOf } from './atlas.js';
import type { SeatOutlook } from './outlook.js';
import type { ModelPosition } from './position.js';
import type { Scope } from './scope.js';

const needOf = (position: ModelPosition, seat: Seat, card: number): number =>
  position.spread.isCured(suitOf(card)) ? 0 : sizeOf(position.suit(seat, suitOf(card)));

/** A hand's City cards, those of cured and short suits first. */
export const byNeed = (position: ModelPosition, seat: Seat): number[] =>
  position.cardsOf(seat).sort((a, b) => needOf(position, seat, a) - needOf(position, seat, b));

/** The two cards that a hand is likeliest to do without. */
export const sparest = (position: ModelPosition, seat: Seat): number[] => byNeed(position, seat).slice(0, 2);

export function discarding(from: ModelPosition, seat: Seat, card: number): ModelPosition {
  const next = from.after({ verb: 'discard', card: cityAt(card) }, 0);
  next.toggleCard(seat, card);
  return next;
}

export function receive(scope: Scope, next: ModelPosition, taker: SeatOutlook, card: number): void {
  next.toggleCard(taker.seat, card);
  if (next.handSize(scope.outlook, taker.seat) <= taker.handLimit) scope.emit(next);
  else
    for (const spare of sparest(next, taker.seat)) if (spare !== card) scope.emit(discarding(next, taker.seat, spare));
}

export function pass(scope: Scope, next: ModelPosition, giver: SeatOutlook, taker: SeatOutlook, card: number): void {
  next.toggleCard(giver.seat, card);
  receive(scope, next, taker, card);
}

function shareable(
  { outlook: { legacy } }: Scope,
  position: ModelPosition,
  giver: SeatOutlook,
  city: number,
): number[] {
  if (legacy?.isBarred(giver.seat, 'give')) return [];
  if (giver.sharesAnyCard || sharesFreelyIn(legacy, city)) return position.cardsOf(giver.seat);
  return position.holds(giver.seat, city) ? [city] : [];
}

export const isCompany = ({ actor }: Scope, position: ModelPosition, other: SeatOutlook): boolean =>
  other !== actor && other.isUsable && position.cityOf(other.seat) === position.cityOf(actor.seat);

export function share(scope: Scope, from: ModelPosition): void {
  const { actor } = scope;
  const city = from.cityOf(actor.seat);
  for (const other of scope.outlook.team) {
    if (!isCompany(scope, from, other)) continue;
    for (const card of shareable(scope, from, actor, city)) {
      pass(scope, from.after({ verb: 'give', card: cityAt(card), to: other.seat }, 1), actor, other, card);
    }
    for (const card of shareable(scope, from, other, city)) {
      pass(scope, from.after({ verb: 'take', card: cityAt(card) }, 1), other, actor, card);
    }
  }
}
