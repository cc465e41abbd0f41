export { type GameRecord, readGame, readGames, writeGame } from './game-file.js';
export { InvalidGame } from './invalid-game.js';
export { parseJson } from './json.js';
export { changesSchema, MOST_OPENING_CHANGES, objectiveSchema, twistSchema } from './legacy-schema.js';
export { MAX_FILE_BYTES } from './limits.js';
export { formatMove, type Misspelling, parseMove } from './moves.js';
export { type ReplayedMove, replay } from './replay.js';
export { count as countSchema, firstFault, id as idSchema } from './shapes.js';
export { writePosition } from './write-position.js';
