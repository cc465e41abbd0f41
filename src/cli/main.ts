#!/usr/bin/env node
import { createRequire } from 'node:module';
import { HOW_TO_GET_A_TOKEN, loadEnvironment } from '../app/environment.js';
import { keepMemorySmall } from '../app/memory.js';
import { Failure } from '../host/failure.js';
import { DatabaseError } from '../store/errors.js';
import { readFlags } from './flags.js';

const USAGE = `Usage: pandemic-bot [COMMAND]

  start                                  Run the bot on Discord
  playground [--port N] [--data FOLDER]  Try the bot in a local chat page, with no Discord
  replay FILE [--json] [--image OUT]     Play a game file, and tell or draw the result
  simulate --players N --epidemics N --games N --seed TEXT [--edition E] [--budget N] [--out FILE]
                                         Let the bot teammate play alone
  doctor                                 Check the token, the database and the fonts
  backup [FILE]                          Copy the database to a new file, also while the bot runs
  restore FILE                           Load a backup into the empty database at DATABASE_URL

With no command it starts the bot, or the playground if DISCORD_TOKEN is not set.
Settings come from the environment or from .env: see .env.example.`;

type Subcommand = (args: string[]) => Promise<number>;

// Each is loaded when it is run, so that `replay` starts without discord.js and Prisma.
const SUBCOMMANDS: Readonly<Record<string, Subcommand>> = {
  async start(args) {
    readFlags(args, {});
    keepMemorySmall();
    return (await import('./start.js')).start(loadEnvironment(process.cwd(), process.env));
  },
  async doctor(args) {
    readFlags(args, {});
    return (await import('./doctor.js')).doctor(loadEnvironment(process.cwd(), process.env));
  },
  backup: async (args) => (await import('./backup.js')).backup(args),
  restore: async (args) => (await import('./backup.js')).restore(args),
  playground: async (args) => (await import('./playground.js')).playground(args),
  replay: async (args) => (await import('./replay.js')).replay(args),
  simulate: async (args) => (await import('./simulate.js')).simulate(args),
};

async function defaultCommand(): Promise<string> {
  if (loadEnvironment(process.cwd(), process.env).token) return 'start';
  console.log(
    `DISCORD_TOKEN is not set, so this starts the playground instead.\nTo play on Discord: ${HOW_TO_GET_A_TOKEN}`,
  );
  return 'playground';
}

async function main([first, ...args]: string[]): Promise<number> {
  if (first === 'help' || [first, ...args].some((word) => word === '--help' || word === '-h')) {
    console.log(USAGE);
    return 0;
  }
  if (first === '--version') {
    console.log(createRequire(import.meta.url)('#package').version);
    return 0;
  }
  const name = first ?? (await defaultCommand());
  const subcommand = Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : undefined;
  if (!subcommand) throw new Failure(`"${name}" is not a command. See pandemic-bot --help.`, 2);
  return subcommand(args);
}

// A reader such as `head` may stop listening early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Failure || error instanceof DatabaseError)) throw error;
  console.error(error.message);
  process.exitCode = error instanceof Failure ? error.exitCode : 1;
}
