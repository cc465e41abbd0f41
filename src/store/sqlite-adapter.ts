import { PrismaLibSql } from '@prisma/adapter-libsql';
import { errorCode } from './errors.js';

type Client = ReturnType<PrismaLibSql['createClient']>;
type Transaction = Awaited<ReturnType<Client['transaction']>>;
type Statement = Parameters<Transaction['execute']>[0];
type Result = Awaited<ReturnType<Transaction['execute']>>;

/** The part of a transaction that Prisma's adapter uses. */
type Session = Pick<Transaction, 'execute' | 'commit' | 'rollback'>;

/**
 * Prisma's libSQL adapter on one connection. The stock one opens a connection for each transaction and leaves closing it
 * to the garbage collector, which runs out of files under load. It holds a mutex for the whole of a transaction, so no
 * other query can slip into one on the shared connection.
 */
export class SqliteAdapter extends PrismaLibSql {
  constructor(path: string, lockWaitMs = 5000) {
    super({ url: `file:${encodeURIComponent(path)}`, timeout: lockWaitMs });
  }

  override createClient(config: Parameters<PrismaLibSql['createClient']>[0]): Client {
    const client = super.createClient(config);
    const execute = client.execute.bind(client);
    client.execute = async (statement: Statement): Promise<Result> => {
      try {
        return await execute(statement);
      } catch (error) {
        // The driver leaves a statement that met a lock running. Later writes on its connection would be
        // acknowledged and never committed.
        if (errorCode(error) === 'SQLITE_BUSY') await client.reconnect();
        throw error;
      }
    };
    client.transaction = async (): Promise<Transaction> => (await begin(client)) as Transaction;
    return client;
  }
}

async function begin(client: Client): Promise<Session> {
  // A deferred transaction that reads first fails at its first write if another process wrote in between.
  await client.execute('BEGIN IMMEDIATE');
  let open = true;

  const rollback = async (): Promise<void> => {
    if (!open) return;
    open = false;
    await client.execute('ROLLBACK');
  };

  const execute = async (statement: Statement): Promise<Result> => {
    if (!open) throw new Error('The transaction has been rolled back.');
    try {
      return await client.execute(statement);
    } catch (error) {
      // On some errors, such as a full disk, SQLite rolls back by itself, and what follows would be committed piecemeal.
      // BEGIN succeeds only if that has happened.
      if (await succeeds(client.execute('BEGIN'))) await rollback();
      throw error;
    }
  };

  const commit = async (): Promise<void> => {
    try {
      await execute('COMMIT');
      open = false;
    } finally {
      await rollback();
    }
  };

  return { execute, commit, rollback };
}

function succeeds(attempt: Promise<unknown>): Promise<boolean> {
  return attempt.then(
    () => true,
    () => false,
  );
}
