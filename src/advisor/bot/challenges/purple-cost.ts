import { FAR, SUITS, sizeOf } from '../model/atlas.js';
import { raceFor } from '../model/cures.js';
import type { Outlook, SeatOutlook } from '../model/outlook.js';
import type { ModelPosition } from '../model/position.js';
import { PURPLE } from '../model/spread.js';

// Purple stands between the team and the win until it is either cleared from the map or cured.

/** Further than this, a pawn would rather fly. */
const LONG_WAY = 5;
/** The steps to a station that are assumed for a hand that is not ready. */
const USUAL_STEPS = 3;

function clearingCost({ team, weights }: Outlook, position: ModelPosition): number {
  const { spread, network } = position;
  let cost = weights.purpleToClear * (spread.onMap[PURPLE] as number);
  for (const city of spread.purpleCities) {
    let steps = LONG_WAY;
    for (const { seat, hasTurnLeft } of team) {
      if (hasTurnLeft) steps = Math.min(steps, network.distance(position.cityOf(seat), city));
    }
    cost += weights.purpleCity + weights.purpleStep * steps;
  }
  return cost;
}

/** Any cards will do, but not those that the seat collects for another cure, and one must show a purple city. */
function curingCost(outlook: Outlook, position: ModelPosition, { seat, cardsToCure }: SeatOutlook): number {
  const { weights } = outlook;
  const { spread, network } = position;
  let lacking = cardsToCure[PURPLE] as number;
  for (let suit = 0; suit < SUITS; suit += 1) {
    const isCollected = !spread.isCured(suit) && raceFor(outlook, position, suit).collector === seat;
    if (!isCollected) lacking -= sizeOf(position.suit(seat, suit));
  }
  const hasKey = spread.purpleCities.some((city) => position.holds(seat, city));
  const steps = hasKey && lacking <= 0 ? (network.toStation[position.cityOf(seat)] ?? FAR) : USUAL_STEPS;
  const cards = weights.purpleLacks * Math.max(0, lacking) + (hasKey ? 0 : weights.purpleNoKey);
  return weights.purpleCure + cards + weights.purpleStep * steps;
}

/** On the scale of the races for the other cures. */
export function purpleCost(outlook: Outlook, position: ModelPosition): number {
  const { board, team, odds, weights } = outlook;
  if (!board.mutation || position.spread.isCured(PURPLE)) return 0;
  const clearing = clearingCost(outlook, position) + weights.purpleToCome * odds.mutations;
  let curing = Infinity;
  for (const member of team) if (member.hasTurnLeft) curing = Math.min(curing, curingCost(outlook, position, member));
  // A little below the cheaper way, so that a step along the other one counts too.
  const cost = clearing / Math.sqrt(1 + (clearing / curing) ** 2);
  return cost * weights.purpleEarly ** (SUITS - board.cured.length);
}
