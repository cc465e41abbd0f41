import { toVersion2 } from './version-2.js';

/** Each kind of save, from the version before. An upgrade uses no code of the game, which moves on without it. */
type Upgrade = Readonly<Record<'table' | 'game' | 'turn' | 'request', (save: never) => object>>;

/** The first leads from version 1 to 2. A released one is never changed. */
export const UPGRADES: readonly Upgrade[] = [toVersion2];
