// Fails if the SQLite migrations do not lead to the schema; test:postgres checks the others.
// An argument names another folder than prisma.
import { missingSql } from './schema-diff.js';

const sql = await missingSql(process.argv[2] ?? 'prisma');
if (sql === null) {
  console.log('The migrations match the schema.');
} else {
  console.error(`The migrations lack this part of the schema. Run: npm run db:migration -- NAME\n\n${sql}`);
  process.exitCode = 1;
}
