import {
  BASE_COLOURS,
  checkVerb,
  isEvent,
  isTravel,
  isVerb,
  type Move,
  type Option,
  type Question,
  type Slot,
} from '../engine/index.js';
import { deny } from '../table/index.js';
import { controlId, type Deed, encode, type Mark } from './control.js';
import { breaksSet, eventLine, fareText, moveText, optionLabel, optionName, optionNote, shelfOf } from './labels.js';
import { actorMeant, type Intent, type Mover, makeMoves, markFor, needRight, needSeat } from './mover.js';
import { actorOn, follow, type Path, type Place, pathTo, readingsOf, without } from './paths.js';
import { button, buttonRows, type Entry, lines, MAX_OPTIONS, menu, type Reply, type Row } from './reply.js';
import { MARKS, plainWho, type Voice, whoIn } from './voice.js';

export const cancelButton = ({ words }: Voice): ReturnType<typeof button> =>
  button(controlId(null, ['cancel']), words.buttons.cancel);

export interface Pick extends Entry {
  readonly option: Option;
}

/** One menu, or for a long list one for each colour, so that any city is still a single tap. */
export function pickRows(
  voice: Voice,
  mark: Mark | null,
  deed: Deed | readonly [],
  prompt: string,
  picks: readonly Pick[],
): Row[] {
  if (picks.length <= MAX_OPTIONS) return [menu(controlId(mark, deed), prompt, picks)];
  return BASE_COLOURS.flatMap((colour, index) => {
    const shelf = picks.filter(({ option }) => (shelfOf(option) ?? BASE_COLOURS[0]) === colour);
    // Entries that are no city, such as the end of a list, go first so that they are never cut off.
    shelf.sort(
      (a, b) =>
        Number(!!shelfOf(a.option)) - Number(!!shelfOf(b.option)) || a.label.localeCompare(b.label, voice.language),
    );
    return shelf.length > 0
      ? [menu(controlId(mark, deed, index), `${MARKS[colour]} ${voice.words.steps.citiesOf(colour)}`, shelf)]
      : [];
  });
}

/** The move that one more answer would finish, if it is one that can cost a card. */
function finishedBy({ view }: Mover, path: Path, { move, question }: Place, option: Option): Move | null {
  const canCost = isTravel(move.verb) || question?.slot === 'card';
  const next = canCost && question?.pick === 'one' ? follow(view, [...path, String(option)]) : null;
  return next && !next.question ? next.move : null;
}

function picksFor(mover: Mover, path: Path, place: Place, { slot, options }: Question): Pick[] {
  const { words } = mover;
  return [...new Set(without(options, place.picked))].map((option) => {
    const whole = finishedBy(mover, path, place, option);
    const broken = whole && breaksSet(mover, [whole]);
    const fare = whole && slot !== 'pay' && fareText(mover, whole);
    return {
      option,
      value: encode([option]),
      label: [optionLabel(mover, slot, option), fare].filter(Boolean).join(' · '),
      note: broken ? words.steps.breaksSet(broken) : optionNote(mover, slot, option),
    };
  });
}

/** The controls for a move's next question. */
export function questionRows(mover: Mover, path: Path, place: Place, question: Question): Row[] {
  const mark = markFor(mover, place.move.verb);
  const deed: Deed = ['move', ...path];
  const prompt = promptOf(mover, place, question);
  const picks = picksFor(mover, path, place, question);
  if (question.pick === 'some')
    return [menu(controlId(mark, deed), prompt, picks, { least: question.count, most: question.count })];
  const rows = pickRows(mover, mark, deed, prompt, picks);
  if (question.pick !== 'order') return rows;
  const keep = button(
    controlId(mark, [...deed, ...without(question.options, place.picked)]),
    mover.words.buttons.keepOrder,
  );
  const again =
    place.picked.length > 0 && button(controlId(mark, ['move', place.move.verb]), mover.words.buttons.startOver);
  return [...rows, ...buttonRows(keep, again)];
}

function promptOf({ words }: Mover, { move, picked }: Place, question: Question): string {
  // These use a slot in a sense of their own.
  if (move.verb === 'flexible-aid' || move.verb === 'panic' || (move.verb === 'erect' && question.slot === 'from'))
    return words.legacy.ask[move.verb];
  if (question.pick === 'one') return move.verb === 'discard' ? words.steps.discard : words.steps.ask[question.slot];
  return question.pick === 'some' ? words.steps.pickCards(question.count) : words.steps.pickNext(picked.length + 1);
}

/** Slots whose answers need no note under them. */
const PLAIN_SLOTS: readonly Slot[] = ['card', 'colour', 'remove', 'samples', 'to'];
const MOST_BUTTONS = 3;

/** A few plain answers are buttons, which take one tap where a menu takes two. */
function answerButtons(mover: Mover, path: Path, place: Place, question: Question): Row[] | null {
  if (question.pick !== 'one' || !PLAIN_SLOTS.includes(question.slot) || question.options.length > MOST_BUTTONS)
    return null;
  const mark = markFor(mover, place.move.verb);
  const picks = picksFor(mover, path, place, question);
  return buttonRows(
    ...picks.map(({ option, label }) => button(controlId(mark, ['move', ...path, option]), label, 'primary')),
  );
}

function askNext(mover: Mover, path: Path, place: Place, question: Question): Reply {
  const { move, picked } = place;
  const who = whoIn(mover);
  const order = picked.map((option, index) => `${index + 1}\\. ${optionName(mover, who, question.slot, option)}`);
  return {
    content: lines(
      `**${moveText(mover, who, move)}**`,
      isEvent(move.verb) && `-# ${eventLine(mover, move.verb)}`,
      ...order,
      promptOf(mover, place, question),
    ),
    rows: [
      ...(answerButtons(mover, path, place, question) ?? questionRows(mover, path, place, question)),
      ...buttonRows(cancelButton(mover)),
    ],
  };
}

/** Asks once more before something that is hard to take back. `deed` then carries it out. */
export function confirm(mover: Mover, mark: Mark, deed: Deed, what: string, note: string): Reply {
  const yes = button(controlId(mark, deed), mover.words.buttons.confirm, 'primary');
  return { content: lines(`**${what}**`, note), rows: buttonRows(yes, cancelButton(mover)) };
}

/** Why to ask before playing a move: it breaks up a cure, or it spends an event that no question has led up to. */
function cautionFor(mover: Mover, move: Move, path: Path, isTyped: boolean): string | null {
  if (mover.draft) return null;
  const broken = breaksSet(mover, [move]);
  if (broken) return mover.words.steps.warnSet(broken);
  return isEvent(move.verb) && path.length === 1 && !isTyped ? eventLine(mover, move.verb) : null;
}

/** Takes a move one step on: asks its next question, asks to confirm it, or plays it. */
export function takeStep(mover: Mover, path: Path, how: 'tapped' | 'typed' | 'confirmed'): Intent {
  const [verb = '', ...rest] = path;
  needRight(mover, actorOn(mover.view, isVerb(verb) ? verb : deny('stale'), rest)[0]);
  const place = follow(mover.view, path);
  const { move, question } = place;
  if (question) return askNext(mover, path, place, question);
  const caution = how === 'confirmed' ? null : cautionFor(mover, move, path, how === 'typed');
  if (!caution) return makeMoves(mover, [move]);
  return confirm(mover, markFor(mover, move.verb), ['move!', ...path], moveText(mover, whoIn(mover), move), caution);
}

/** A choice between moves that all fit what was typed. */
export function movesMenu(mover: Mover, moves: readonly Move[]): Reply {
  const { view, words } = mover;
  const entries = moves.map((move) => ({
    value: encode(pathTo(view, move)),
    label: [moveText(mover, plainWho(mover), move), fareText(mover, move)].filter(Boolean).join(' · '),
  }));
  const menuId = controlId(markFor(mover, moves[0]?.verb), ['move']);
  return {
    content: words.steps.whichMove,
    rows: [menu(menuId, words.steps.whichMove, entries), ...buttonRows(cancelButton(mover))],
  };
}

/** Plays a typed move. What it leaves open is asked for privately. */
export function playTyped(mover: Mover, wanted: Move): Intent {
  const { view } = mover;
  needSeat(mover);
  // A move that nobody could make now is not "someone else's to make".
  const refusal = checkVerb(view, wanted.verb);
  if (refusal?.rule === 'not-held' || refusal?.rule === 'not-now') deny({ why: 'illegal', move: wanted, refusal });
  const seat = actorMeant(mover, wanted);
  needRight(mover, seat);
  const [only = wanted, ...others] = readingsOf(view, wanted, seat);
  return others.length > 0 ? movesMenu(mover, [only, ...others]) : takeStep(mover, pathTo(view, only, seat), 'typed');
}
