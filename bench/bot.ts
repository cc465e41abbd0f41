import { run } from '../src/cli/program.js';

// The tuner's seeds all start with "tune", so none of these games was used for tuning.
const SEED = 'bench';

const TABLES = [
  { name: '2 players, 4 epidemics (beginner)', flags: ['--players', '2', '--epidemics', '4'] },
  { name: '4 players, 5 epidemics (normal)', flags: ['--players', '4', '--epidemics', '5'] },
];

// Flags of `simulate` that are given to this script come last, and so win.
for (const { name, flags } of TABLES) {
  console.log(`\n${name}`);
  await run(['simulate', ...flags, '--games', '300', '--seed', SEED, ...process.argv.slice(2)]);
}
