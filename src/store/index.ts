import { openDatabase } from './database.js';
import { ForwardedRequests } from './forwarded.js';
import { History } from './history.js';
import { Lease } from './lease.js';
import { Outbox } from './outbox.js';
import { People } from './people.js';
import { Results } from './results.js';
import { Servers } from './servers.js';
import { Setups } from './setups.js';
import { ONLY_SHARD, type Shard } from './shards.js';
import { Tables } from './tables.js';
import { Weeks } from './weeks.js';

export { backUp, restore } from './backup.js';
export { inspectDatabase } from './database.js';
export { isPostgres } from './database-url.js';
export { DatabaseError, NotSaved, Unconfirmed } from './errors.js';
export { Superseded } from './lease.js';
export type { PostRow } from './outbox.js';
export { UnreadableSave } from './saves.js';
export { ONLY_SHARD, owns, type Shard } from './shards.js';
export { type Commit, Conflict, type Place, type StoredTable } from './tables.js';
export type { WeekId } from './weeks.js';

export interface Store {
  readonly tables: Tables;
  readonly history: History;
  readonly people: People;
  readonly outbox: Outbox;
  readonly results: Results;
  readonly forwarded: ForwardedRequests;
  readonly servers: Servers;
  readonly setups: Setups;
  readonly weeks: Weeks;
  readonly lease: Lease;
  close(): Promise<void>;
}

/** Any table can be read, but the lists of what there is to do hold only the shard's own. */
export async function openStore(url: string, shard: Shard = ONLY_SHARD): Promise<Store> {
  const db = await openDatabase(url);
  const lease = new Lease(db, shard);
  return {
    tables: new Tables(db, lease),
    history: new History(db),
    people: new People(db),
    outbox: new Outbox(db, shard),
    results: new Results(db),
    forwarded: new ForwardedRequests(db, shard),
    servers: new Servers(db, shard),
    setups: new Setups(db),
    weeks: new Weeks(db, shard),
    lease,
    close: () => db.$disconnect(),
  };
}
export type { KnownPerson } from './people.js';
export { newPersonKey } from './people.js';
export { KEPT_AFTER_REMOVAL } from './servers.js';
