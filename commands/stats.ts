import { command } from '../src/desk/index.js';
import { statsPanel } from '../src/messages/index.js';
import { statsOf } from '../src/table/index.js';

const LEADERS = 10;

export const stats = command({
  name: 'stats',
  options: { player: { type: 'user' } },
  async run(desk, input) {
    const { people, results } = desk.host.store;
    const { guildId } = desk.room;
    const { userId, name } = input.user('player') ?? desk.member;
    const known = await people.find(userId);
    return statsPanel(
      desk,
      name,
      statsOf(known ? await results.of(guildId, known.key) : []),
      await results.leaders(guildId, LEADERS),
    );
  },
});
