import { StandIn } from '../../src/playground/index.js';
import { memoryDiscord } from './memory-discord.js';
import { memoryStore } from './memory-store.js';
import { type Options, openTable as openOn, type Stack } from './table.js';

export { labelsOf, type Options, START, sketcher, type TestTable } from './table.js';

/** Commands and diseases stay as views write them. What Discord is sent in their place is tested in test/discord. */
const AS_WRITTEN = { load: async () => {}, noteCommands() {}, apply: (reply) => reply };

export function memoryStack(): Stack {
  const store = memoryStore();
  return {
    databaseUrl: '',
    get folder() {
      throw new Error('A table in memory has no files. Use support/table.ts.');
    },
    startDiscord: StandIn.inProcess,
    partsFor: (discord) => ({ store, markup: AS_WRITTEN, ...memoryDiscord(discord) }),
    close() {},
  };
}

/**
 * The table of `table.ts` with no discord.js client, sockets or database, for tests of wording and table logic. The bot is
 * the real one, and the stand-in still refuses what Discord would. What is saved outlasts a restart.
 */
export const openTable = (options: Options = {}) => openOn(options, memoryStack());
