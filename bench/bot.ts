import { appendFileSync } from 'node:fs';
import { Option } from '@commander-js/extra-typings';
import { command } from '../scripts/command.js';
import { readLines } from '../scripts/train/lines.js';
import { DEFAULT_BUDGET } from '../src/advisor/bot/index.js';
import { text, wholeNumber } from '../src/cli/flags.js';
import { type Deal, deal } from '../src/engine/index.js';
import { botGame } from './bot/bot-game.js';
import { plant } from './bot/planted.js';
import { type Outcome, report } from './bot/report.js';

const FOUR = [null, null, null, null];
const TABLES: Readonly<Record<string, Omit<Deal, 'seed'>>> = {
  normal: { roles: FOUR, epidemics: 5 },
  heroic: { roles: FOUR, epidemics: 6 },
  beginner: { roles: [null, null], epidemics: 4 },
  mutation: { roles: FOUR, epidemics: 5, edition: 'brink', mutation: true },
};
const NAMES = Object.keys(TABLES);

const flags = command('bench:bot')
  .option('--games <n>', 'games at each table', wholeNumber(0), 400)
  .option('--planted <n>', 'games at the normal table to plant a bad turn in', wholeNumber(0), 100)
  .addOption(new Option('--tables <name...>', 'the tables to play at').choices(NAMES).default(NAMES))
  // Tuning and training use seeds that start with "tune" or "train".
  .option('--seed <text>', 'game N at a table is dealt from SEED-TABLE-N', text, 'bench')
  .option('--budget <n>', 'positions to weigh for a turn', wholeNumber(1), DEFAULT_BUDGET)
  .option(
    '--keep <file>',
    'where results are written as they come, and resumed from; runs at other tables may share it',
    text,
  )
  .parse()
  .opts();

const outcomes = flags.keep ? readLines<Outcome>(flags.keep) : [];
for (let number = 1; number <= flags.games; number += 1) {
  for (const table of flags.tables) {
    if (outcomes.some((outcome) => outcome.table === table && outcome.number === number)) continue;
    const seed = `${flags.seed}-${table}-${number}`;
    const start = deal({ ...(TABLES[table] as Deal), seed }).game;
    const { game, moves, ...figures } = botGame(start, flags.budget);
    const isPlanted = table === 'normal' && outcomes.filter(({ planting }) => planting).length < flags.planted;
    const outcome = {
      table,
      number,
      loss: game.loss,
      ...figures,
      planting: isPlanted ? plant(seed, start, moves) : null,
    };
    outcomes.push(outcome);
    if (flags.keep) appendFileSync(flags.keep, `${JSON.stringify(outcome)}\n`);
  }
  if (number % 20 === 0) console.error(`${number} of ${flags.games}`);
}
console.log(report(flags.keep ? readLines(flags.keep) : outcomes));
