// Plays games through the stand-in while things go wrong, and fails if one is harmed. See docs/reliability.md.
import { readFlags } from './rig/flags.js';
import { PLANTED } from './rig/planted.js';
import { Rig } from './rig/rig.js';
import { Trial } from './soak/trial.js';

const { faults, tables, seed, plant } = readFlags({ faults: 1000, tables: 8, seed: 'soak', plant: '' });
const planted = PLANTED.find((name) => name === plant);
if (!/^\w{1,12}$/.test(seed) || (plant && !planted)) {
  console.error(`--seed takes up to 12 letters or digits, and --plant one of ${PLANTED.join(', ')}.`);
  process.exit(2);
}

const rig = await Rig.open();
const trial = new Trial(rig, seed, planted);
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
