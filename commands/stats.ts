import { command } from '../src/interactions/index.js';
import { statsOf } from '../src/table/index.js';
import { statsPanel } from '../src/views/index.js';

const LEADERS = 10;

export const stats = command({
  name: 'stats',
  options: { player: { type: 'user' } },
  async run(context, input) {
    const { queries } = context;
    const { guildId } = context.room;
    const { userId, name } = input.user('player') ?? context.member;
    return statsPanel(
      context,
      name,
      statsOf(await queries.results(guildId, userId)),
      await queries.serverStats(guildId, LEADERS, context.room.world.now),
    );
  },
});
