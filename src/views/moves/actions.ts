import { isIn, isOffered } from '../../advisor/index.js';
import {
  activePlayer,
  cardFor,
  check,
  choices,
  coloursIn,
  type EventCard,
  isAbility,
  isCity,
  isEvent,
  isOpenToAll,
  isTravel,
  type Move,
  type PublicView,
  playableEvents,
  playerAt,
  RULES,
  type Seat,
  seatsOf,
  type Verb,
} from '../../engine/index.js';
import { mayMoveFor, seatsHeld, spoilsLesson, teamPlanOf } from '../../table/index.js';
import { capital } from '../../text/index.js';
import { EVENT_MARK } from '../components/cards.js';
import { controlId } from '../components/control-id.js';
import type { Button } from '../components/controls.js';
import { button, buttonRows, cancelButton, MAX_BUTTONS, MAX_ROWS } from '../components/controls.js';
import { plainWho, whoIn } from '../components/names.js';
import { lines, type Reply } from '../components/reply.js';
import { neighbourTreats } from './arrivals.js';
import { cautionOf } from './cautions.js';
import { eventLine, fareText, optionName } from './labels.js';
import { likelihoodOfDeed } from './likelihood.js';
import { type Mover, stampFor } from './mover.js';
import { follow, type Path, pathFor, pathOf } from './paths.js';

const ORDER: readonly Verb[] = ['cure', 'treat', 'give', 'take', 'build', 'erect'];

const MOST_NEIGHBOURS = 2;

function labelFor(mover: Mover, path: Path): string {
  const { view, words } = mover;
  const { move, question } = follow(view, path);
  const { city } = activePlayer(view);
  if (move.verb === 'treat' && move.colour) return words.buttons.treat(move.colour, coloursIn(view, city).length === 1);
  if (RULES[move.verb].treatsNeighbour && move.city && !question)
    return capital(words.travel.treatIn(move.city, coloursIn(view, move.city).length > 1 ? move.colour : undefined));
  if (question?.slot === 'card' && (move.verb === 'give' || move.verb === 'take'))
    return words.buttons.share[move.verb];
  // What the tap settles by itself is named, so that it holds no surprise.
  const who = plainWho(mover);
  const slot = RULES[move.verb].takes[0];
  const detail =
    slot === 'card' || slot === 'colour' || slot === 'city' || slot === 'structure' ? move[slot] : undefined;
  const parts = [
    words.verbs[move.verb],
    slot && detail && optionName(mover, who, slot, detail),
    !question && fareText(mover, move),
  ];
  const to = move.to === undefined ? '' : ` → ${who(move.to)}`;
  return `${parts.filter(Boolean).join(' · ')}${to}${question ? '…' : ''}`;
}

const moveButton = (mover: Mover, path: Path, mark = ''): Button =>
  button(
    controlId(stampFor(mover, path[0] as Verb), ['move', ...path]),
    mark + labelFor(mover, path),
    RULES[path[0] as Verb].cures ? 'good' : 'primary',
  );

/** The cards that the team has agreed to pass, where that can be done now. */
function agreedPaths({ view, match }: Mover): Path[] {
  return teamPlanOf(match)
    .meetings.filter((meeting) => meeting.passesCard && isIn(meeting, view.active))
    .map(
      ({ from, to, city }): Move =>
        from === view.active ? { verb: 'give', card: city, to } : { verb: 'take', card: city },
    )
    .filter((move) => !check(view, move))
    .map((move) => pathOf(view, move).path);
}

/** Each colour to treat has a button of its own, to make it one tap. So have a few neighbours, or the worst of many. */
function pathsFor(view: PublicView, verb: Verb): Path[] {
  if (RULES[verb].treatsNeighbour) {
    const paths = neighbourTreats(view)
      .sort((a, b) => likelihoodOfDeed(b) - likelihoodOfDeed(a))
      .map(({ moves }) => pathOf(view, moves[0]).path);
    return paths.length <= MOST_NEIGHBOURS ? paths : [...paths.slice(0, 1), [verb]];
  }
  const { question } = follow(view, [verb]);
  return question && verb === 'treat' ? question.options.map((option) => [verb, String(option)]) : [[verb]];
}

/** A button for each action that can be taken here. */
export function actionButtons(mover: Mover): Button[] {
  const { view, match } = mover;
  const offered = choices(view, view.active).options.filter(
    (verb) => verb !== 'build' || !spoilsLesson(match, view, [{ verb }]),
  );
  // With an action left, Cure does the same and gives the action back.
  const quick = offered
    .filter((verb) => isOpenToAll(verb) && !(RULES[verb].cures && offered.includes('cure')))
    .map((verb) => moveButton(mover, pathFor(verb, view.active)));
  const agreed = agreedPaths(mover);
  const abilities = offered.filter(isAbility);
  // The likeliest come first, since the last may have to give way.
  const verbs = ORDER.flatMap((verb) => [
    ...(offered.includes(verb) ? [verb] : []),
    ...(verb === 'treat' ? abilities.filter((each) => RULES[each].treatsNeighbour) : []),
  ]);
  const others = [...new Set([...verbs, ...abilities])]
    .flatMap((verb) => pathsFor(view, verb))
    .filter((path) => !agreed.some((each) => each.join() === path.join()))
    .map((path) => moveButton(mover, path));
  return [...quick, ...agreed.map((path) => moveButton(mover, path, '🤝 ')), ...others];
}

/** As many of the actions as `fit`. If that is not all of them, the last button opens them all. */
export function actionsThatFit(
  mover: Mover,
  all: readonly Button[],
  fit: (buttons: readonly Button[]) => boolean,
): Button[] {
  if (fit(all) || all.length < 2) return [...all];
  const more = button(controlId(stampFor(mover), ['actions']), mover.words.buttons.moreActions);
  const count = all.findLastIndex((_, index) => fit([...all.slice(0, index), more]));
  return [...all.slice(0, Math.max(1, count)), more];
}

export function endTurnButton(mover: Mover): Button {
  const { view, words } = mover;
  const id = controlId(stampFor(mover), ['move', 'end']);
  return view.actionsLeft > 0
    ? button(id, words.buttons.endEarly(view.actionsLeft))
    : button(id, words.buttons.endTurn, 'good');
}

/** Every kind of action, each way to travel included, for a move that the found routes do not make. */
export function actionsMenu(mover: Mover): Reply {
  const { view, words } = mover;
  const travel = choices(view, view.active).options.filter(isTravel);
  const buttons = [...actionButtons(mover), ...travel.map((verb) => moveButton(mover, [verb]))];
  return {
    content: words.steps.everyAction,
    rows: buttonRows(...buttons.slice(0, MAX_BUTTONS * MAX_ROWS - 1), cancelButton(mover)),
  };
}

/** One tap plays an event that `isExplained` beside its button, unless its card is needed for a cure. */
export function eventButton(mover: Mover, verb: Verb, seat: Seat = mover.view.active, isExplained = false): Button {
  const { view, words } = mover;
  const card = isEvent(verb) ? cardFor(view, verb) : verb;
  const detail = isOpenToAll(verb) ? plainWho(mover)(seat) : isCity(card) && words.cities[card];
  const label = [`${EVENT_MARK} ${words.verbs[verb]}`, detail].filter(Boolean).join(' · ');
  const action = isExplained && RULES[verb].takes.length === 0 && !cautionOf(mover, [{ verb }]) ? 'move!' : 'move';
  return button(controlId(stampFor(mover, verb), [action, ...pathFor(verb, seat)]), label, 'primary');
}

/** The seats whose events someone can reach: their own, or anyone's in a proposal. */
const eventSeats = ({ match, view, me, draft }: Mover): Seat[] =>
  seatsOf(view).filter((seat) => draft !== null || (me !== null && mayMoveFor(match, me, seat)));

/** Whether anyone has something that the events menu would list. */
export const hasOffTurnMoves = (view: PublicView): boolean =>
  seatsOf(view).some(
    (seat) =>
      playableEvents(view, playerAt(view, seat)).length > 0 ||
      choices(view, seat).options.some((verb) => RULES[verb].isOffTurn),
  );

/** What can be played off turn: a holder's events, and the abilities that work like them. */
export function eventsMenu(mover: Mover): Reply {
  const { match, view, words, me, draft } = mover;
  const seats = eventSeats(mover);
  const held = seats.flatMap((seat) => playableEvents(view, playerAt(view, seat)));
  const abilities = seats.flatMap((seat) =>
    choices(view, seat)
      .options.filter((verb) => RULES[verb].isOffTurn)
      .map((verb) => pathFor(verb, seat)),
  );
  const elsewhere = seatsOf(view).flatMap((seat) =>
    seats.includes(seat)
      ? []
      : playableEvents(view, playerAt(view, seat)).map((card) => `${words.verbs[card]} (${whoIn(mover)(seat)})`),
  );
  const isWatching = me !== null && seatsHeld(match, me).some((seat) => match.thisTurn.watching.includes(seat));
  const watch =
    !draft &&
    held.length > 0 &&
    button(
      controlId({ gameId: match.id }, ['watch', isWatching ? 'off' : 'on']),
      isWatching ? words.buttons.unwatch : words.buttons.watch,
    );
  const describe = (card: EventCard): string =>
    `${EVENT_MARK} **${words.verbs[card]}**: ${eventLine(mover, card)}${isOffered(view, card) ? '' : ` *${words.events.notNow}*`}`;
  return {
    content: lines(
      held.length === 0 && words.events.none,
      ...held.map(describe),
      elsewhere.length > 0 && words.events.heldByOthers(elsewhere),
    ),
    rows: buttonRows(
      ...held.filter((card) => isOffered(view, card)).map((card) => eventButton(mover, card, view.active, true)),
      ...abilities.map((path) => moveButton(mover, path)),
      watch,
      draft && cancelButton(mover),
    ),
  };
}
