import { CARDS_DRAWN, infectionRate, MAX_OUTBREAKS, SAMPLES_IN_CURE } from '../../../engine/index.js';
import { KNOWN_EVENTS } from '../editions/events.js';
import { cheapestWay } from '../legacy/cost.js';
import { SUITS } from '../model/atlas.js';
import { cureCost, lackOf } from '../model/cures.js';
import { harmCovered, harmNow } from '../model/evaluate.js';
import type { Outlook } from '../model/outlook.js';
import type { ModelPosition } from '../model/position.js';
import { PURPLE } from '../model/spread.js';
import { putSeats, SEATS } from './seats.js';
import { FeatureSheet } from './sheet.js';
import { putSuits, SUIT_GROUP } from './suits.js';
import { CITIES, putCities, putThreats, THREAT_WIDTH } from './threats.js';
import type { Group } from './value-network.js';

// What the network is told about a position. A change here, or in the model's weights, needs a new fit.

export const GROUPS: readonly Group[] = [CITIES, SUIT_GROUP, SEATS];
const TABLE_WIDTH = THREAT_WIDTH + KNOWN_EVENTS.length + 62;
export const FEATURE_COUNT = GROUPS.reduce((sum, { members, width }) => sum + members * width, TABLE_WIDTH);

function putClock(sheet: FeatureSheet, { board, turns, team, odds, isBeforeDraw }: Outlook): void {
  const room = MAX_OUTBREAKS - board.outbreaks;
  const epidemics = board.known.piles.reduce((sum, pile) => sum + pile.epidemics, 0);
  sheet.put(turns);
  sheet.put(Math.sqrt(turns));
  sheet.oneOf(5, turns);
  sheet.put(board.outbreaks);
  sheet.oneOf(3, room - 1);
  sheet.put(Math.sqrt(turns) / room);
  sheet.oneOf(4, team.length - 2);
  sheet.flag(!isBeforeDraw);
  sheet.put(epidemics);
  sheet.put((CARDS_DRAWN * epidemics) / (turns + 2));
  sheet.put(board.epidemicsDrawn);
  sheet.put(infectionRate(board));
  sheet.put(odds.cardsNow);
  sheet.put(odds.epidemicNow);
  sheet.put(odds.epidemicNext);
  sheet.put(odds.calmTurns);
  sheet.put(Math.sqrt(board.infectionDiscard.length));
  sheet.put(Math.sqrt(odds.seenInDeck));
  sheet.put(board.infectionRemoved.length);
}

function putEvents(sheet: FeatureSheet, { events, eventsToCome, turns }: Outlook, position: ModelPosition): void {
  let held = 0;
  for (let index = 0; index < events.length; index += 1) {
    if (position.hasPlayed(index)) continue;
    held += 1;
    const kind = events[index]?.kind ?? -1;
    if (kind >= 0) sheet.add(kind, 1);
  }
  sheet.skip(KNOWN_EVENTS.length);
  sheet.put(held);
  sheet.put(eventsToCome);
  sheet.put(held * Math.sqrt(turns));
}

/** The model's own terms, so that the network starts from what the tuner found. */
function putTerms(sheet: FeatureSheet, outlook: Outlook, position: ModelPosition): void {
  const { legacy, turns, harmScale, cureScale, team } = outlook;
  const { spread, network } = position;
  const covered = harmCovered(outlook, position);
  const purple = spread.isCured(PURPLE) ? 0 : (spread.onMap[PURPLE] as number);
  // Uncured purple stands in the way of the win, which matters more with each cure.
  const harm = Math.max(0, spread.cost - covered + 1.5 * purple * (1 + outlook.board.cured.length) ** 1.5);
  const way = legacy && cheapestWay(outlook, legacy, position);
  const toWin = way ? way.cost : cureCost(outlook, position, 0) / cureScale;
  let [uncured, lacking, samples, stationSteps] = [0, 0, 0, 0];
  for (let suit = 0; suit < SUITS; suit += 1) {
    if (spread.isCured(suit)) continue;
    let least = Infinity;
    for (const member of team) least = Math.min(least, lackOf(position, member, suit));
    uncured += 1;
    lacking += Math.max(0, least);
    samples += Math.min(SAMPLES_IN_CURE, position.samplesOf(suit));
  }
  for (const steps of network.toStation) stationSteps += steps;
  sheet.put(Math.sqrt(harm));
  sheet.put(Math.sqrt(harm * harmScale));
  sheet.put(Math.sqrt(Math.max(0, covered)));
  sheet.put(Math.sqrt(Math.max(0, harmNow(outlook, position) / harmScale)));
  sheet.put(Math.sqrt(toWin));
  sheet.put(Math.log(1 + toWin / (turns + 2)));
  sheet.oneOf(4, (way ? way.cures : uncured) - 1);
  sheet.put(lacking);
  sheet.put(lacking / (turns + 2));
  sheet.put(samples);
  sheet.put(network.stations.length);
  sheet.put(stationSteps);
  sheet.put(network.cost);
  sheet.flag(way !== null);
  sheet.put(way ? Math.sqrt(way.tasks) : 0);
  sheet.put(way ? way.tasks / (turns + 2) : 0);
  sheet.put(way ? uncured - way.cures : 0);
  sheet.put(legacy ? Math.sqrt(legacy.panic.reduce((sum, level) => sum + level, 0)) : 0);
}

function putChallenges(sheet: FeatureSheet, { board, odds }: Outlook, { spread }: ModelPosition): void {
  const purple = spread.onMap[PURPLE] as number;
  const isOpen = board.mutation && !spread.isCured(PURPLE);
  sheet.flag(board.mutation);
  sheet.flag(isOpen);
  sheet.put(purple);
  sheet.put(isOpen ? Math.sqrt(purple) : 0);
  sheet.flag(isOpen && purple > 0);
  sheet.put(board.mutation ? Math.max(0, 8 - (spread.supply[PURPLE] as number)) : 0);
  sheet.put(odds.mutations);
  sheet.flag(board.virulentStrain);
  sheet.put(board.strainEffects.length);
  sheet.put(board.effects.length);
}

const sheet = new FeatureSheet(FEATURE_COUNT);

/** The next call overwrites the answer. */
export function featuresOf(outlook: Outlook, position: ModelPosition): Float64Array {
  sheet.clear();
  putCities(sheet, outlook, position);
  putSuits(sheet, outlook, position);
  putSeats(sheet, outlook, position);
  putThreats(sheet, outlook, position);
  putClock(sheet, outlook);
  putEvents(sheet, outlook, position);
  putTerms(sheet, outlook, position);
  putChallenges(sheet, outlook, position);
  if (sheet.written !== FEATURE_COUNT) throw new Error(`${sheet.written} features in place of ${FEATURE_COUNT}`);
  return sheet.values;
}
