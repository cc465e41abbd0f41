#!/usr/bin/env node
import { Failure } from '../host/failure.js';
import { DatabaseError } from '../store/errors.js';
import { run } from './program.js';

// A reader such as `head` may stop listening early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Failure || error instanceof DatabaseError)) throw error;
  console.error(error.message);
  process.exitCode = error instanceof Failure ? error.exitCode : 1;
}
