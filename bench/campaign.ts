import { fileURLToPath } from 'node:url';
import { command } from '../scripts/command.js';
import { readText } from '../src/app/read-text.js';
import { type Campaign, parseContent } from '../src/campaign/index.js';
import { text, wholeNumber } from '../src/cli/flags.js';
import { MAX_FILE_BYTES, parseJson } from '../src/notation/index.js';
import { decisionTable, meanScore, monthTable, partsReached } from './campaign/report.js';
import { playYear } from './campaign/year.js';

const THAW = fileURLToPath(import.meta.resolve('#assets/campaign/thaw.json'));

const flags = command('bench:campaign')
  .option('--count <n>', 'years to play', wholeNumber(1), 100)
  // The campaign was adjusted on seeds that start with "tune", so none of these was used for it.
  .option('--seed <text>', 'decides the deals', text, 'bench')
  .option('--budget <n>', 'positions to weigh for a turn', wholeNumber(1), 200)
  .option('--content <file>', "the campaign's content", text, THAW)
  .parse()
  .opts();
const content = parseContent(parseJson(await readText(flags.content, MAX_FILE_BYTES)));

const finished: Campaign[] = [];
for (let index = 0; index < flags.count; index += 1) {
  const seed = `${flags.seed}-${index + 1}`;
  try {
    finished.push(playYear(content, seed, index, flags.budget));
  } catch (error) {
    console.error(`${seed} is stuck:`, error);
    process.exitCode = 1;
  }
  if ((index + 1) % 10 === 0) console.error(`${index + 1} of ${flags.count}`);
}

const parts = partsReached(content, finished);
const missed = parts.filter(([, isReached]) => !isReached).map(([place]) => place);
const games = finished.flatMap(({ chronicle }) => chronicle).length;
const { user, system } = process.cpuUsage();
console.log(`${monthTable(content, finished)}\n\n${decisionTable(content, finished)}\n`);
console.log(`${parts.length - missed.length} of ${parts.length} scenes, branches, twists, sides and endings reached.`);
if (missed.length > 0) console.log(`Not reached: ${missed.join(', ')}.`);
console.log(
  `${finished.length} campaigns finished, ${flags.count - finished.length} stuck, at a budget of ${flags.budget}.`,
);
console.log(
  `${games} games, a mean score of ${meanScore(content, finished).toFixed(0)}, ${Math.round((user + system) / 1e6)} s of CPU.`,
);
