import type { Planted } from './planted.js';

export interface Launch {
  readonly token: string;
  readonly apiUrl: string;
  readonly databaseUrl: string;
  readonly clockOffset: number;
  /** Begins the id of each new game, so it must differ from one launch to the next. */
  readonly seed: string;
  /** No real pictures, and no limit on requests a second. */
  readonly isSketchy: boolean;
  readonly planted?: Planted | undefined;
}

/** Each is answered with the usage: `weigh` at once, the others when the bot is idle. */
export type Order = Readonly<{ kind: 'weigh' | 'idle' } | { kind: 'advance'; by: number }>;

/** Of all its threads, since it started. */
export interface Usage {
  readonly cpuMs: number;
  readonly peakMb: number;
}
