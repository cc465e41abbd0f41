import { deny } from '../denial.js';
import type { PersonKey } from '../person.js';
import type { MatchState } from '../play/match.js';
import { weekEnd } from './week.js';

/** Whether a game is of a deal that others can still play for a place: a deal of the week, until its week ends. */
export const isSealed = ({ setup: { week } }: MatchState, now: number): boolean =>
  week !== undefined && now < weekEnd(week);

/**
 * The gate before whatever gives a deal away: its seed, export, history, retry and review. Name a `reader` only for what
 * shows no more than the game's own players have seen, and cannot be passed on to be played.
 */
export function needUnsealed(match: MatchState, now: number, reader?: PersonKey): void {
  const isOwn = match.seats.some(({ person, lastHolder }) => reader && (person ?? lastHolder) === reader);
  if (isSealed(match, now) && !isOwn) deny('sealed');
}
