import { command } from '../src/interactions/index.js';
import { gamesPanel } from '../src/views/index.js';

export const games = command({
  name: 'games',
  worksInDm: true,
  options: {},
  run: async (context) => gamesPanel(context, context.me, await context.queries.roomsOf(context.me)),
});
