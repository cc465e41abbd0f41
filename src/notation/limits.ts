import { InvalidGame } from './invalid-game.js';
import type { Inspector } from './json.js';

export const MAX_FILE_BYTES = 20 * 1024 * 1024;
const MAX_GAMES = 10_000;
const MAX_MOVES = 10_000;
const MAX_MOVE_LENGTH = 1000;
const MAX_DEPTH = 32;
/** Every text, number, list and object counts. It bounds the faults that the schema collects for one game. */
const MAX_GAME_VALUES = 20_000;
const MAX_FILE_VALUES = 2_000_000;

const past = (limit: number, what: string): string => `is past the limit of ${limit.toLocaleString('en')} ${what}`;

/** For one file. It throws at the first value past a limit, since 20 MB of JSON can take gigabytes once it is built. */
export function withinLimits(): Inspector {
  let [inFile, inGame] = [0, 0];
  return (value, path) => {
    const game = typeof path[0] === 'number' ? path[0] + 1 : null;
    const [key, index] = game ? path.slice(1) : path;
    const refuse = (at: string, fault: string): never => {
      throw new InvalidGame([game && `game ${game}`, at].filter(Boolean).join(': '), fault);
    };
    inFile += 1;
    inGame = key === undefined ? 1 : inGame + 1;
    if (game && game > MAX_GAMES) refuse('', past(MAX_GAMES, 'games in a file'));
    if (path.length > MAX_DEPTH) refuse('', `the nesting ${past(MAX_DEPTH, 'levels')}`);
    if (key === 'moves' && typeof index === 'number') {
      if (index >= MAX_MOVES) refuse('moves', past(MAX_MOVES, 'moves in a game'));
      if (typeof value === 'string' && value.length > MAX_MOVE_LENGTH) {
        refuse(`moves[${index}]`, past(MAX_MOVE_LENGTH, 'characters in a move'));
      }
    }
    if (inGame > MAX_GAME_VALUES) refuse('', `it ${past(MAX_GAME_VALUES, 'values in a game')}`);
    if (inFile > MAX_FILE_VALUES) refuse('', `it ${past(MAX_FILE_VALUES, 'values in a file')}`);
  };
}
