import type { Seat } from '../../engine/index.js';
import {
  actorOf,
  BASE_COLOURS,
  colourOf,
  cubesIn,
  isCity,
  isEvent,
  isTravel,
  type Move,
  type Option,
  playerAt,
  type Question,
  RULES,
  type Slot,
  type Verb,
} from '../../engine/index.js';
import { MARKS } from '../components/cards.js';
import { type ControlStamp, type ControlWords, controlId, encode } from '../components/control-id.js';
import type { Button, Entry, Row } from '../components/controls.js';
import { button, buttonRows, cancelButton, MAX_OPTIONS, menu } from '../components/controls.js';
import { plainWho, whoIn } from '../components/names.js';
import { lines, type Reply } from '../components/reply.js';
import type { ViewContext } from '../context.js';
import { cautionOf } from './cautions.js';
import { cityOf, colourGroupOf, eventLine, fareText, moveText, optionLabel, optionName, optionNote } from './labels.js';
import { type Mover, stampFor } from './mover.js';
import { follow, type PartialMove, type Path, pathOf, without } from './paths.js';
import { cureNote, givesUpCard, isSharing, spareness, weightOf } from './sorting.js';

export interface Pick extends Entry {
  readonly option: Option;
  /** Higher comes first, also within a colour's menu. */
  readonly weight?: number;
}

const heavierFirst = ({ weight: a = 0 }: Pick, { weight: b = 0 }: Pick): number => Number(a < b) - Number(a > b);

/** One menu, or for a long list one for each colour, so that any city is still a single tap. */
export function pickRows(
  context: ViewContext,
  stamp: ControlStamp | null,
  action: ControlWords | readonly [],
  prompt: string,
  picks: readonly Pick[],
): Row[] {
  if (picks.length === 0) return [];
  if (picks.length <= MAX_OPTIONS) return [menu(controlId(stamp, action), prompt, picks)];
  return BASE_COLOURS.flatMap((colour, index) => {
    const group = picks.filter(({ option }) => (colourGroupOf(option) ?? BASE_COLOURS[0]) === colour);
    // Entries that are no city, such as the end of a list, go first so that they are never cut off.
    group.sort(
      (a, b) =>
        Number(!!colourGroupOf(a.option)) - Number(!!colourGroupOf(b.option)) ||
        heavierFirst(a, b) ||
        a.label.localeCompare(b.label, context.language),
    );
    return group.length > 0
      ? [menu(controlId(stamp, action, index), `${MARKS[colour]} ${context.words.steps.citiesOf(colour)}`, group)]
      : [];
  });
}

/** The move that one more answer would finish, if it is one that can cost a card. */
function finishedBy({ view }: Mover, path: Path, { move, question }: PartialMove, option: Option): Move | null {
  const canCost = isTravel(move.verb) || question?.slot === 'card';
  const next = canCost && question?.pick === 'one' ? follow(view, [...path, String(option)]) : null;
  return next && !next.question ? next.move : null;
}

export function picksFor(mover: Mover, path: Path, place: PartialMove, question: Question): Pick[] {
  const { slot, options } = question;
  const picks = [...new Set(without(options, place.picked))].map((option) => {
    const whole = finishedBy(mover, path, place, option);
    const caution = whole && cautionOf(mover, [whole]);
    const fare = whole && slot !== 'pay' && fareText(mover, whole);
    const card = givesUpCard(place.move, question) && cityOf(option);
    const notes = [
      card && cureNote(mover, actorOf(mover.view, place.move.verb, place.move), card),
      optionNote(mover, slot, option),
    ];
    return {
      option,
      weight: weightOf(mover, place.move, question, option),
      value: encode([option]),
      label: [optionLabel(mover, slot, option), fare].filter(Boolean).join(' · '),
      note: caution?.note ?? notes.filter(Boolean).join(' · '),
    };
  });
  return picks.sort(heavierFirst);
}

/** A seat's hand as its discard menu would show it. */
export const discardEntries = (mover: Mover, seat: Seat): Pick[] =>
  playerAt(mover.view, seat)
    .hand.map((option) => ({
      option,
      weight: spareness(mover, seat, option),
      value: encode([option]),
      label: optionLabel(mover, 'card', option),
      note: isCity(option) ? cureNote(mover, seat, option) : undefined,
    }))
    .sort(heavierFirst);

/** Two go side by side on a phone, so an even number leaves no line half empty. */
const ORDER_BUTTONS_A_ROW = 4;

/** A button for each card that is still to be placed, which takes one tap where a menu takes two. */
function orderRows(mover: Mover, path: Path, { move, picked }: PartialMove, { slot, options }: Question): Row[] {
  const { view, words } = mover;
  const id = (...answers: Option[]): string => controlId(stampFor(mover, move.verb), ['move', ...path, ...answers]);
  const rest = without(options, picked);
  const cards = [...new Set(rest)].map((option) => {
    const city = cityOf(option);
    const label = [optionLabel(mover, slot, option), city && cubesIn(view, city, colourOf(city))];
    return button(id(option), label.filter(Boolean).join(' · '), 'primary');
  });
  const again = controlId(stampFor(mover, move.verb), ['move', move.verb]);
  return [
    ...buttonRows(...cards.slice(0, ORDER_BUTTONS_A_ROW)),
    ...buttonRows(
      ...cards.slice(ORDER_BUTTONS_A_ROW),
      button(id(...rest), picked.length > 0 ? words.buttons.keepRest : words.buttons.keepOrder),
      picked.length > 0 && button(again, words.buttons.startOver),
    ),
  ];
}

/** The controls for a move's next question. */
export function questionRows(mover: Mover, path: Path, place: PartialMove, question: Question): Row[] {
  if (question.pick === 'order') return orderRows(mover, path, place, question);
  const stamp = stampFor(mover, place.move.verb);
  const action: ControlWords = ['move', ...path];
  const prompt = promptOf(mover, place, question);
  const picks = picksFor(mover, path, place, question);
  return question.pick === 'some'
    ? [menu(controlId(stamp, action), prompt, picks, { least: question.count, most: question.count })]
    : pickRows(mover, stamp, action, prompt, picks);
}

function promptOf({ words }: Mover, { move, picked }: PartialMove, question: Question): string {
  // Some moves use a slot in a sense of their own.
  const own: Partial<Record<Verb, string>> = words.legacy.ask;
  const prompt = question.slot !== 'structure' && own[move.verb];
  if (prompt) return prompt;
  if (question.pick === 'one') return move.verb === 'discard' ? words.steps.discard : words.steps.ask[question.slot];
  return question.pick === 'some' ? words.steps.pickCards(question.count) : words.steps.pickNext(picked.length + 1);
}

/** Slots whose answers need no note under them. */
const PLAIN_SLOTS: readonly Slot[] = ['card', 'colour', 'remove', 'samples', 'to'];
const MOST_BUTTONS = 3;

/** Of more cards than this, the buttons would fill the screen. */
const MOST_CARD_BUTTONS = 6;

/** Whether all the cards but one are spent, so that it is quicker to name that one. */
const keepsOne = (question: Question, picked: readonly Option[]): boolean =>
  question.pick === 'some' &&
  question.count > 1 &&
  question.options.length === question.count + 1 &&
  question.options.length <= MOST_CARD_BUTTONS &&
  picked.length === 0;

/** A few plain answers are buttons, which take one tap where a menu takes two. */
function answerButtons(mover: Mover, path: Path, place: PartialMove, question: Question): Row[] | null {
  const { slot, options } = question;
  const stamp = stampFor(mover, place.move.verb);
  const answer = (label: string, ...answers: Option[]): Button =>
    button(controlId(stamp, ['move', ...path, ...answers]), label, 'primary');
  const each = (make: (pick: Pick) => Button): Row[] => buttonRows(...picksFor(mover, path, place, question).map(make));
  if (keepsOne(question, place.picked))
    return each(({ option, label }) => answer(mover.words.buttons.keep(label), ...without(options, [option])));
  if (question.pick === 'order' || (question.pick === 'some' && question.count > 1)) return null;
  const isNeighbour = slot === 'city' && RULES[place.move.verb].treatsNeighbour;
  if (isNeighbour || slot === 'pawn') return each(({ option, label, note }) => answer(`${label} · ${note}`, option));
  const isPlain = PLAIN_SLOTS.includes(slot) || question.pick === 'some';
  const most = isSharing(place.move, question) ? MOST_CARD_BUTTONS : MOST_BUTTONS;
  return isPlain && options.length <= most ? each(({ option, label }) => answer(label, option)) : null;
}

export function askNext(mover: Mover, path: Path, place: PartialMove, question: Question): Reply {
  const { move, picked } = place;
  const who = whoIn(mover);
  const order = picked.map((option, index) => `${index + 1}\\. ${optionName(mover, who, question.slot, option)}`);
  return {
    content: lines(
      `**${moveText(mover, who, move)}**`,
      isEvent(move.verb) && `-# ${eventLine(mover, move.verb)}`,
      ...order,
      keepsOne(question, picked)
        ? mover.words.steps.pickKept(question.options.map((card) => optionName(mover, who, question.slot, card)))
        : promptOf(mover, place, question),
    ),
    rows: [
      ...(answerButtons(mover, path, place, question) ?? questionRows(mover, path, place, question)),
      ...buttonRows(cancelButton(mover)),
    ],
  };
}

/** Asks once more before something that is hard to take back. `deed` then carries it out. */
export function confirm(mover: Mover, stamp: ControlStamp, action: ControlWords, what: string, note: string): Reply {
  const yes = button(controlId(stamp, action), mover.words.buttons.confirm, 'primary');
  return { content: lines(`**${what}**`, note), rows: buttonRows(yes, cancelButton(mover)) };
}

/** One slip must not throw a turn away. */
export function confirmEnd(mover: Mover): Reply {
  const { view, words } = mover;
  const yes = button(controlId(stampFor(mover), ['move!', 'end']), words.buttons.endAnyway, 'danger');
  return { content: words.steps.unused(view.actionsLeft), rows: buttonRows(yes, cancelButton(mover)) };
}

/** A choice between moves that all fit what was typed. */
export function movesMenu(mover: Mover, moves: readonly Move[]): Reply {
  const { view, words } = mover;
  const entries = moves.map((move) => ({
    value: encode(pathOf(view, move).path),
    label: [moveText(mover, plainWho(mover), move), fareText(mover, move)].filter(Boolean).join(' · '),
  }));
  const menuId = controlId(stampFor(mover, moves[0]?.verb), ['move']);
  return {
    content: words.steps.whichMove,
    rows: [menu(menuId, words.steps.whichMove, entries), ...buttonRows(cancelButton(mover))],
  };
}
