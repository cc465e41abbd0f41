// Plays games through the stand-in while things go wrong, and fails if one is harmed. See docs/reliability.md.
import { InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { command } from '../scripts/command.js';
import { startPostgres } from '../scripts/postgres-server.js';
import { wholeNumber } from '../src/cli/flags.js';
import { PLANTED } from './rig/planted.js';
import { Rig } from './rig/rig.js';
import { Trial } from './soak/trial.js';

function shortSeed(seed: string): string {
  if (!/^\w{1,12}$/.test(seed)) throw new InvalidArgumentError('It takes up to 12 letters or digits.');
  return seed;
}

const { faults, tables, seed, plant, postgres } = command('soak')
  .option('--faults <n>', 'faults to inject', wholeNumber(1), 1000)
  .option('--tables <n>', 'games played at once', wholeNumber(1), 8)
  .option('--seed <text>', 'decides the games and the faults', shortSeed, 'soak')
  .option('--postgres', 'on a throw-away PostgreSQL server, in place of SQLite')
  .addOption(new Option('--plant <bug>', 'a bug to put in, which must be found').choices(PLANTED))
  .parse()
  .opts();

const server = postgres && (await startPostgres());
const rig = await Rig.open(server?.url);
const trial = new Trial(rig, seed, plant);
const { totals } = trial;
const progress = (): string =>
  `${trial.faults} faults, ${trial.interactions} interactions, ${totals.gameCount} finished games`;
try {
  await trial.run(faults, tables, () => console.log(progress()));
} finally {
  await rig.close();
  await server?.stop();
}

console.log(`\nSeed ${seed}: ${progress()}`);
for (const [title, counts] of Object.entries({
  Faults: trial.injected,
  Games: totals.games,
  'In them': totals.played,
})) {
  console.log(`\n${title}`);
  for (const [name, count] of counts) console.log(`${String(count).padStart(6)}  ${name}`);
}
if (totals.findings.length > 0) {
  console.error(`\nFAILED\n${totals.findings.slice(0, 20).join('\n')}`);
  process.exitCode = 1;
} else {
  console.log('\nNo shown move lost, none applied twice, no game stuck, no endless retry.');
}
