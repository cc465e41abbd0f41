import type { Meeting } from '../../advisor/index.js';
import { type CureProgress, lacking, losingCities, nearestCure, progressOf } from '../../advisor/index.js';
import type { Seat } from '../../engine/index.js';
import {
  activePlayer,
  actorOf,
  type Board,
  type City,
  type Colour,
  colourOf,
  coloursIn,
  isCity,
  isCured,
  isEvent,
  type Move,
  type Option,
  playerAt,
  type Question,
  type Slot,
  seatsOf,
  wouldOutbreak,
} from '../../engine/index.js';
import { holderAt, preparationOf, teamPlanOf } from '../../table/index.js';
import { worstIn } from '../board/cubes.js';
import { plainWho } from '../components/names.js';
import { cityOf } from './labels.js';
import type { Mover } from './mover.js';

// The order of a question's answers: the likeliest first.

const CITY_SLOTS: readonly Slot[] = ['city', 'cities', 'cubes'];

/** A city that would break out comes before any that a role protects. */
export const dangerOf = (board: Board, city: City): number =>
  worstIn(board, city) + Number(coloursIn(board, city).some((colour) => wouldOutbreak(board, city, colour)));

/** Whether the answer is a card that its holder gives up, and could have kept for a cure. */
export const givesUpCard = ({ verb }: Move, { slot }: Question): boolean =>
  verb === 'discard' || slot === 'pay' || (slot === 'cards' && isEvent(verb));

export const isSharing = ({ verb }: Move, { slot }: Question): boolean =>
  slot === 'card' && (verb === 'give' || verb === 'take');

/** The meeting that a card is promised to. */
const promiseOf = ({ match }: Mover, card: Option): Meeting | undefined =>
  teamPlanOf(match).meetings.find(({ city, passesCard }) => passesCard && city === card);

/** The teammate who is nearer to the colour's cure than the seat, and still needs cards for it. */
function nearerTeammate({ view }: Mover, seat: Seat, colour: Colour): CureProgress | null {
  const nearest = nearestCure(view, colour);
  return lacking(nearest) > 0 && lacking(nearest) < lacking(progressOf(view, seat, colour)) ? nearest : null;
}

/** What a seat gives up with a card: "3 of 5 for the blue cure", or its part in the team's plan. */
export function cureNote(mover: Mover, seat: Seat, card: City): string {
  const { view, words, match } = mover;
  const colour = colourOf(card);
  const promise = promiseOf(mover, card);
  if (promise) return `🤝 ${words.teamPlan.promised(plainWho(mover)(promise.to))}`;
  if (isCured(view, colour)) return words.steps.alreadyCured(colour);
  const { held, needed } = progressOf(view, seat, colour);
  const collector = teamPlanOf(match).claims[colour];
  const claim = collector !== undefined && words.teamPlan.claim(plainWho(mover)(collector), colour);
  const teammate = nearerTeammate(mover, seat, colour);
  const wish = teammate && lacking(teammate) === 1 && words.steps.lacksOne(plainWho(mover)(teammate.seat));
  return [words.steps.towardCure(held, needed, colour), wish || claim].filter(Boolean).join(' · ');
}

/** How little a seat's cards of one colour are needed, from 0 to 100. docs/benchmarks.md says where the weights come from. */
function surplusOf(mover: Mover, seat: Seat, colour: Colour): number {
  const { view } = mover;
  if (isCured(view, colour)) return 100;
  const own = lacking(progressOf(view, seat, colour));
  if (own !== 0 && lacking(nearestCure(view, colour)) <= 0) return 90;
  const teammate = nearerTeammate(mover, seat, colour);
  // A card that has yet to be passed counts as one further from the cure.
  const nearest = teammate ? lacking(teammate) + 1 : own;
  const gone = view.playerDiscard.filter((card) => isCity(card) && colourOf(card) === colour).length;
  return own === 0 ? 0 : 24 + 7 * nearest + 4 * own - 2 * gone;
}

/** Cards of one colour stay together, the least needed first. Then comes what the team's plan needs, and events last. */
export function spareness(mover: Mover, seat: Seat, card: Option): number {
  const { view, match } = mover;
  if (typeof card === 'number' || !isCity(card)) return 0;
  if (promiseOf(mover, card)) return 1;
  const colour = colourOf(card);
  const isClaimed = teamPlanOf(match).claims[colour] === seat;
  return (isClaimed ? 100 : 300) + surplusOf(mover, seat, colour) - view.colours.indexOf(colour) / 10;
}

/** A promised card first, then those whose cure is nearest for whoever could get them. */
function useInSharing(mover: Mover, { verb }: Move, card: City): number {
  const { view } = mover;
  const colour = colourOf(card);
  if (promiseOf(mover, card)) return 0;
  if (isCured(view, colour)) return -Infinity;
  const isHere = (seat: Seat): boolean => playerAt(view, seat).city === activePlayer(view).city;
  const takers = seatsOf(view).filter((seat) => isHere(seat) && (seat === view.active) === (verb === 'take'));
  return -1 - Math.max(0, Math.min(...takers.map((seat) => lacking(progressOf(view, seat, colour)))));
}

/** Higher comes first. Answers of equal weight keep their order. */
export function weightOf(mover: Mover, move: Move, question: Question, option: Option): number {
  if (givesUpCard(move, question)) {
    const seat = actorOf(mover.view, move.verb, move);
    const { discards } = preparationOf(mover.match, holderAt(mover.match, seat));
    return discards.some((card) => card === option) ? Infinity : spareness(mover, seat, option);
  }
  const city = cityOf(option);
  if (city && isSharing(move, question)) return useInSharing(mover, move, city);
  if (!CITY_SLOTS.includes(question.slot) || !isEvent(move.verb)) return 0;
  return city ? dangerOf(mover.view, city) + Number(losingCities(mover.view).includes(city)) : Infinity;
}
