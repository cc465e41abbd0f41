import type { ServerSetup } from '../table/index.js';
import type { Host } from './host.js';

// What is changed about a server as a whole.

export const setUp = (host: Host, guildId: string, change: Partial<ServerSetup>): Promise<ServerSetup> =>
  host.store.setups.change(guildId, change);

/** Null if the role may be pinged now, which is then counted. Otherwise the time from which it may. */
export const takeRolePing = (host: Host, guildId: string): Promise<number | null> =>
  host.store.setups.takeRolePing(guildId, host.clock.now());
