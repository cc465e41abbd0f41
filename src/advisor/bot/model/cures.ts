import { ACTIONS_A_TURN, CARDS_SAVED_BY_SAMPLES, SAMPLES_IN_CURE, type Seat } from '../../../engine/index.js';
import { FAR, firstOf, SUITS, sizeOf } from './atlas.js';
import { MOST_LACKING } from './curves.js';
import type { Member, Outlook } from './outlook.js';
import type { Position } from './position.js';

/** A cure that can no longer be found. */
const HOPELESS = 150;
/** A card in another hand never counts for as much as one in the collector's. */
const MOST_CREDIT = 0.9;

/** The cards that a seat still needs for the suit's cure. */
export function lackOf(position: Position, member: Member, suit: number): number {
  const saved = member.takesSamples && position.samplesOf(suit) >= SAMPLES_IN_CURE ? CARDS_SAVED_BY_SAMPLES : 0;
  return (member.cardsToCure[suit] ?? 0) - saved - sizeOf(position.suit(member.seat, suit));
}

/** The actions that a seat needs to stand at a station, building one or flying with a card of another suit. */
export function stepsToStation(position: Position, member: Member, suit: number): number {
  const { network } = position;
  const city = position.cityOf(member.seat);
  let steps = network.toStation[city] ?? FAR;
  if (steps <= 1 || member.buildsFree) return Math.min(steps, 1);
  for (let other = 0; other < SUITS; other += 1) {
    const cards = position.suit(member.seat, other);
    if (other === suit && lackOf(position, member, suit) >= 0) continue;
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      const card = firstOf(other, rest);
      steps = Math.min(steps, 1 + network.distance(city, card), 1 + (network.toStation[card] ?? FAR));
    }
  }
  return steps;
}

/** How much a card in the giver's hand is worth to the collector, as a share of one in their own. */
export function creditFor(
  outlook: Outlook,
  position: Position,
  giver: Member,
  collector: Member,
  card: number,
): number {
  const { weights, curves } = outlook;
  const { network } = position;
  const isGiverFirst = giver.wait < collector.wait;
  const firstCity = position.cityOf(isGiverFirst ? giver.seat : collector.seat);
  const secondCity = position.cityOf(isGiverFirst ? collector.seat : giver.seat);
  if (giver.sharesAnyCard) {
    const apart = Math.min(network.distance(firstCity, secondCity), outlook.hasDispatcher ? 2 : FAR);
    return Math.min(
      MOST_CREDIT,
      weights.passableAnywhere + weights.meetingAnywhere * (curves.meetAnywhere[apart] ?? 0),
    );
  }
  const first = network.distance(firstCity, card);
  const second = network.distance(secondCity, card);
  let promise = (curves.meetFirst[first] ?? 0) * (curves.meetSecond[second] ?? 0);
  if (outlook.hasDispatcher) {
    promise = Math.max(promise, (curves.meetFirst[Math.min(first, second)] ?? 0) / (1 + weights.meetingDispatched));
  }
  return Math.min(MOST_CREDIT, weights.passable + weights.meeting * promise);
}

/** The credit for the three most promising cards in other hands, or for fewer if fewer are lacking. */
function creditFromOthers(
  outlook: Outlook,
  position: Position,
  collector: Member,
  suit: number,
  lacking: number,
): number {
  const { weights, team } = outlook;
  let best = 0;
  let second = 0;
  let third = 0;
  let further = weights.furtherCard;
  for (const giver of team) {
    if (giver === collector) continue;
    for (let rest = position.suit(giver.seat, suit); rest !== 0; rest &= rest - 1) {
      const credit = creditFor(outlook, position, giver, collector, firstOf(suit, rest));
      if (credit > second) further = giver.sharesAnyCard ? weights.furtherCardAnywhere : weights.furtherCard;
      third = Math.max(third, Math.min(second, credit));
      second = Math.max(second, Math.min(best, credit));
      best = Math.max(best, credit);
    }
  }
  further = Math.min(1, further);
  return best + (lacking > 1 ? further * second : 0) + (lacking > 2 ? further * further * third : 0);
}

/** What it would cost for this seat to find the suit's cure. */
export function costFor(outlook: Outlook, position: Position, collector: Member, suit: number): number {
  if (!collector.hasTurnLeft) return HOPELESS;
  const { weights } = outlook;
  const costs = collector.lackCosts[suit] ?? [];
  const lacking = Math.min(MOST_LACKING, lackOf(position, collector, suit));
  if (lacking <= 0) {
    const steps = stepsToStation(position, collector, suit);
    const way = weights.stepToStation * steps + (steps >= ACTIONS_A_TURN ? weights.stationOutOfReach : 0);
    return weights.uncured + way + weights.waitToCure * collector.wait;
  }
  const short = lacking - creditFromOthers(outlook, position, collector, suit, lacking);
  const whole = Math.floor(short);
  const below = costs[whole] ?? 0;
  const steps = lacking === 1 ? (position.network.toStation[position.cityOf(collector.seat)] ?? 0) : 2;
  // The way to a station still lies ahead, or a full set would look worse than one that is nearly full.
  const way = 2 * weights.stepToStation + weights.stationEarly * steps + weights.waitToCure * collector.wait;
  return below + (short - whole) * ((costs[whole + 1] ?? 0) - below) + way;
}

export function collectorOf(outlook: Outlook, position: Position, suit: number): Member {
  const costs = outlook.team.map((member) => costFor(outlook, position, member, suit));
  return outlook.team[costs.indexOf(Math.min(...costs))] as Member;
}

const collected: number[] = [0, 0, 0, 0, 0];

/** What the cures that are still missing will cost. */
export function cureCost(outlook: Outlook, position: Position): number {
  const { weights, curves, team, toCome, turns } = outlook;
  let total = 0;
  for (let seat = 0; seat < team.length; seat += 1) collected[seat] = 0;
  for (let suit = 0; suit < SUITS; suit += 1) {
    if (position.spread.isCured(suit)) continue;
    let cards = toCome[suit] ?? 0;
    let fewestNeeded = MOST_LACKING;
    let fewestLacking = MOST_LACKING;
    for (const member of team) {
      const held = sizeOf(position.suit(member.seat, suit));
      const lacking = lackOf(position, member, suit);
      cards += held;
      fewestNeeded = Math.min(fewestNeeded, held + lacking);
      if (member.hasTurnLeft) fewestLacking = Math.min(fewestLacking, lacking);
    }
    let best = HOPELESS;
    let second = HOPELESS;
    let collector: Seat = 0;
    for (const member of team) {
      const lacking = lackOf(position, member, suit);
      // A seat far behind cannot be the collector, so its meetings are not worked out.
      const cost =
        lacking > fewestLacking + 1
          ? (member.lackCosts[suit]?.[Math.min(MOST_LACKING, lacking)] ?? 0) + (member.hasTurnLeft ? 0 : HOPELESS)
          : costFor(outlook, position, member, suit);
      second = Math.min(second, Math.max(best, cost));
      if (cost < best) collector = member.seat;
      best = Math.min(best, cost);
    }
    total += best + (fewestLacking > 0 ? weights.secondCollector * Math.min(second - best, 2 * weights.lacksOne) : 0);
    total += cards < fewestNeeded ? HOPELESS : fewestLacking > 0 ? (curves.scarcity[cards - fewestNeeded] ?? 0) : 0;

    // Two sets do not fit into one hand.
    const held = sizeOf(position.suit(collector, suit));
    const before = collected[collector] ?? 0;
    if (before > 0 && fewestLacking > 0) total += weights.twoCollections * Math.min(before, held);
    if (fewestLacking > 0) collected[collector] = before + held;
  }
  return total + (weights.rush * total * total) / (turns + weights.rushTurns);
}
