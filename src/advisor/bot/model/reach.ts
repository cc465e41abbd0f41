import { SUITS, suitOf } from './atlas.js';
import { collectorOf, lackOf } from './cures.js';
import type { Outlook, SeatOutlook } from './outlook.js';
import type { ModelPosition } from './position.js';

// What the active player could still get done this turn. It steers the search, and is no part of a plan's value.

function cubesWithinReach({ board, weights, harmScale }: Outlook, position: ModelPosition): number {
  const { spread, network, actionsLeft } = position;
  const here = position.cityOf(board.active);
  let best = 0;
  for (const { city, gain, imminent } of spread.hotSpots) {
    const spare = actionsLeft - network.distance(here, city);
    if (spare > 0) best = Math.max(best, ((gain + imminent) * spare) / (spare + weights.reachSpare));
  }
  return weights.reach * harmScale * best;
}

/** Whether a card of the suit can pass from the giver, where the pawn that is not moving stands. */
const canPass = (position: ModelPosition, giver: SeatOutlook, suit: number, place: number): boolean =>
  giver.sharesAnyCard
    ? position.suit(giver.seat, suit) !== 0
    : suitOf(place) === suit && position.holds(giver.seat, place);

function cureWithinReach(outlook: Outlook, position: ModelPosition, suit: number): number {
  const { board, team, weights } = outlook;
  const { network, actionsLeft } = position;
  const actor = team[board.active] as SeatOutlook;
  const here = position.cityOf(actor.seat);
  if (lackOf(position, actor, suit) <= 0) return (network.toStation[here] ?? 0) < actionsLeft ? weights.uncured : 0;
  let best = 0;
  for (const other of team) {
    const place = position.cityOf(other.seat);
    const isGiver = canPass(position, actor, suit, place);
    if (other === actor || !other.isUsable || !(isGiver || canPass(position, other, suit, place))) continue;
    const steps = network.distance(here, place);
    if (steps >= actionsLeft || collectorOf(outlook, position, suit) !== (isGiver ? other : actor)) continue;
    const isLast = lackOf(position, isGiver ? other : actor, suit) === 1;
    const cures = isLast && !isGiver && steps + 2 + (network.toStation[place] ?? 0) <= actionsLeft;
    best = Math.max(best, (isLast ? weights.lacksOne : weights.lacksTwo) / 2 + (cures ? weights.uncured : 0));
  }
  return best;
}

export function withinReach(outlook: Outlook, position: ModelPosition): number {
  let cures = 0;
  for (let suit = 0; suit < SUITS; suit += 1) {
    if (!position.spread.isCured(suit)) cures += cureWithinReach(outlook, position, suit);
  }
  return cubesWithinReach(outlook, position) + outlook.cureScale * cures;
}
