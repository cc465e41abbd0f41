import { SAMPLES_IN_CURE } from '../../../engine/index.js';
import { cityAt, colourAt } from '../model/atlas.js';
import { isCompany, pass, receive, sparest } from '../model/cards.js';
import type { ModelPosition } from '../model/position.js';
import { hasAbility, type Scope } from '../model/scope.js';
import { arrive, isHeld } from '../model/travel.js';
import { ONCE } from './once-a-turn.js';

// The model's own versions of the roles' once-a-turn moves.

export function operations(scope: Scope, from: ModelPosition): void {
  if (!hasAbility(scope, from, ONCE.operations)) return;
  const { seat } = scope.actor;
  const here = from.cityOf(seat);
  if (!from.network.has(here) || isHeld(scope, from, here)) return;
  for (const fare of sparest(from, seat)) {
    for (const city of scope.landmarks) {
      if (from.network.distance(here, city) <= 1) continue;
      const next = from.after({ verb: 'operations', city: cityAt(city), pay: cityAt(fare) }, 1);
      next.toggleCard(seat, fare);
      next.used |= ONCE.operations;
      arrive(scope, next, seat, city);
      scope.emit(next);
    }
  }
}

export function consult(scope: Scope, from: ModelPosition): void {
  if (!hasAbility(scope, from, ONCE.consult)) return;
  for (const other of scope.outlook.team) {
    for (const card of isCompany(scope, from, other) ? from.cardsOf(other.seat) : []) {
      const next = from.after({ verb: 'consult', card: cityAt(card) }, 0);
      next.used |= ONCE.consult;
      pass(scope, next, other, scope.actor, card);
    }
  }
}

export function retrieve(scope: Scope, from: ModelPosition): void {
  if (!hasAbility(scope, from, ONCE.retrieve)) return;
  const { board, team } = scope.outlook;
  const city = from.cityOf(scope.actor.seat);
  const card = cityAt(city);
  const wasHeld = board.players.some(({ hand }) => hand.includes(card));
  const isDiscarded = wasHeld ? !team.some(({ seat }) => from.holds(seat, city)) : board.playerDiscard.includes(card);
  if (!isDiscarded) return;
  const next = from.after({ verb: 'retrieve' }, 1);
  next.used |= ONCE.retrieve;
  receive(scope, next, scope.actor, city);
}

export function sample(scope: Scope, from: ModelPosition, city: number, colour: number): void {
  if (!hasAbility(scope, from, ONCE.sample)) return;
  if (from.spread.isCured(colour) || from.samplesOf(colour) >= SAMPLES_IN_CURE) return;
  const next = from.after({ verb: 'sample', colour: colourAt(colour) }, 1);
  next.spread = from.spread.without(city, colour, 1);
  next.addSamples(colour, 1);
  next.used |= ONCE.sample;
  scope.emit(next);
}
