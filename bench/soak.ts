// Plays games through the stand-in while things go wrong, and fails if one is harmed. See docs/reliability.md.
import { InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { command } from '../scripts/command.js';
import { wholeNumber } from '../src/cli/flags.js';
import { PLANTED } from './rig/planted.js';
import { Rig } from './rig/rig.js';
import { Trial } from './soak/trial.js';

function shortSeed(seed: string): string {
  if (!/^\w{1,12}$/.test(seed)) throw new InvalidArgumentError('It takes up to 12 letters or digits.');
  return seed;
}

const { faults, tables, seed, plant } = command('soak')
  .option('--faults <n>', 'faults to inject', wholeNumber(1), 1000)
  .option('--tables <n>', 'games played at once', wholeNumber(1), 8)
  .option('--seed <text>', 'decides the games and the faults', shortSeed, 'soak')
  .addOption(new Option('--plant <bug>', 'a bug to put in, which must be found').choices(PLANTED))
  .parse()
  .opts();

const rig = await Rig.open();
const trial = new Trial(rig, seed, plant);
const { totals } = trial;
const progress = (): string =>
  `${trial.faults} faults, ${trial.interactions} interactions, ${totals.games} finished games with ${totals.moves} moves`;
try {
  await trial.run(faults, tables, () => console.log(progress()));
} finally {
  await rig.close();
}

console.log(`\nSeed ${seed}: ${progress()}`);
for (const [name, count] of trial.injected) console.log(`${String(count).padStart(6)}  ${name}`);
if (totals.findings.length > 0) {
  console.error(`\nFAILED\n${totals.findings.slice(0, 20).join('\n')}`);
  process.exitCode = 1;
} else {
  console.log('\nNo shown move lost, none applied twice, no game stuck, no endless retry.');
}
