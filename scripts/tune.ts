// Tunes the bot's weights by self-play (SPSA): each deal is played with all weights nudged one way and then the
// other, and the weights move toward whichever did better. A run resumes from its state file.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { InvalidArgumentError } from '@commander-js/extra-typings';
import { WEIGHTS, type Weights } from '../src/advisor/bot/weights.js';
import { text, wholeNumber } from '../src/cli/flags.js';
import { type Deal, Dice, seedRandom } from '../src/engine/index.js';
import { openPool } from '../src/threads/index.js';
import { command } from './command.js';
import type { Duel, Outcome } from './tune-worker.js';

type Name = keyof Weights;

interface State {
  deals: number;
  current: Record<Name, number>;
  /** A running mean of `current`, which is steadier and so the one to use. */
  mean: Record<Name, number>;
}

/** How far a weight is nudged, on a log scale. */
const NUDGE = 0.25;
const MEAN_OVER = 6000;
const SAVE_EVERY = 1000;
/** No game at these tables uses them, so they would only drift. */
const UNTUNED: readonly Name[] = ['nextTurn', 'network'];
const NAMES = (Object.keys(WEIGHTS) as Name[]).filter((name) => !UNTUNED.includes(name));

const seats = (count: number): null[] => Array.from({ length: count }, () => null);

/** Hard enough that many games are lost, or there would be little to learn from. */
const TABLES: readonly Omit<Deal, 'seed'>[] = [
  { roles: seats(4), epidemics: 5 },
  { roles: seats(2), epidemics: 6 },
  { roles: seats(4), epidemics: 6 },
  { roles: seats(3), epidemics: 6 },
  { roles: seats(4), epidemics: 5, edition: 'brink', mutation: true },
];

function aboveZero(value: string): number {
  if (!(Number(value) > 0)) throw new InvalidArgumentError('It must be a number above 0.');
  return Number(value);
}

const flags = command('tune')
  .requiredOption('--state <file>', 'where the run is saved, and resumed from', text)
  .option('--deals <n>', 'deals to play', wholeNumber(0), 20_000)
  .option('--budget <n>', 'positions to weigh for a turn', wholeNumber(1), 500)
  .option('--step <x>', 'how far the weights move after a deal', aboveZero, 0.007)
  .option('--threads <n>', 'deals to play at once', wholeNumber(1), availableParallelism())
  .option('--write', 'put the result into weights.ts')
  .parse()
  .opts();
const { state: path, deals, budget, step, threads } = flags;

const saved: Partial<State> = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
const state: State = {
  deals: saved.deals ?? 0,
  current: { ...WEIGHTS, ...saved.current },
  mean: { ...WEIGHTS, ...saved.mean },
};
const goal = state.deals + deals;
let started = state.deals;
let wins = 0;
let games = 0;

function save(to: string): void {
  writeFileSync(`${to}.new`, JSON.stringify(state, null, 2));
  renameSync(`${to}.new`, to);
  if (games > 0)
    console.log(`${state.deals} deals; won ${((100 * wins) / games).toFixed(1)}% of the last ${games} games`);
  [wins, games] = [0, 0];
}

async function learn(play: (duel: Duel) => Promise<Outcome[]>, to: string): Promise<void> {
  while (started < goal) {
    started += 1;
    const seed = `tune-${started}`;
    const dice = new Dice(seedRandom(`nudge ${seed}`));
    const signs = NAMES.map(() => 2 * dice.below(2) - 1);

    const nudged = (way: number): Weights =>
      Object.fromEntries(
        NAMES.map((name, index) => [name, state.current[name] * Math.exp(way * NUDGE * (signs[index] ?? 0))]),
      ) as Weights;
    const terms = { ...(TABLES[started % TABLES.length] as Deal), seed };
    const outcomes = await play({ terms, budget, sides: [nudged(1), nudged(-1)] });
    const lead = (outcomes[0]?.score ?? 0) - (outcomes[1]?.score ?? 0);
    NAMES.forEach((name, index) => {
      state.current[name] *= Math.exp(step * lead * (signs[index] ?? 0));
      state.mean[name] *= (state.current[name] / state.mean[name]) ** (1 / MEAN_OVER);
    });
    state.deals += 1;
    games += outcomes.length;
    wins += outcomes.filter(({ isWon }) => isWon).length;
    if (state.deals % SAVE_EVERY === 0) save(to);
  }
}

function writeWeights(): void {
  const file = new URL('../src/advisor/bot/weights.ts', import.meta.url);
  const tuned = (_line: string, name: Name): string => `  ${name}: ${Number(state.mean[name].toPrecision(3))},`;
  writeFileSync(file, readFileSync(file, 'utf8').replace(/^ {2}(\w+): [\d.e-]+,$/gm, tuned));
}

if (deals > 0) {
  const pool = openPool('tune-worker', import.meta.url, threads);
  await Promise.all(seats(threads).map(() => learn((duel) => pool.run(duel, { name: 'duel' }), path)));
  await pool.destroy();
  save(path);
}
if (flags.write) writeWeights();
