import { freeRoute, isOffered, progressOf, rehearse } from '../../advisor/index.js';
import {
  activePlayer,
  type City,
  cubesIn,
  eventsOf,
  type HandCard,
  hasStation,
  holderOf,
  isWindow,
  type Move,
  type PublicView,
  waitingFor,
} from '../../engine/index.js';
import type { MatchState } from './match.js';

const [MEDIC, SCIENTIST] = [0, 1];

/** The cards that the lessons lead to a cure with. */
const CURE_CARDS: readonly HandCard[] = ['washington', 'essen', 'madrid', 'milan'];

/** Whether moves in the tutorial would use up a card that a lesson still needs. */
export function spoilsLesson({ setup }: MatchState, view: PublicView, moves: readonly Move[]): boolean {
  if (setup.occasion !== 'tutorial') return false;
  const { view: after, facts } = rehearse(view, moves);
  const isEventToCome = view.epidemicsDrawn === 0 && waitingFor(view)?.for === 'action';
  const isGone = (card: HandCard): boolean => holderOf(view, card) !== null && holderOf(after, card) === null;
  return (
    !facts.some(({ kind }) => kind === 'cured') &&
    [...CURE_CARDS, ...(isEventToCome ? view.players.flatMap(eventsOf) : [])].some(isGone)
  );
}

const isAt = (view: PublicView, city: City): boolean => activePlayer(view).city === city;

const canReach = (view: PublicView, city: City): boolean =>
  (freeRoute(view, view.active, city)?.moves.length ?? Infinity) <= view.actionsLeft;

const isAsked = (view: PublicView): boolean => isWindow(waitingFor(view)?.for ?? 'action');

/** The first that fits is shown, so that the lessons follow a player who goes their own way. Each holds to what is so. */
const LESSONS = {
  window: (view, hasEpidemic) => isAsked(view) && hasEpidemic,
  quiet: isAsked,
  discard: (view) => waitingFor(view)?.for === 'discard',
  cure: (view) => isOffered(view, 'cure'),
  end: (view) => view.actionsLeft === 0,
  treat: (view) => view.turn === 1 && cubesIn(view, activePlayer(view).city, 'blue') > 0,
  move: (view) => view.turn === 1 && cubesIn(view, 'chicago', 'blue') > 0 && canReach(view, 'chicago'),
  meet: (view) => view.active === MEDIC && holderOf(view, 'washington') === MEDIC && canReach(view, 'washington'),
  take: (view) => view.active === SCIENTIST && isAt(view, 'washington') && isOffered(view, 'take'),
  follow: (view) =>
    view.active === SCIENTIST &&
    holderOf(view, 'washington') === MEDIC &&
    view.players[MEDIC]?.city === 'washington' &&
    canReach(view, 'washington'),
  station: (view) =>
    view.active === SCIENTIST &&
    holderOf(view, 'washington') === SCIENTIST &&
    !hasStation(view, activePlayer(view).city) &&
    canReach(view, 'atlanta'),
  fly: (view) => view.active === MEDIC && holderOf(view, 'lima') === MEDIC && cubesIn(view, 'lima', 'yellow') > 0,
} as const satisfies Record<string, (view: PublicView, hasEpidemic: boolean) => boolean>;

type Lesson = keyof typeof LESSONS | 'short' | 'ready' | 'free';

export function lessonFor({ view, turn }: MatchState): Lesson {
  const hasEpidemic = turn.entries.some(({ facts }) => facts.some(({ kind }) => kind === 'epidemic'));
  const lesson = (Object.keys(LESSONS) as (keyof typeof LESSONS)[]).find((name) => LESSONS[name](view, hasEpidemic));
  if (lesson) return lesson;
  const isOnCourse = view.turn <= 3 && (holderOf(view, 'washington') === SCIENTIST || isAt(view, 'washington'));
  if (!isOnCourse) return 'free';
  const { held, needed } = progressOf(view, SCIENTIST, 'blue');
  if (view.active === SCIENTIST) return held < needed ? 'short' : 'free';
  return held < needed ? 'end' : 'ready';
}

/** Whether the lesson is to end the turn, so that doing so needs no question. */
export const isToldToEnd = (match: MatchState): boolean =>
  match.setup.occasion === 'tutorial' && ['short', 'ready', 'end'].includes(lessonFor(match));
