import { appendFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { DEFAULT_BUDGET } from '../advisor/bot/index.js';
import { type Deal, EDITION_IDS, MAX_EPIDEMICS, MIN_EPIDEMICS, MIN_PLAYERS, maxPlayers } from '../engine/index.js';
import { Failure } from '../host/failure.js';
import { openPool } from '../threads/index.js';
import type { Job, Result } from './simulate-worker.js';

/** So that the file of games stays under the size that `replay` reads. */
const MAX_GAMES = 4000;
const MAX_BUDGET = 100_000_000;
const MAX_THREADS = 64;
/** A Legacy game needs a campaign around it. */
const EDITIONS = EDITION_IDS.filter((id) => id !== 'legacy');

const BAD_USAGE = 2;
const BAR_WIDTH = 30;
/** For a 95% interval. */
const Z = 1.96;

const FLAGS = {
  players: { type: 'string', default: '4' },
  epidemics: { type: 'string', default: '5' },
  games: { type: 'string', default: '100' },
  seed: { type: 'string', default: 'simulate' },
  edition: { type: 'string', default: 'base' },
  mutation: { type: 'boolean', default: false },
  'virulent-strain': { type: 'boolean', default: false },
  budget: { type: 'string', default: String(DEFAULT_BUDGET) },
  threads: { type: 'string', default: String(Math.min(MAX_THREADS, availableParallelism())) },
  out: { type: 'string' },
} as const;

interface Run {
  /** Game N is dealt from this seed with "-N" added. */
  readonly terms: Deal;
  readonly games: number;
  readonly budget: number;
  readonly threads: number;
  readonly out: string | undefined;
}

function wholeNumber(flag: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Failure(`--${flag} must be a whole number from ${least} to ${most}, not "${text}".`, BAD_USAGE);
}

function readFlags(args: string[]): ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>['values'] {
  try {
    return parseArgs({ args, options: FLAGS }).values;
  } catch (error) {
    throw new Failure((error as Error).message, BAD_USAGE);
  }
}

function readRun(args: string[]): Run {
  const flags = readFlags(args);
  const edition = EDITIONS.find((id) => id === flags.edition);
  if (!edition) throw new Failure(`--edition must be ${EDITIONS.join(' or ')}, not "${flags.edition}".`, BAD_USAGE);
  const players = wholeNumber('players', flags.players, MIN_PLAYERS, maxPlayers(edition));
  return {
    terms: {
      edition,
      mutation: flags.mutation,
      virulentStrain: flags['virulent-strain'],
      seed: flags.seed,
      epidemics: wholeNumber('epidemics', flags.epidemics, MIN_EPIDEMICS, MAX_EPIDEMICS),
      roles: Array.from({ length: players }, () => null),
    },
    games: wholeNumber('games', flags.games, 1, MAX_GAMES),
    budget: wholeNumber('budget', flags.budget, 1, MAX_BUDGET),
    threads: wholeNumber('threads', flags.threads, 1, MAX_THREADS),
    out: flags.out,
  };
}

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new Failure(`Cannot write ${path}: ${(error as Error).message}`);
  }
}

/** On a terminal the bar redraws itself. A log gets one line for each tenth. */
function showProgress(done: number, wins: number, games: number): void {
  const bar = '#'.repeat(Math.floor((done * BAR_WIDTH) / games)).padEnd(BAR_WIDTH, '-');
  const line = `[${bar}] ${done}/${games} played, ${wins} won`;
  const isTenth = Math.floor((done * 10) / games) > Math.floor(((done - 1) * 10) / games);
  if (process.stderr.isTTY) process.stderr.write(`\r${line}${done === games ? '\n' : ''}`);
  else if (isTenth) process.stderr.write(`${line}\n`);
}

async function playAll({ terms, games, budget, threads }: Run): Promise<Result[]> {
  const pool = openPool('simulate-worker', import.meta.url, Math.min(threads, games));
  let done = 0;
  let wins = 0;
  try {
    return await Promise.all(
      Array.from({ length: games }, async (_, index) => {
        const job: Job = { terms: { ...terms, seed: `${terms.seed}-${index + 1}` }, budget };
        const result: Result = await pool.run(job, { name: 'play' });
        done += 1;
        if (!result.loss) wins += 1;
        showProgress(done, wins, games);
        return result;
      }),
    );
  } finally {
    await pool.destroy();
  }
}

/** Wilson's score interval, which stays sound near 0% and 100%. */
export function winInterval(wins: number, games: number): [low: number, high: number] {
  const middle = (wins + (Z * Z) / 2) / (games + Z * Z);
  const reach = (Z * Math.sqrt((wins * (games - wins)) / games + (Z * Z) / 4)) / (games + Z * Z);
  return [Math.max(0, middle - reach), Math.min(1, middle + reach)];
}

function report(results: readonly Result[]): string {
  const lost = (loss: Result['loss']): number => results.filter((result) => result.loss === loss).length;
  const total = (key: 'turns' | 'thinkingMs'): number => results.reduce((sum, result) => sum + result[key], 0);
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const [wins, games] = [lost(null), results.length];
  const slowest = Math.max(...results.map(({ slowestMs }) => slowestMs));
  return [
    `Lost to outbreaks ${lost('outbreaks')}, cubes ${lost('cubes')}, cards ${lost('cards')}`,
    `Thinking: ${(total('thinkingMs') / total('turns')).toFixed(0)} ms a turn, slowest answer ${slowest.toFixed(0)} ms`,
    `Won ${wins} of ${games}: ${percent(wins / games)} (95% interval ${winInterval(wins, games).map(percent).join(' to ')})`,
  ].join('\n');
}

/** Lets the bot play whole games by itself, and prints how it fared. */
export async function simulate(args: string[]): Promise<number> {
  const run = readRun(args);
  const { out } = run;
  // Appending nothing finds a bad path before the games are played, and spoils no file that is there.
  if (out !== undefined) writing(out, () => appendFileSync(out, ''));
  const results = await playAll(run);
  console.log(report(results));
  if (out !== undefined)
    writing(out, () => writeFileSync(out, `[\n${results.map(({ file }) => JSON.stringify(file)).join(',\n')}\n]\n`));
  return 0;
}
