import { writeMigration } from './schema-diff.js';

const name = process.argv
  .slice(2)
  .join(' ')
  .toLowerCase()
  .match(/[a-z\d]+/g)
  ?.join('_');
if (name) {
  const path = await writeMigration('prisma/sqlite', name);
  console.log(
    path ? `Wrote ${path}. Read it before you commit: a rename shows as a drop.` : 'The schema is unchanged.',
  );
} else {
  console.error('Name the migration: npm run db:migration -- add_reminders');
  process.exitCode = 1;
}
