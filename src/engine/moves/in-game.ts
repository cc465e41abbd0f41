import { EVENT_IDS, type EventCard, eventsIn } from '../editions/registry.js';
import { isEvent } from '../state/cards.js';
import type { Board } from '../state/game.js';
import type { Verb } from './move.js';
import { isInEdition, RULES } from './verbs.js';

export const eventsInGame = (board: Board): EventCard[] => [
  ...eventsIn(board.edition),
  ...Object.values(board.unfundedEvents),
];

/** Whether a move may be spoken of. A campaign keeps things sealed, so its moves count only once they are on the table. */
export function isInGame(board: Board, verb: Verb): boolean {
  if (isEvent(verb)) return [...EVENT_IDS, ...eventsInGame(board)].includes(verb);
  return isInEdition(board.edition, verb) && (RULES[verb].isInGame?.(board) ?? true);
}
