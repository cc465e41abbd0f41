import { Command } from '@commander-js/extra-typings';
import { BAD_USAGE } from '../src/cli/flags.js';

/** The command line of a script or a benchmark. A wrong one ends it with the bot's own status for that. */
export const command = (name: string): Command =>
  new Command(name).exitOverride(({ exitCode }) => process.exit(exitCode && BAD_USAGE));
