import { startPostgres } from './postgres-server.js';
import { writeMigration } from './schema-diff.js';

const name = process.argv
  .slice(2)
  .join(' ')
  .toLowerCase()
  .match(/[a-z\d]+/g)
  ?.join('_');
if (name) {
  const server = await startPostgres();
  try {
    for (const postgresUrl of [undefined, await server.createDatabase()]) {
      const path = await writeMigration('prisma', name, postgresUrl);
      console.log(path ? `Wrote ${path}. Read it before you commit: a rename shows as a drop.` : 'Nothing is missing.');
    }
  } finally {
    await server.stop();
  }
} else {
  console.error('Name the migration: npm run db:migration -- add_reminders');
  process.exitCode = 1;
}
