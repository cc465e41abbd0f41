import { isOffered } from '../advisor/index.js';
import { actorOf, answer, choices, type Move, type Option, type Slot, seatsOf } from '../engine/index.js';
import { namesFor, optionLabel, optionNote } from '../messages/index.js';
import { mayMoveFor } from '../table/index.js';
import { suggestNames } from '../text/index.js';
import type { CommandOption, Suggestion } from './command.js';
import { type Game, runningGame } from './desk.js';

/** The options that fit what is typed so far, as autocomplete shows them. */
export function suggestionsOf(game: Game, slot: Slot, options: readonly Option[], typed: string): Suggestion[] {
  const offered = options.flatMap((option) => namesFor(game, slot).filter(({ value }) => value === option));
  return suggestNames(typed, offered).map((option) => ({
    name: [optionLabel(game, slot, option), optionNote(game, slot, option)].filter(Boolean).join(' · '),
    value: String(typeof option === 'number' ? option + 1 : option),
  }));
}

/** The legal answers for one detail of a move, given those that are known. Only for someone who may make that move. */
export function legalOptions({ view, match, me }: Game, known: Move, slots: readonly Slot[]): Option[] {
  const seat = actorOf(view, known.verb);
  if (!isOffered(view, known.verb) || !mayMoveFor(match, me, seat)) return [];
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
export const detailOption = (slot: Slot, ...verbs: Move['verb'][]): CommandOption => ({
  type: 'text',
  suggest(desk, typed) {
    const game = runningGame(desk);
    return suggestionsOf(
      game,
      slot,
      verbs.flatMap((verb) => legalOptions(game, { verb }, [slot])),
      typed,
    );
  },
});

export const seatOption: CommandOption = {
  type: 'text',
  suggest: (desk, typed) => suggestionsOf(runningGame(desk), 'pawn', seatsOf(runningGame(desk).view), typed),
};
