import { CARDS_DRAWN, SAMPLES_IN_CURE } from '../../../engine/index.js';
import { SUITS, sizeOf, suitOf } from './atlas.js';
import { cureCost } from './cures.js';
import type { Outlook } from './outlook.js';
import type { Position } from './position.js';

export const WON = 10_000;

/** What the pawns are worth where they stand: near cubes and stations, and keeping cubes out. */
function pawnWorth({ team, weights, curves, turns }: Outlook, position: Position): number {
  const { spread, network } = position;
  let worth = 0;
  for (const { city, gain } of spread.hotSpots) {
    let cover = 0;
    for (const { seat, wait, isMedic } of team) {
      const reach = curves.cover[network.distance(position.cityOf(seat), city)] ?? 0;
      cover = Math.max(cover, (reach * (isMedic ? weights.coverByMedic : 1)) / (1 + weights.coverWait * wait));
    }
    worth += gain * cover;
  }
  for (const { seat, quarantines, isMedic } of team) {
    const city = position.cityOf(seat);
    if (turns > 0) worth -= weights.nearStation * (network.toStation[city] ?? 0);
    if (quarantines) worth += spread.sparedAround(city);
    else if (isMedic && spread.isCured(suitOf(city))) worth += spread.sparedIn(city);
  }
  return worth;
}

/** What the cards are worth apart from cures. */
function handWorth(outlook: Outlook, position: Position): number {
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

/** How good it would be to end the actions here. */
export function evaluate(outlook: Outlook, position: Position): number {
  const { spread, network } = position;
  if (spread.isWon) return WON + position.actionsLeft;
  return (
    outlook.roleWorth +
    pawnWorth(outlook, position) +
    handWorth(outlook, position) -
    cureCost(outlook, position) -
    spread.cost -
    network.cost
  );
}
