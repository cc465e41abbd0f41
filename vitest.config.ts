import { defineConfig } from 'vitest/config';

const browserTests = 'test/browser/**/*.test.ts';
/** They play whole games or many random ones, start processes, or wait in real time. */
const slowTests = 'test/**/*.slow.test.ts';
const postgresTests = 'test/postgres/**/*.test.ts';
/** These run on both kinds of database. */
const storageTests = ['test/store/{store,backup,saves}.test.ts'];

const shared = {
  // Loading discord.js and Prisma afresh for every file would take longer than most of the tests.
  isolate: false,
  testTimeout: 120_000,
  hookTimeout: 60_000,
  // Otherwise a run of one file spends most of its time compiling the bot.
  experimental: { fsModuleCache: true },
};

export default defineConfig({
  test: {
    // Not inherited by the projects, where it would outrank --maxWorkers.
    maxWorkers: 2,
    projects: [
      { name: 'node', include: ['test/**/*.test.ts'], exclude: [slowTests, browserTests, postgresTests] },
      { name: 'slow', include: [slowTests], testTimeout: 300_000 },
      { name: 'browser', include: [browserTests] },
      {
        name: 'postgres',
        include: [postgresTests, ...storageTests],
        globalSetup: 'test/postgres/server.ts',
        testTimeout: 300_000,
      },
    ].map((project) => ({ test: { ...shared, ...project } })),
  },
});
