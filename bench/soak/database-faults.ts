import pg from 'pg';
import { pick } from '../../test/support/random-player.js';
import type { Rig } from '../rig/rig.js';
import type { Scene } from './faults.js';

const WRITTEN = [
  ...[['Table'], ['Post'], ['Turn'], ['Name'], ['Game', 'Result'], ['Week', 'Attempt', 'Entrant']],
  ['Table', 'Post', 'Turn', 'Name', 'Person'],
];

/** One at a time, so that on PostgreSQL they hold no lock while they wait for another. */
async function run(rig: Rig, statements: readonly string[]): Promise<void> {
  if (!rig.isPostgres) return void rig.withDatabase((db) => db.exec(statements.join(';')));
  const client = new pg.Client({ connectionString: rig.databaseUrl, application_name: 'soak' });
  await client.connect();
  try {
    for (const statement of statements) await client.query(statement);
  } finally {
    await client.end();
  }
}

let triggers = 0;

export function failWrites({ rig, dice, meanwhile, later }: Scene): void {
  const targets = pick(dice, WRITTEN).flatMap((table) =>
    ['INSERT', 'UPDATE', 'DELETE'].map((kind) => ({ name: `fault${++triggers}`, kind, on: `ON "${table}"` })),
  );
  // A function for each fault, since two may strike at once.
  const fail = `fault${triggers}()`;
  const define = `CREATE FUNCTION ${fail} RETURNS trigger AS $$ BEGIN RAISE 'fault'; END $$ LANGUAGE plpgsql`;
  const body = rig.isPostgres ? `FOR EACH ROW EXECUTE FUNCTION ${fail}` : `BEGIN SELECT RAISE(ABORT, 'fault'); END`;
  const creates = targets.map(({ name, kind, on }) => `CREATE TRIGGER ${name} BEFORE ${kind} ${on} ${body}`);
  const drops = targets.map(({ name, on }) => `DROP TRIGGER ${name} ${rig.isPostgres ? on : ''}`);
  meanwhile(() => run(rig, rig.isPostgres ? [define, ...creates] : creates));
  later(() => run(rig, drops));
}

/** As when PostgreSQL restarts. */
export function cutConnections({ rig, meanwhile }: Scene): void {
  const bots = `datname = current_database() AND backend_type = 'client backend' AND application_name <> 'soak'`;
  meanwhile(() => run(rig, [`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE ${bots}`]));
}
