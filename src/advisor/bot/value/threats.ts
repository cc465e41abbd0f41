import { MAX_CUBES_IN_CITY, MAX_OUTBREAKS, outbreakSteps } from '../../../engine/index.js';
import { CITY_COUNT, colourAt, suitOf } from '../model/atlas.js';
import type { Outlook, SeatOutlook } from '../model/outlook.js';
import type { ModelPosition } from '../model/position.js';
import { HOT_SPOTS, PURPLE, type Spread } from '../model/spread.js';
import type { FeatureSheet } from './sheet.js';
import type { Group } from './value-network.js';

// The features that say what the cubes threaten, and who can get to them.

export const CITIES: Group = { members: HOT_SPOTS, width: 26 };
export const THREAT_WIDTH = 21;

/** A flight takes one action, and its card is worth about half of another. */
const FLIGHT = 1.5;

function isShielded({ team, atlas }: Outlook, position: ModelPosition, city: number): boolean {
  for (const { seat, quarantines, isMedic } of team) {
    if (quarantines && (atlas.drives[position.cityOf(seat) * CITY_COUNT + city] as number) <= 1) return true;
    if (isMedic && position.cityOf(seat) === city && position.spread.isCured(suitOf(city))) return true;
  }
  return false;
}

/** The actions that a seat would have left on reaching the city in its next turn. */
export function spareIn(position: ModelPosition, member: SeatOutlook, city: number): number {
  const { network } = position;
  const here = position.cityOf(member.seat);
  let steps = network.distance(here, city);
  if (steps > FLIGHT) {
    const canFly = position.holds(member.seat, city) || position.holds(member.seat, here);
    if (canFly) steps = FLIGHT;
    else if (member.buildsFree) steps = Math.min(steps, network.has(here) ? FLIGHT : FLIGHT + 1);
  }
  return member.hasTurnLeft ? Math.max(0, member.actions - steps) : 0;
}

/** The colour that the city's card would bring nearest to an outbreak. */
const worstColour = (spread: Spread, city: number): number =>
  spread.count(city, PURPLE) > spread.count(city, suitOf(city)) ? PURPLE : suitOf(city);

/** How many outbreaks one in the city would come to, counting only the cities that are full already. */
function chainFrom({ atlas }: Outlook, spread: Spread, origin: number, colour: number): number {
  const chain = [origin];
  for (const city of chain) {
    for (const next of atlas.links[city] ?? []) {
      if (spread.count(next, colour) === MAX_CUBES_IN_CITY && !chain.includes(next)) chain.push(next);
    }
  }
  return chain.length;
}

export function putCities(sheet: FeatureSheet, outlook: Outlook, position: ModelPosition): void {
  const { odds, atlas, team } = outlook;
  const { spread, network } = position;
  for (const { city, gain, imminent } of spread.hotSpots) {
    const colour = worstColour(spread, city);
    const count = spread.count(city, colour);
    const isSafe = isShielded(outlook, position, city);
    const now = isSafe ? 0 : (odds.now[city] as number);
    const later = odds.later[city] as number;
    const links = atlas.links[city] ?? [];
    sheet.put(1);
    sheet.oneOf(3, count - 1);
    sheet.flag((spread.cubes[city] as number) !== count << (2 * colour));
    sheet.flag(spread.isCured(colour));
    sheet.flag(isSafe);
    sheet.flag(odds.isDiscarded[city] === 1);
    sheet.put(now);
    sheet.put(odds.next[city] as number);
    sheet.put(later);
    sheet.put(odds.epidemic[city] as number);
    sheet.put(count === 3 ? now : 0);
    sheet.put(count === 2 ? now : 0);
    for (const next of links) {
      const there = spread.count(next, colour);
      if (there >= 2) sheet.add(there - 2, 1);
    }
    sheet.skip(2);
    sheet.put(links.length);
    let [first, second, rest, medic] = [0, 0, 0, 0];
    for (const member of team) {
      const spare = spareIn(position, member, city);
      if (member.wait === 0) first = spare;
      else if (member.wait === 1) second = spare;
      else rest = Math.max(rest, spare);
      if (member.isMedic && spare > 0) medic = 1 / (1 + member.wait / 2);
    }
    sheet.put(first);
    sheet.put(second);
    sheet.put(rest);
    sheet.put(medic);
    sheet.flag(first >= 1);
    sheet.put(network.toStation[city] as number);
    sheet.put(Math.sqrt(gain));
    sheet.put(isSafe ? 0 : imminent);
    sheet.put(8 / (4 + (spread.supply[colour] as number)));
  }
  sheet.skip((CITIES.members - spread.hotSpots.length) * CITIES.width);
}

/** Sums over the whole map: five for the cities with each number of cubes, and six for the full ones alone. */
export function putThreats(sheet: FeatureSheet, outlook: Outlook, position: ModelPosition): void {
  const { odds, board, atlas } = outlook;
  const { spread } = position;
  const room = MAX_OUTBREAKS - board.outbreaks;
  for (let city = 0; city < CITY_COUNT; city += 1) {
    if (spread.cubes[city] === 0) continue;
    const colour = worstColour(spread, city);
    const count = spread.count(city, colour);
    if (count === 0) continue;
    const now = odds.now[city] === 0 || isShielded(outlook, position, city) ? 0 : (odds.now[city] as number);
    const later = odds.later[city] as number;
    const at = 5 * (count - 1);
    sheet.add(at, 1);
    sheet.add(at + 1, now);
    sheet.add(at + 2, odds.next[city] as number);
    sheet.add(at + 3, later);
    sheet.add(at + 4, odds.epidemic[city] as number);
    if (count < MAX_CUBES_IN_CITY) continue;
    const chain = chainFrom(outlook, spread, city, colour);
    const steps = chain * outbreakSteps(board, colourAt(colour));
    const isFatal = steps >= room || chain * (atlas.links[city]?.length ?? 0) > (spread.supply[colour] as number);
    sheet.add(15, now * steps);
    sheet.add(16, later * steps);
    sheet.add(17, isFatal ? now : 0);
    sheet.add(18, isFatal ? later : 0);
    sheet.add(19, (now * steps) / room);
    sheet.add(20, (later * steps) / room);
  }
  sheet.skip(THREAT_WIDTH);
}
