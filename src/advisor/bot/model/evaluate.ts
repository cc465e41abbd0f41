import { CARDS_DRAWN, SAMPLES_IN_CURE } from '../../../engine/index.js';
import { purpleCost } from '../challenges/purple-cost.js';
import { objectivesCost } from '../legacy/cost.js';
import { teamPlanCost } from '../team-plan/cost.js';
import { SUITS, sizeOf, suitOf } from './atlas.js';
import { cureCost } from './cures.js';
import type { Outlook } from './outlook.js';
import type { ModelPosition } from './position.js';

export const WON = 10_000;

/** The harm that the pawns stand to prevent, by being near cubes or keeping them out. */
export function harmCovered({ team, curves }: Outlook, position: ModelPosition): number {
  const { spread, network } = position;
  let covered = 0;
  for (const { city, gain } of spread.hotSpots) {
    let best = 0;
    for (const { seat, cover } of team) {
      const reach = cover * (curves.cover[network.distance(position.cityOf(seat), city)] ?? 0);
      if (reach > best) best = reach;
    }
    covered += gain * best;
  }
  for (const { seat, quarantines, isMedic } of team) {
    const city = position.cityOf(seat);
    if (quarantines) covered += spread.sparedAround(city);
    else if (isMedic && spread.isCured(suitOf(city))) covered += spread.sparedIn(city);
  }
  return covered;
}

/** The harm that this turn's infection step is expected to do, which no later turn can prevent. */
export function harmNow({ team, atlas, odds, harmScale }: Outlook, position: ModelPosition): number {
  const { spread } = position;
  let harm = spread.imminent;
  for (const { seat, quarantines, isMedic } of team) {
    const here = position.cityOf(seat);
    if (!quarantines && !(isMedic && spread.isCured(suitOf(here)))) continue;
    harm -= (odds.now[here] ?? 0) * spread.harmOfCard(here);
    for (const city of quarantines ? (atlas.links[here] ?? []) : [])
      harm -= (odds.now[city] ?? 0) * spread.harmOfCard(city);
  }
  return harmScale * harm;
}

function travelCost({ team, weights }: Outlook, position: ModelPosition): number {
  const { network } = position;
  let steps = 0;
  for (const { seat, hasTurnLeft } of team) if (hasTurnLeft) steps += network.toStation[position.cityOf(seat)] ?? 0;
  return network.cost + weights.nearStation * steps;
}

/** What the cards are worth apart from cures. */
function handWorth(outlook: Outlook, position: ModelPosition): number {
  const { team, weights, events, board, isBeforeDraw } = outlook;
  let worth = 0;
  for (const { seat, handLimit } of team) {
    let cards = 0;
    for (let suit = 0; suit < SUITS; suit += 1) cards += sizeOf(position.suit(seat, suit));
    const overflow = Math.max(0, position.handSize(outlook, seat) + CARDS_DRAWN - handLimit);
    const isDrawing = isBeforeDraw && seat === board.active;
    worth += weights.card * cards - overflow * (isDrawing ? weights.fullHandDrawing : weights.fullHand);
  }
  for (let index = 0; index < events.length; index += 1) {
    if (!position.hasPlayed(index)) worth += events[index]?.worth ?? 0;
  }
  for (let suit = 0; suit < SUITS && position.samples !== 0; suit += 1) {
    if (!position.spread.isCured(suit)) worth += weights.sample * Math.min(SAMPLES_IN_CURE, position.samplesOf(suit));
  }
  return worth;
}

const hasSameHands = (a: ModelPosition, b: ModelPosition): boolean =>
  a.hands === b.hands && a.played === b.played && a.samples === b.samples;

export const isWonAt = (outlook: Outlook, position: ModelPosition): boolean =>
  outlook.legacy ? objectivesCost(outlook, outlook.legacy, position) === 0 : position.spread.isWon;

/** How good it would be to end the actions here. */
export function evaluate(outlook: Outlook, position: ModelPosition): number {
  const { spread, parent } = position;
  const toWin = outlook.legacy && objectivesCost(outlook, outlook.legacy, position);
  if (toWin === null ? spread.isWon : toWin === 0) return WON + position.actionsLeft;
  const isKnown = parent !== null && !Number.isNaN(parent.handWorth) && hasSameHands(parent, position);
  position.handWorth = isKnown ? parent.handWorth : handWorth(outlook, position);
  const harm = spread.cost - harmCovered(outlook, position);
  const harmCost = outlook.harmScale * harm * (1 + outlook.weights.harmPilesUp * Math.max(0, harm));
  return (
    outlook.roleWorth +
    position.handWorth -
    harmCost -
    (toWin ?? cureCost(outlook, position, purpleCost(outlook, position))) -
    travelCost(outlook, position) -
    (outlook.teamPlan ? teamPlanCost(outlook, outlook.teamPlan, position) : 0)
  );
}
