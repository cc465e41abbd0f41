import { command, needServerManager, showSetup } from '../src/interactions/index.js';

export const setup = command({
  name: 'setup',
  isForManagers: true,
  options: {},
  async run(context) {
    needServerManager(context);
    return showSetup(context, await context.queries.setup(context.room.guildId));
  },
});
