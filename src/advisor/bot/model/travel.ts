import { COLOURS, cubeOf, type EventCard, type Seat, type Travel } from '../../../engine/index.js';
import { payPassage } from '../legacy/moves.js';
import { cityAt, colourAt } from './atlas.js';
import type { ModelPosition } from './position.js';
import type { Scope } from './scope.js';

const NO_FARE = -1;

export function treatCubes(scope: Scope, position: ModelPosition, city: number, colour: number, count: number): void {
  position.spread = position.spread.without(city, colour, count);
  if (colour === scope.holdingColour) position.freed = city;
}

export function clearCured(position: ModelPosition, city: number): void {
  for (let colour = 0; colour < COLOURS.length; colour += 1) {
    const count = position.spread.isCured(colour) ? position.spread.count(city, colour) : 0;
    if (count > 0) position.spread = position.spread.without(city, colour, count);
  }
}

export function arrive({ outlook }: Scope, position: ModelPosition, pawn: Seat, city: number): void {
  const member = outlook.team[pawn];
  position.place(pawn, city);
  if (member?.isMedic) clearCured(position, city);
  for (let colour = 0; member?.contains && colour < COLOURS.length; colour += 1) {
    if (position.spread.count(city, colour) >= 2) position.spread = position.spread.without(city, colour, 1);
  }
}

export function isHeld({ holdingColour, outlook }: Scope, position: ModelPosition, city: number): boolean {
  if (holdingColour < 0 || position.freed === city || position.spread.count(city, holdingColour) === 0) return false;
  return !outlook.board.treated.includes(cubeOf(cityAt(city), colourAt(holdingColour)));
}

/** Mobile Hospital: one cube leaves the city driven to, of the colour that has most. */
function treatOnDrive(scope: Scope, position: ModelPosition, city: number): void {
  const counts = COLOURS.map((_, colour) => position.spread.count(city, colour));
  const colours = counts.filter((count) => count > 0).length;
  const colour = counts.indexOf(Math.max(...counts));
  if (colours > 0) treatCubes(scope, position, city, colour, 1);
  if (colours > 1) position.move = { verb: 'drive', city: cityAt(city), remove: colourAt(colour) };
}

function go(scope: Scope, from: ModelPosition, verb: Travel, pawn: Seat, to: number, fare: number): void {
  if (to === from.cityOf(pawn)) return;
  const { seat } = scope.actor;
  const city = cityAt(to);
  const next = from.after(pawn === seat ? { verb, city } : { verb, city, pawn }, 1);
  if (scope.outlook.legacy && !payPassage(scope.outlook.legacy, next, verb, pawn, to)) return;
  if (fare !== NO_FARE) next.toggleCard(seat, fare);
  arrive(scope, next, pawn, to);
  if (scope.treatsOnDrive && verb === 'drive' && pawn === seat) treatOnDrive(scope, next, to);
  scope.emit(next);
}

/** The ways to move any pawn for an action. No card is spent on a trip that can be had for free. */
export function travel(scope: Scope, from: ModelPosition, pawn: Seat, cards: readonly number[]): void {
  const { outlook, actor, joining } = scope;
  const { network } = from;
  const here = from.cityOf(pawn);
  if (isHeld(scope, from, here)) return;
  for (const city of outlook.atlas.links[here] ?? []) go(scope, from, 'drive', pawn, city, NO_FARE);
  if (network.has(here)) for (const city of network.stations) go(scope, from, 'shuttle', pawn, city, NO_FARE);
  if (joining) for (const { seat } of outlook.team) go(scope, from, joining, pawn, from.cityOf(seat), NO_FARE);
  for (const city of cards) {
    if (network.distance(here, city) > 1) go(scope, from, 'direct', pawn, city, scope.keepsDirectCard ? NO_FARE : city);
  }
  if (from.holds(actor.seat, here)) {
    for (const city of scope.landmarks)
      if (network.distance(here, city) > 1) go(scope, from, 'charter', pawn, city, here);
  }
}

export function flyAnywhere(scope: Scope, from: ModelPosition, verb: EventCard, event: number): void {
  for (const { seat: pawn, isUsable } of scope.outlook.team) {
    const here = from.cityOf(pawn);
    if (!isUsable || isHeld(scope, from, here)) continue;
    for (const city of scope.landmarks) {
      if (city === here) continue;
      const next = from.after({ verb, city: cityAt(city), pawn }, 0);
      next.played |= 1 << event;
      arrive(scope, next, pawn, city);
      scope.emit(next);
    }
  }
}
