import { isRioting } from '../legacy/panic.js';
import type { Move, Seat, Verb } from '../moves/move.js';
import { oneOf, type Question } from '../moves/question.js';
import type { Refusal } from '../moves/refusal.js';
import type { City } from './cities.js';
import { type Board, type Draft, MAX_STATIONS } from './game.js';

export const hasStation = (board: Board, city: City): boolean => board.stations.includes(city);

export const canTakeStation = (board: Board, city: City): boolean =>
  !hasStation(board, city) && !isRioting(board, city);

const allStand = (board: Board): boolean => board.stations.length >= MAX_STATIONS;

export const askStationToMove = (board: Board, move: Move): Question | null =>
  allStand(board) && !move.from ? oneOf('from', board.stations) : null;

export function checkStation(board: Board, verb: Verb, city: City, from: City | undefined): Refusal | null {
  if (hasStation(board, city)) return { rule: 'station-stands', city };
  if (isRioting(board, city)) return { rule: 'rioting', verb, city };
  if (!from) return allStand(board) ? { rule: 'station-must-move' } : null;
  if (!allStand(board)) return { rule: 'stations-left' };
  return hasStation(board, from) ? null : { rule: 'no-station', city: from };
}

export function placeStation(draft: Draft, seat: Seat, city: City, from: City | undefined): void {
  draft.stations = [...draft.stations.filter((station) => station !== from), city];
  draft.facts.push({ kind: 'built', seat, city, from: from ?? null });
}
