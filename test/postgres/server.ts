import type { TestProject } from 'vitest/node';
import { startPostgres } from '../../scripts/postgres-server.js';

export default async function setUp(project: TestProject) {
  const server = await startPostgres();
  project.provide('postgres', server.url);
  return server.stop;
}
