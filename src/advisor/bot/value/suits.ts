import { FAR, firstOf, SUIT_SIZE, SUITS, sizeOf } from '../model/atlas.js';
import { creditFor, lackOf, raceFor, stepsTo, stepsToStation } from '../model/cures.js';
import { MOST_LACKING } from '../model/curves.js';
import type { Outlook, SeatOutlook } from '../model/outlook.js';
import type { ModelPosition } from '../model/position.js';
import type { FeatureSheet } from './sheet.js';
import type { Group } from './value-network.js';

// The features of each colour: its cubes, and how the two seats that are nearest to its cure stand.

const DISEASE_WIDTH = 10;
const RACE_WIDTH = 10;
const COLLECTOR_WIDTH = 22;
export const SUIT_GROUP: Group = { members: SUITS, width: DISEASE_WIDTH + RACE_WIDTH + 2 * COLLECTOR_WIDTH };

const LONG_WAY = 6;

function putDisease(sheet: FeatureSheet, { odds, turns, board }: Outlook, position: ModelPosition, suit: number): void {
  const { spread } = position;
  const cubes = spread.onMap[suit] as number;
  const supply = spread.supply[suit] as number;
  const isCured = spread.isCured(suit);
  let full = 0;
  for (let city = suit * SUIT_SIZE; city < (suit + 1) * SUIT_SIZE; city += 1) {
    if (spread.count(city, suit) === 3) full += (odds.now[city] as number) + (odds.later[city] as number);
  }
  sheet.put(1);
  sheet.flag(isCured);
  sheet.put(isCured && cubes === 0 ? 1 + (odds.bySuit[suit] as number) : 0);
  sheet.put(isCured && cubes > 0 ? 1 / cubes : 0);
  sheet.put(cubes);
  sheet.put(Math.max(0, 12 - supply) ** 2 / 12);
  sheet.put(isCured && cubes === 0 ? 0 : (odds.bySuit[suit] as number));
  sheet.put(full);
  sheet.flag(board.strain === board.colours[suit]);
  sheet.put(Math.sqrt(turns));
}

/** How the cards of the suit in other hands could reach the collector. */
function putOffers(
  sheet: FeatureSheet,
  outlook: Outlook,
  position: ModelPosition,
  collector: SeatOutlook,
  suit: number,
  lacking: number,
): void {
  let [best, second, third, firstSteps, secondSteps, atOnce, anywhere, afterMeeting] = [0, 0, 0, FAR, FAR, 0, 0, 0];
  for (const giver of outlook.team) {
    const cards = giver === collector ? 0 : position.suit(giver.seat, suit);
    const earlier = giver.wait < collector.wait ? giver : collector;
    const later = earlier === giver ? collector : giver;
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      const card = firstOf(suit, rest);
      const credit = creditFor(outlook, position, giver, collector, card);
      const place = giver.sharesAnyCard ? position.cityOf(later.seat) : card;
      const toPlace = stepsTo(position, earlier, place);
      const following = stepsTo(position, later, place);
      if (following === 0) {
        const passed = Math.min(earlier.actions - toPlace, giver.sharesAnyCard ? sizeOf(cards) : 1);
        atOnce = Math.max(atOnce, passed);
      }
      if (toPlace <= earlier.actions && following < later.actions) afterMeeting = 1;
      if (giver.sharesAnyCard) anywhere += 1;
      if (credit > best) [firstSteps, secondSteps] = [toPlace, following];
      third = Math.max(third, Math.min(second, credit));
      second = Math.max(second, Math.min(best, credit));
      best = Math.max(best, credit);
    }
  }
  sheet.put(best);
  sheet.put(lacking > 1 ? second : 0);
  sheet.put(lacking > 2 ? third : 0);
  sheet.put(Math.max(0, LONG_WAY - firstSteps));
  sheet.put(Math.max(0, LONG_WAY - secondSteps));
  sheet.put(Math.min(lacking, atOnce));
  sheet.flag(atOnce >= lacking);
  sheet.put(afterMeeting);
  sheet.put(Math.min(lacking, anywhere));
}

function putCollector(
  sheet: FeatureSheet,
  outlook: Outlook,
  position: ModelPosition,
  collector: SeatOutlook,
  suit: number,
): void {
  const lacking = Math.max(0, Math.min(MOST_LACKING, lackOf(position, collector, suit)));
  const draws = collector.drawChances[suit] ?? [];
  const steps = lacking > 2 ? LONG_WAY : stepsToStation(position, collector, suit);
  const others = position.handSize(outlook, collector.seat) - sizeOf(position.suit(collector.seat, suit));
  sheet.oneOf(4, lacking);
  sheet.put(draws[lacking] ?? 0);
  sheet.put(draws[Math.max(0, lacking - 1)] ?? 0);
  sheet.put(collector.wait);
  sheet.put(1 / (1 + collector.turnsLeft));
  sheet.put(Math.max(0, LONG_WAY - steps));
  sheet.flag(lacking === 0 && steps < collector.actions);
  sheet.put(lacking === 0 ? Math.max(0, collector.actions - 1 - steps) : 0);
  sheet.put(others);
  sheet.put(lacking > 0 && collector.seat === outlook.board.active && outlook.isBeforeDraw ? 1 / lacking : 0);
  if (lacking > 0) putOffers(sheet, outlook, position, collector, suit, lacking);
  else sheet.skip(9);
}

function putRace(sheet: FeatureSheet, outlook: Outlook, position: ModelPosition, suit: number): void {
  const { team, toCome, turns } = outlook;
  const { cost, collector, runnerUp } = raceFor(outlook, position, suit);
  const leader = team[collector] as SeatOutlook;
  const coming = toCome[suit] as number;
  let held = 0;
  for (const { seat } of team) held += sizeOf(position.suit(seat, suit));
  const own = sizeOf(position.suit(collector, suit));
  const spare = held + coming - own - lackOf(position, leader, suit);
  sheet.put(Math.sqrt(cost));
  sheet.put(Math.min(cost, 80) / (turns + 3));
  sheet.put(coming);
  sheet.put(coming / (turns + 1));
  sheet.put(held - own);
  sheet.oneOf(4, Math.max(0, spare + 1));
  sheet.put(Math.max(0, spare));
  putCollector(sheet, outlook, position, leader, suit);
  const other = team[runnerUp];
  if (other) putCollector(sheet, outlook, position, other, suit);
  else sheet.skip(COLLECTOR_WIDTH);
}

export function putSuits(sheet: FeatureSheet, outlook: Outlook, position: ModelPosition): void {
  for (let suit = 0; suit < SUITS; suit += 1) {
    putDisease(sheet, outlook, position, suit);
    if (position.spread.isCured(suit)) sheet.skip(SUIT_GROUP.width - DISEASE_WIDTH);
    else putRace(sheet, outlook, position, suit);
  }
}
