import { ACTIONS_A_TURN, COLOURS, playerAt, type Seat } from '../../../engine/index.js';
import type { TeamPlan } from '../../team-plan.js';
import { numberOf, SUITS, suitOf } from '../model/atlas.js';
import { lackOf } from '../model/cures.js';
import type { Outlook } from '../model/outlook.js';
import type { ModelPosition } from '../model/position.js';

// A promise is not tuned like the other terms: it outweighs routine work, and gives way to a cure or a dire outbreak.

const STEP_TO_MEETING = 40;
const CARD_NOT_PASSED = 60;
const CARD_LOST = 300;
const CLAIMED_CARD = 35;

function meetingCost({ board }: Outlook, position: ModelPosition, meeting: TeamPlan['meetings'][number]): number {
  const { from, to, passesCard } = meeting;
  const city = numberOf(meeting.city);
  if (passesCard && !position.holds(from, city))
    return position.holds(to, city) || position.spread.isCured(suitOf(city)) ? 0 : CARD_LOST;
  const stepsFrom = (place: number): number => position.network.distance(place, city);
  // While the other is more than a turn away, it is enough to stay within a turn of the city.
  const stepsOwed = (seat: Seat, other: Seat): number => {
    const isOtherFar = stepsFrom(numberOf(playerAt(board, other).city)) > ACTIONS_A_TURN;
    return Math.max(0, stepsFrom(position.cityOf(seat)) - (isOtherFar ? ACTIONS_A_TURN - 1 : 0));
  };
  return (passesCard ? CARD_NOT_PASSED : 0) + STEP_TO_MEETING * (stepsOwed(from, to) + stepsOwed(to, from));
}

/** How far a position falls short of what the team has agreed. */
export function teamPlanCost(outlook: Outlook, { claims, meetings }: TeamPlan, position: ModelPosition): number {
  let cost = 0;
  for (const meeting of meetings) cost += meetingCost(outlook, position, meeting);
  for (const [suit, colour] of COLOURS.slice(0, SUITS).entries()) {
    const collector = outlook.team[claims[colour] ?? -1];
    if (collector && !position.spread.isCured(suit))
      cost += CLAIMED_CARD * Math.max(0, lackOf(position, collector, suit));
  }
  return cost;
}
