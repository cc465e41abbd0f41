import { openDatabase } from './database.js';
import { History } from './history.js';
import { Outbox } from './outbox.js';
import { People } from './people.js';
import { Results } from './results.js';
import { Tables } from './tables.js';
import { Uptime } from './uptime.js';

export { DatabaseError } from './errors.js';
export type { PostRow } from './outbox.js';
export { UnreadableSave } from './saves.js';
export { type Commit, Conflict, type Place, type StoredTable } from './tables.js';

export interface Store {
  readonly tables: Tables;
  readonly history: History;
  readonly people: People;
  readonly outbox: Outbox;
  readonly results: Results;
  readonly uptime: Uptime;
  close(): Promise<void>;
}

export async function openStore(url: string): Promise<Store> {
  const db = await openDatabase(url);
  return {
    tables: new Tables(db),
    history: new History(db),
    people: new People(db),
    outbox: new Outbox(db),
    results: new Results(db),
    uptime: new Uptime(db),
    close: () => db.$disconnect(),
  };
}
