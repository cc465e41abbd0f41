import { ACTIONS_A_TURN, CARDS_SAVED_BY_SAMPLES, SAMPLES_IN_CURE, type Seat } from '../../../engine/index.js';
import { FAR, firstOf, SUITS, sizeOf } from './atlas.js';
import { MOST_LACKING } from './curves.js';
import type { Outlook, Race, SeatOutlook } from './outlook.js';
import { type ModelPosition, pawnBits } from './position.js';

/** A cure that can no longer be found. */
const HOPELESS = 150;
/** A card in another hand never counts for as much as one in the collector's. */
const MOST_CREDIT = 0.9;
/** The steps to a station that are assumed for a set that is still far from full. */
const USUAL_STEPS = 2;
/** Up to this many collected cards, two sets do not crowd each other. */
const ROOMY = 4;

/** The cards that a seat still needs for the suit's cure. */
export function lackOf(position: ModelPosition, member: SeatOutlook, suit: number): number {
  const saved = member.takesSamples && position.samplesOf(suit) >= SAMPLES_IN_CURE ? CARDS_SAVED_BY_SAMPLES : 0;
  return (member.cardsToCure[suit] ?? 0) - saved - sizeOf(position.suit(member.seat, suit));
}

/** The actions that a seat needs to stand at a station, building one or flying with a card of another suit. */
export function stepsToStation(position: ModelPosition, member: SeatOutlook, suit: number): number {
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

export function stepsTo(position: ModelPosition, member: SeatOutlook, city: number): number {
  const { network } = position;
  const from = position.cityOf(member.seat);
  const steps = network.distance(from, city);
  // The Operations Expert's flight, with one step added for the card that it costs.
  return member.buildsFree ? Math.min(steps, network.has(from) ? 2 : 3) : steps;
}

/** How much a card in the giver's hand is worth to the collector, as a share of one in their own. */
export function creditFor(
  outlook: Outlook,
  position: ModelPosition,
  giver: SeatOutlook,
  collector: SeatOutlook,
  card: number,
): number {
  const { weights, curves } = outlook;
  const { network } = position;
  const isGiverFirst = giver.wait < collector.wait;
  const firstCity = position.cityOf(isGiverFirst ? giver.seat : collector.seat);
  const secondCity = position.cityOf(isGiverFirst ? collector.seat : giver.seat);
  if (giver.sharesAnyCard) {
    const apart = Math.min(network.distance(firstCity, secondCity), outlook.canJoinPawns ? 2 : FAR);
    return Math.min(
      MOST_CREDIT,
      outlook.passing * (weights.passableAnywhere + weights.meetingAnywhere * (curves.meetAnywhere[apart] ?? 0)),
    );
  }
  const first = stepsTo(position, isGiverFirst ? giver : collector, card);
  const second = stepsTo(position, isGiverFirst ? collector : giver, card);
  let promise = (curves.meetFirst[first] ?? 0) * (curves.meetSecond[second] ?? 0);
  if (outlook.canJoinPawns) {
    promise = Math.max(promise, (curves.meetFirst[Math.min(first, second)] ?? 0) / (1 + weights.meetingDispatched));
  }
  return Math.min(MOST_CREDIT, outlook.passing * (weights.passable + weights.meeting * promise));
}

/** The credit for the three most promising cards in other hands, or for fewer if fewer are lacking. */
function creditFromOthers(
  outlook: Outlook,
  position: ModelPosition,
  collector: SeatOutlook,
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
function costFor(outlook: Outlook, position: ModelPosition, collector: SeatOutlook, suit: number): number {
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
  const steps = lacking === 1 ? (position.network.toStation[position.cityOf(collector.seat)] ?? 0) : USUAL_STEPS;
  // The way to a station still lies ahead, or a full set would look worse than one that is nearly full.
  const way =
    USUAL_STEPS * weights.stepToStation + weights.stationEarly * steps + weights.waitToCure * outlook.team.length;
  return below + (short - whole) * ((costs[whole + 1] ?? 0) - below) + way;
}

function weighRace(outlook: Outlook, position: ModelPosition, suit: number): Race {
  const { weights, curves, team, toCome } = outlook;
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
  let collector: Seat = -1;
  let runnerUp: Seat = -1;
  let pawns = 0;
  for (const member of team) {
    if (position.suit(member.seat, suit) !== 0) pawns |= pawnBits(member.seat);
    if (!member.hasTurnLeft) continue;
    const lacking = Math.min(MOST_LACKING, lackOf(position, member, suit));
    // A seat far behind will not be the collector, so its meetings are not worked out.
    const isBehind =
      lacking > fewestLacking + 2 || (lacking === member.cardsToCure[suit] && lacking > fewestLacking + 1);
    if (!isBehind) pawns |= pawnBits(member.seat);
    const cost = isBehind ? HOPELESS : costFor(outlook, position, member, suit);
    if (cost < second) runnerUp = cost < best ? collector : member.seat;
    if (cost < best) collector = member.seat;
    second = Math.min(second, Math.max(best, cost));
    best = Math.min(best, cost);
  }
  collector = Math.max(0, collector);
  if (fewestLacking <= 0) return { cost: best, collector, runnerUp, collected: 0, pawns, isFull: true };
  const alone = weights.secondCollector * Math.min(second - best, weights.secondCollectorGap);
  const scarce = cards < fewestNeeded ? HOPELESS : (curves.scarcity[cards - fewestNeeded] ?? 0);
  const cost = best + alone + scarce;
  // The win needs every cure, so the one that lags counts for more.
  return {
    cost: cost + (weights.laggingCure * cost * cost) / (cost + 10 * weights.lacksOne),
    collector,
    runnerUp,
    collected: sizeOf(position.suit(collector, suit)),
    pawns,
    isFull: false,
  };
}

function lookUp(outlook: Outlook, position: ModelPosition, suit: number): Race {
  const key = position.placesKey ^ position.suitKey(suit);
  const known = outlook.races.get(key);
  if (known) return known;
  const race = weighRace(outlook, position, suit);
  // The way of a full set to a station depends on the other suits' cards too.
  if (!race.isFull) outlook.races.set(key, race);
  return race;
}

/** Whether a move has left alone all that the race was worked out from. */
function isSameRace(race: Race, before: ModelPosition, after: ModelPosition, suit: number): boolean {
  if (((before.pawns ^ after.pawns) & race.pawns) !== 0) return false;
  if (before.network !== after.network || before.samples !== after.samples) return false;
  if (before.hands === after.hands) return true;
  if (race.isFull) return false;
  for (let index = suit; index < after.hands.length; index += SUITS) {
    if (before.hands[index] !== after.hands[index]) return false;
  }
  return true;
}

export function raceFor(outlook: Outlook, position: ModelPosition, suit: number): Race {
  const { parent, races } = position;
  const own = races[suit];
  if (own) return own;
  const before = parent?.races[suit];
  const race =
    parent && before && isSameRace(before, parent, position, suit) ? before : lookUp(outlook, position, suit);
  races[suit] = race;
  return race;
}

export const collectorOf = (outlook: Outlook, position: ModelPosition, suit: number): SeatOutlook =>
  outlook.team[raceFor(outlook, position, suit).collector] as SeatOutlook;

/** What the cures that are still missing will cost, together with `besides`, which the win needs too. */
export function cureCost(outlook: Outlook, position: ModelPosition, besides: number): number {
  const { weights, turns } = outlook;
  let total = besides;
  // The cards that each seat is collecting, four bits a seat.
  let collections = 0;
  for (let suit = 0; suit < SUITS; suit += 1) {
    if (position.spread.isCured(suit)) continue;
    const { cost, collector, collected } = raceFor(outlook, position, suit);
    const before = (collections >> (4 * collector)) & 15;
    // Two sets do not fit into one hand.
    total += cost + weights.twoCollections * Math.min(before, collected) * Math.max(0, before + collected - ROOMY);
    collections += collected << (4 * collector);
  }
  return outlook.cureScale * (total + (weights.rush * total * total) / (turns + weights.rushTurns));
}
