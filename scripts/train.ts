// Trains the bot's value network by self-play; docs/bot-design.md has the method. A run resumes from its folder.
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DEFAULT_BUDGET } from '../src/advisor/bot/index.js';
import type { NetworkData } from '../src/advisor/bot/value/value-network.js';
import { text, wholeNumber } from '../src/cli/flags.js';
import { deal } from '../src/engine/index.js';
import { openPool } from '../src/threads/index.js';
import { command } from './command.js';
import { calibrate, type Forecast, forecastsIn } from './train/calibrate.js';
import { readDataset } from './train/dataset.js';
import { fit, USUAL_FITTING } from './train/fit.js';
import { readLines } from './train/lines.js';
import { Dealer } from './train/tables.js';
import type { Batch } from './train/worker.js';

const SHIPPED = fileURLToPath(import.meta.resolve('#assets/bot/value.json'));
const GAMES_A_BATCH = 100;
/** A batch's features take about 25 MB. */
const MOST_BATCHES_A_FIT = 100;

const readNetwork = (path: string): NetworkData => JSON.parse(readFileSync(path, 'utf8'));

/** In one step, since a round whose network is there counts as done. */
function writeNetwork(path: string, network: NetworkData): void {
  writeFileSync(`${path}.new`, `${JSON.stringify(network)}\n`);
  renameSync(`${path}.new`, path);
}

const program = command('train');

program
  .command('learn')
  .description('play rounds of games, and fit the network after each')
  .requiredOption('--dir <folder>', 'where games and networks are kept', text)
  .option('--rounds <n>', 'the round to stop after', wholeNumber(1), 4)
  .option('--batches <n>', `batches of ${GAMES_A_BATCH} games in a round`, wholeNumber(1), 20)
  .option('--budget <n>', 'positions to weigh for a turn', wholeNumber(1), 700)
  .option('--threads <n>', 'batches to play at once', wholeNumber(1), availableParallelism())
  .option('--seed <text>', 'what the seeds of the games start with', text, 'train')
  .option('--fresh', 'start from no network, as a change of the features needs')
  .option('--write', 'put the last network into assets/bot')
  .action(async ({ dir, rounds, batches, budget, threads, seed, fresh, write }) => {
    mkdirSync(dir, { recursive: true });
    const pool = openPool('train/worker', import.meta.url, threads);
    const names: string[] = [];
    let network = fresh ? null : SHIPPED;
    for (let round = 1; round <= rounds; round += 1) {
      const out = join(dir, `network-${round}.json`);
      const seeds = Array.from({ length: batches }, (_, batch) => `${seed}-${round}-${batch + 1}`);
      names.push(...seeds.map((each) => join(dir, each)));
      if (!existsSync(out)) {
        const jobs = seeds.map(
          (seed): Batch => ({ name: join(dir, seed), seed, games: GAMES_A_BATCH, budget, network }),
        );
        const open = jobs.filter(({ name }) => !existsSync(`${name}.json`));
        await Promise.all(open.map((job) => pool.run(job, { name: 'playBatch' })));
        console.log(`Round ${round} is played.`);
        const start = network === null ? null : readNetwork(network);
        writeNetwork(out, fit(readDataset(names.slice(-MOST_BATCHES_A_FIT)), start, USUAL_FITTING, console.log));
      }
      network = out;
    }
    await pool.destroy();
    if (write && network) writeNetwork(SHIPPED, readNetwork(network));
  });

program
  .command('calibrate')
  .description('play games with the network in assets/bot, and make its chances fit their results')
  .requiredOption('--dir <folder>', 'where the games are kept', text)
  .option('--games <n>', 'games to play', wholeNumber(1), 1000)
  .option('--budget <n>', 'positions to weigh for a turn', wholeNumber(1), DEFAULT_BUDGET)
  .action(({ dir, games, budget }) => {
    mkdirSync(dir, { recursive: true });
    const { groups, trunk } = readNetwork(SHIPPED);
    // Games that another network played say nothing of this one.
    const digest = createHash('sha256').update(JSON.stringify(trunk)).digest('hex').slice(0, 8);
    const path = join(dir, `calibration-${digest}.jsonl`);
    const dealer = new Dealer();
    for (let number = readLines(path).length + 1; number <= games; number += 1) {
      dealer.next(`train-calibration-${number}`, (terms) => {
        const { game, forecasts } = forecastsIn(deal(terms).game, budget);
        appendFileSync(path, `${JSON.stringify(forecasts)}\n`);
        return game;
      });
    }
    const calibration = calibrate(readLines<Forecast[]>(path).flat());
    writeNetwork(SHIPPED, { groups, trunk, calibration });
    console.log(calibration);
  });

await program.parseAsync();
