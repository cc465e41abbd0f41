import {
  type Board,
  type EventCard,
  eventsIn,
  isCuredAnyTime,
  isEvent,
  isGranted,
  LEGACY_VERBS,
  structuresInGame,
  type Verb,
} from '../../engine/index.js';

// A campaign keeps things sealed, so typed names are matched only against what is on the table.

export const eventsInGame = (board: Board): EventCard[] => [
  ...eventsIn(board.edition),
  ...Object.values(board.unfundedEvents),
];

export function isInGame(board: Board, verb: Verb): boolean {
  if (!LEGACY_VERBS.includes(verb)) return true;
  if (isEvent(verb)) return eventsInGame(board).includes(verb);
  if (verb === 'erect') return structuresInGame(board).length > 0;
  if (verb === 'treat-nearby') return board.players.some((player) => isGranted(player, verb));
  if (verb === 'quick-cure') return board.colours.some((colour) => isCuredAnyTime(board, colour));
  return board.edition === 'legacy';
}
