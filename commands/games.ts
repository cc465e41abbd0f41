import { command } from '../src/desk/index.js';
import { gamesPanel } from '../src/messages/index.js';

export const games = command({
  name: 'games',
  worksInDm: true,
  options: {},
  async run(desk) {
    const { host, me } = desk;
    // One table that cannot be read must not hide the others.
    const found = await Promise.allSettled(
      (await host.store.tables.openFor(me)).map((channelId) => host.rooms.find(channelId)),
    );
    return gamesPanel(
      desk,
      me,
      found.flatMap((room) => (room.status === 'fulfilled' && room.value) || []),
    );
  },
});
