import { defineConfig } from 'vitest/config';

const browserTests = 'test/browser/**/*.test.ts';
/** They start the command line many times over, or wait in real time. */
const slowTests = 'test/**/*.slow.test.ts';
const postgresTests = 'test/postgres/**/*.test.ts';
/** These run on both kinds of database. */
const storageTests = ['test/store/{store,backup}.test.ts'];

export default defineConfig({
  test: {
    maxWorkers: 2,
    // Loading discord.js and Prisma afresh for every file would take longer than most of the tests.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['test/**/*.test.ts'], exclude: [slowTests, browserTests, postgresTests] },
      },
      { extends: true, test: { name: 'slow', include: [slowTests] } },
      { extends: true, test: { name: 'browser', include: [browserTests] } },
      {
        extends: true,
        test: { name: 'postgres', include: [postgresTests, ...storageTests], globalSetup: 'test/postgres/server.ts' },
      },
    ],
  },
});
