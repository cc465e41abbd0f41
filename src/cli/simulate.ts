import { appendFileSync, writeFileSync } from 'node:fs';
import { type Deal, maxPlayers } from '../engine/index.js';
import { Failure } from '../host/failure.js';
import { openPool } from '../threads/index.js';
import { BAD_USAGE } from './flags.js';
import type { Job, Result } from './simulate-worker.js';

const BAR_WIDTH = 30;
/** For a 95% interval. */
const Z = 1.96;

interface Run extends Pick<Deal, 'epidemics' | 'mutation' | 'virulentStrain'> {
  readonly edition: NonNullable<Deal['edition']>;
  readonly players: number;
  readonly games: number;
  /** Game N is dealt from this seed with "-N" added. */
  readonly seed: string;
  readonly budget: number;
  readonly threads: number;
  readonly out?: string;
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

async function playAll({ players, games, budget, threads, ...terms }: Omit<Run, 'out'>): Promise<Result[]> {
  const roles = Array.from({ length: players }, () => null);
  const pool = openPool('simulate-worker', import.meta.url, Math.min(threads, games));
  let done = 0;
  let wins = 0;
  try {
    return await Promise.all(
      Array.from({ length: games }, async (_, index) => {
        const job: Job = { terms: { ...terms, roles, seed: `${terms.seed}-${index + 1}` }, budget };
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
export async function simulate({ out, ...run }: Run): Promise<void> {
  const most = maxPlayers(run.edition);
  if (run.players > most)
    throw new Failure(`--players must be at most ${most} with --edition ${run.edition}.`, BAD_USAGE);
  // Appending nothing finds a bad path before the games are played, and spoils no file that is there.
  if (out !== undefined) writing(out, () => appendFileSync(out, ''));
  const results = await playAll(run);
  console.log(report(results));
  if (out !== undefined)
    writing(out, () => writeFileSync(out, `[\n${results.map(({ file }) => JSON.stringify(file)).join(',\n')}\n]\n`));
}
