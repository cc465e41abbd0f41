import { isOffered } from '../../advisor/index.js';
import { answer, choices, DONE, type Move, type Option, type Slot, seatsOf, type Verb } from '../../engine/index.js';
import { mayMoveFor } from '../../table/index.js';
import { exactly, findName, type Named, suggestNames, VERB_NAMES } from '../../text/index.js';
import { optionLabel, optionName, optionNote, plainWho, without } from '../../views/index.js';
import type { CommandOption, Suggestion } from '../command.js';
import { type GameContext, runningGame } from '../context.js';
import { actorMeant } from '../moves/mover.js';
import { placeWhileTyping } from '../moves/paths.js';
import { NOTE_MARK, namesFor, resolve } from './names.js';

/** Discord takes no longer value. */
export const LONGEST_SUGGESTION = 100;

/** Whether this person can make a move of that kind now. */
export const canMake = (game: GameContext, verb: Verb): boolean =>
  !game.match.clock.pause && isOffered(game.view, verb) && mayMoveFor(game.match, game.me, actorMeant(game, { verb }));

/** People count seats from 1. */
const asTyped = (slot: Slot, option: Option): string =>
  String(typeof option === 'number' && slot !== 'samples' ? option + 1 : option);

function fitting(game: GameContext, slot: Slot, options: readonly Option[], typed: string): Option[] {
  const known = namesFor(game, slot);
  const namesOf = (option: Option): Named<Option> =>
    known.find(({ value }) => value === option) ?? {
      value: option,
      names: [String(option), optionName(game, plainWho(game), slot, option)],
    };
  return suggestNames(typed, options.map(namesOf));
}

/** The options that fit what is typed so far, as autocomplete shows them. */
export const suggestionsOf = (game: GameContext, slot: Slot, options: readonly Option[], typed: string): Suggestion[] =>
  fitting(game, slot, options, typed).map((option) => ({
    name: [optionLabel(game, slot, option), optionNote(game, slot, option)].filter(Boolean).join(' · '),
    value: asTyped(slot, option),
  }));

const verbNames = (verbs: readonly Verb[]): Named<Verb>[] => VERB_NAMES.filter(({ value }) => verbs.includes(value));

/** No move has a longer name. */
const MOST_WORDS = 4;

/** The move that a text names, and whatever was typed on after its name, as in "airlift me to Paris". */
export function readVerb(game: GameContext, typed: string, verbs: readonly Verb[]): { verb: Verb; rest: string } {
  const names = verbNames(verbs);
  const ends = [
    typed.length,
    ...[...typed.matchAll(/[\s,:]+/g)]
      .slice(0, MOST_WORDS)
      .map(({ index }) => index)
      .reverse(),
  ];
  // A whole name comes first, or the seat in "airlift 2" would pass for a slip.
  const found =
    ends.find((at) => exactly(typed.slice(0, at), names).length > 0) ??
    ends.find((at) => 'value' in findName(typed.slice(0, at), names));
  const end = typed.includes(NOTE_MARK) ? undefined : found;
  const verb = resolve(game, typed.slice(0, end), names, (each) => game.words.verbs[each]);
  return { verb, rest: typed.slice(end ?? typed.length).replace(/^[\s,:]+/, '') };
}

export const suggestVerbs = ({ words }: GameContext, verbs: readonly Verb[], typed: string): Suggestion[] =>
  suggestNames(typed, verbNames(verbs)).map((value) => ({ value, name: words.verbs[value] }));

/** Completes a list of details one name at a time. Each suggestion is the whole list so far. */
export function suggestDetails(game: GameContext, read: (details: string) => Move, text: string): Suggestion[] {
  const done = text.split(',').map((piece) => piece.trim());
  const typing = done.pop() ?? '';
  const move = read(done.join(','));
  if (!canMake(game, move.verb)) return [];
  const { question, picked } = placeWhileTyping(game.view, move, actorMeant(game, move));
  if (!question) return [];
  const { slot } = question;
  const options = without(question.options, [...picked, DONE]);
  return fitting(game, slot, options, typing)
    .map((option) => ({
      name: [...done, optionLabel(game, slot, option)].join(', '),
      value: [...done, asTyped(slot, option)].join(', '),
    }))
    .filter(({ value }) => value.length <= LONGEST_SUGGESTION);
}

/** The legal answers for one detail of a move, given those that are known. Only for someone who may make that move. */
export function legalOptions(game: GameContext, known: Move, slots: readonly Slot[]): Option[] {
  const { view } = game;
  const seat = actorMeant(game, known);
  if (!canMake(game, known.verb)) return [];
  const search = (move: Move): readonly Option[] => {
    const question = choices(view, seat, move);
    if (!question || slots.includes(question.slot)) return question?.options ?? [];
    const given = question.options.filter((option) => option === known[question.slot]);
    return question.pick === 'one'
      ? (given.length > 0 ? given : question.options).flatMap((option) => search(answer(move, question, option)))
      : [];
  };
  return [...new Set(search({ verb: known.verb }))];
}

/** An option that autocompletes one detail of some kinds of move. */
export const detailOption = (slot: Slot, ...verbs: Verb[]): CommandOption => ({
  type: 'text',
  suggest(context, typed) {
    const game = runningGame(context);
    return suggestionsOf(
      game,
      slot,
      [...new Set(verbs.flatMap((verb) => legalOptions(game, { verb }, [slot])))],
      typed,
    );
  },
});

export const seatOption: CommandOption = {
  type: 'text',
  suggest: (context, typed) => suggestionsOf(runningGame(context), 'pawn', seatsOf(runningGame(context).view), typed),
};
