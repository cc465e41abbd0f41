import { command, showGames } from '../src/interactions/index.js';

export const games = command({ name: 'games', worksInDm: true, options: {}, run: showGames });
