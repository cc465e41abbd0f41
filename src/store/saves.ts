import type { FinishedTurn, OpenTable, SystemRequest, Table } from '../table/index.js';
import { UPGRADES } from './upgrades/index.js';

/** Everything that is stored as JSON. */
interface Saves {
  readonly table: Table;
  /** A table as one of its games ended. */
  readonly game: OpenTable;
  readonly turn: FinishedTurn;
  readonly request: SystemRequest;
}

export const SAVE_VERSION = UPGRADES.length + 1;

/** Enough to tell a save from other JSON. */
const KEYS: { readonly [K in keyof Saves]: readonly (keyof Saves[K])[] } = {
  table: ['settings', 'current'],
  game: ['settings', 'current'],
  turn: ['entries', 'view'],
  request: ['kind'],
};

/** A save that this build cannot use. It stops only its own table, and is never overwritten. */
export class UnreadableSave extends Error {
  constructor(readonly problem: 'newer' | 'damaged') {
    super(problem === 'newer' ? 'The save was written by a newer version' : 'The save is damaged');
  }
}

/** Reads a save of any earlier version as one of today's. Its row changes only when it is next written. */
export function readSave<K extends keyof Saves>(kind: K, version: number, text: string): Saves[K] {
  if (version > SAVE_VERSION) throw new UnreadableSave('newer');
  try {
    const save: Saves[K] = UPGRADES.slice(version - 1).reduce(
      (old, upgrade) => upgrade[kind](old as never),
      JSON.parse(text),
    );
    if (KEYS[kind].every((key) => save[key] !== undefined)) return save;
  } catch {
    // The parser's message quotes the save, which holds the seed.
  }
  throw new UnreadableSave('damaged');
}
