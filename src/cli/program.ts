import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Command, CommanderError, Option } from '@commander-js/extra-typings';
import { DEFAULT_BUDGET } from '../advisor/bot/index.js';
import { keepMemorySmall } from '../app/memory.js';
import { HOW_TO_GET_A_TOKEN, loadSettings } from '../app/settings.js';
import { MAX_EPIDEMICS, MAX_PLAYERS, MIN_EPIDEMICS, MIN_PLAYERS, ONE_OFF_EDITIONS } from '../engine/index.js';
import { Failure } from '../host/failure.js';
import { BAD_USAGE, channelId, text, wholeNumber } from './flags.js';

/** So that the file of games stays under the size that `replay` reads. */
const MAX_SIMULATED_GAMES = 4000;
const MAX_BUDGET = 100_000_000;
const MAX_THREADS = 64;
const THREADS = Math.min(MAX_THREADS, availableParallelism());

const FOOTER = `With no command it starts the bot, or the playground if DISCORD_TOKEN is not set.
Settings come from the environment or from .env: see .env.example.`;

/** Each subcommand is loaded when it is run, so that `replay` starts without discord.js and Prisma. */
function createProgram(setStatus: (status: number) => void): Command {
  const program = new Command('pandemic-bot')
    .version(createRequire(import.meta.url)('#package').version, '--version')
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => {} });

  program
    .command('start')
    .description('Run the bot on Discord')
    .action(async () => {
      keepMemorySmall();
      setStatus(await (await import('./start.js')).start(await loadSettings()));
    });

  program
    .command('playground')
    .description('Try the bot in a local chat page, with no Discord')
    .option('--port <n>', "the page's port; 0 takes a free one", wholeNumber(0, 65_535), 0)
    .option('--data <folder>', 'where its chat and games are kept', text, join('data', 'playground'))
    .action(async (flags) => (await import('./playground.js')).playground(flags));

  program
    .command('replay')
    .description('Play a game file, and tell or draw the result')
    .argument('<file>', 'one game, or an array of games')
    .option('--json', 'print one line of JSON for each game')
    .option('--image <out>', 'draw the last position as a PNG file', text)
    .action(async (file, flags) => setStatus(await (await import('./replay.js')).replay(file, flags)));

  program
    .command('review')
    .description("Show a game's chances and turning points")
    .argument('<file>', 'one game, or an array of games')
    .option('--json', 'print one line of JSON for each game')
    .option('--image <out>', "draw the last game's graph as a PNG file", text)
    .action(async (file, flags) => setStatus(await (await import('./review.js')).reviewFile(file, flags)));

  program
    .command('simulate')
    .description('Let the bot teammate play alone')
    .option('--players <n>', 'seats, with random roles', wholeNumber(MIN_PLAYERS, MAX_PLAYERS), 4)
    .option('--epidemics <n>', 'epidemic cards', wholeNumber(MIN_EPIDEMICS, MAX_EPIDEMICS), 5)
    .option('--games <n>', 'games to play', wholeNumber(1, MAX_SIMULATED_GAMES), 100)
    .option('--seed <text>', 'game N is dealt from SEED-N', text, 'simulate')
    .addOption(new Option('--edition <id>', 'the rules').choices(ONE_OFF_EDITIONS).default('base' as const))
    .option('--mutation', 'add the Mutation challenge')
    .option('--virulent-strain', 'add the Virulent Strain challenge')
    .option('--budget <n>', 'positions to weigh for a turn', wholeNumber(1, MAX_BUDGET), DEFAULT_BUDGET)
    .option('--threads <n>', 'games to play at once; changes no result', wholeNumber(1, MAX_THREADS), THREADS)
    .option('--out <file>', 'write the games as a game file', text)
    .action(async (flags) => (await import('./simulate.js')).simulate(flags));

  program
    .command('doctor')
    .description('Check the token, the database and the fonts')
    .option('--channel <id>', 'then try in that channel all that a game needs', channelId)
    .action(async ({ channel }) => {
      const settings = await loadSettings();
      const status = await (await import('./doctor.js')).doctor(settings);
      if (status !== 0 || !channel) return setStatus(status);
      setStatus(await (await import('./doctor-channel.js')).doctorChannel(settings, channel));
    });

  program
    .command('backup')
    .description('Copy the database to a new file, also while the bot runs')
    .argument('[file]', 'by default it is named after the time')
    .action(async (file) => (await import('./backup.js')).backup(await loadSettings(), file));

  program
    .command('restore')
    .description('Load a backup into the empty database at DATABASE_URL')
    .argument('<file>', 'written by backup')
    .action(async (file) => (await import('./backup.js')).restore(await loadSettings(), file));

  return program.addHelpText('after', () => {
    const withFlags = program.commands.filter(({ options }) => options.length > 0);
    return ['', ...withFlags.map((command) => command.helpInformation()), FOOTER].join('\n');
  });
}

async function defaultCommand(): Promise<string> {
  if ((await loadSettings()).token) return 'start';
  console.log(
    `DISCORD_TOKEN is not set, so this starts the playground instead.\nTo play on Discord: ${HOW_TO_GET_A_TOKEN}`,
  );
  return 'playground';
}

/** Runs a command line, and gives its exit status. A wrong one throws a Failure. */
export async function run(args: readonly string[]): Promise<number> {
  let status = 0;
  const program = createProgram((given) => {
    status = given;
  });
  try {
    await program.parseAsync(args.length > 0 ? args : [await defaultCommand()], { from: 'user' });
    return status;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // Commander also throws once it has printed the help or the version.
    if (error.exitCode === 0) return 0;
    if (error.code === 'commander.help') return BAD_USAGE;
    throw new Failure(`${error.message.replace(/\.$/, '')}. See pandemic-bot --help.`, BAD_USAGE);
  }
}
