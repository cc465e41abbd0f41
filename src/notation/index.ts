export { type GameRecord, MAX_FILE_BYTES, readGame, readGames, writeGame } from './game-file.js';
export { InvalidGame } from './invalid-game.js';
export { formatMove, type Misspelling, parseMove } from './moves.js';
export { type Line, replay } from './replay.js';
export { writePosition } from './write-position.js';
