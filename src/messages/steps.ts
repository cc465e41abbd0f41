import {
  actorOf,
  answer,
  BASE_COLOURS,
  choices,
  isEvent,
  isVerb,
  type Move,
  type Option,
  type Question,
} from '../engine/index.js';
import { deny } from '../table/index.js';
import { controlId, type Deed, encode, type Mark } from './control.js';
import { breaksSet, moveText, optionLabel, optionName, optionNote, shelfOf } from './labels.js';
import { type Intent, type Mover, makeMoves, markFor, needRight } from './mover.js';
import { follow, type Path, type Place, pathTo, without } from './paths.js';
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

function picksFor(mover: Mover, { move, picked }: Place, question: Question): Pick[] {
  const { view, words } = mover;
  return [...new Set(without(question.options, picked))].map((option) => {
    const whole = question.pick === 'one' ? answer(move, question, option) : null;
    const spendsCard = question.slot === 'card' || question.slot === 'pay';
    const broken = whole && spendsCard && !choices(view, actorOf(view, move.verb), whole) && breaksSet(mover, [whole]);
    const note = broken ? words.steps.breaksSet(broken) : optionNote(mover, question.slot, option);
    return { option, value: encode([option]), label: optionLabel(mover, question.slot, option), note };
  });
}

/** The controls for a move's next question. */
export function questionRows(mover: Mover, path: Path, place: Place, question: Question): Row[] {
  const mark = markFor(mover, place.move.verb);
  const deed: Deed = ['move', ...path];
  const prompt = promptOf(mover, place, question);
  const picks = picksFor(mover, place, question);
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
  if (question.pick === 'one') return move.verb === 'discard' ? words.steps.discard : words.steps.ask[question.slot];
  return question.pick === 'some' ? words.steps.pickCards(question.count) : words.steps.pickNext(picked.length + 1);
}

function askNext(mover: Mover, path: Path, place: Place, question: Question): Reply {
  const { move, picked } = place;
  const who = whoIn(mover);
  const order = picked.map((option, index) => `${index + 1}\\. ${optionName(mover, who, question.slot, option)}`);
  return {
    content: lines(
      `**${moveText(mover, who, move)}**`,
      isEvent(move.verb) && `-# ${mover.words.eventLines[move.verb]}`,
      ...order,
      promptOf(mover, place, question),
    ),
    rows: [...questionRows(mover, path, place, question), ...buttonRows(cancelButton(mover))],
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
  return isEvent(move.verb) && path.length === 1 && !isTyped ? mover.words.eventLines[move.verb] : null;
}

/** Takes a move one step on: asks its next question, asks to confirm it, or plays it. */
export function takeStep(mover: Mover, path: Path, how: 'tapped' | 'typed' | 'confirmed'): Intent {
  const [verb = ''] = path;
  needRight(mover, actorOf(mover.view, isVerb(verb) ? verb : deny('stale')));
  const place = follow(mover.view, path);
  const { move, question } = place;
  if (question) return askNext(mover, path, place, question);
  const caution = how === 'confirmed' ? null : cautionFor(mover, move, path, how === 'typed');
  if (!caution) return makeMoves(mover, [move]);
  return confirm(mover, markFor(mover, move.verb), ['move!', ...path], moveText(mover, whoIn(mover), move), caution);
}

/** A choice between whole moves of different kinds. */
export function movesMenu(mover: Mover, moves: readonly Move[]): Reply {
  const entries = moves.map((move) => ({
    value: encode(pathTo(mover.view, move)),
    label: moveText(mover, plainWho(mover), move),
  }));
  const prompt = mover.words.steps.ask.card;
  return {
    content: prompt,
    rows: [menu(controlId(markFor(mover), ['move']), prompt, entries), ...buttonRows(cancelButton(mover))],
  };
}
