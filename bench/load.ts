// The bot under the load of thousands of servers, each figure beside its aim. See docs/benchmarks.md.
import { availableParallelism, cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { command } from '../scripts/command.js';
import { startPostgres } from '../scripts/postgres-server.js';
import { wholeNumber } from '../src/cli/flags.js';
import { createPainter } from '../src/render/index.js';
import { HOUR } from '../src/table/index.js';
import { playedGame } from '../test/render/scenes.js';
import { activeIn, boardBehindRisks, botTurnBehindHints } from './load/floods.js';
import { type LiveGame, seedLive, storeUpTo } from './load/seed.js';
import { compareSizes, type Times } from './load/sizes.js';
import { Tapper } from './load/taps.js';
import { Rig } from './rig/rig.js';

const { stored, live, rate, seconds, burst, postgres } = command('bench:load')
  .option('--stored <n>', 'games in the database', wholeNumber(1), 10_000)
  .option('--live <n>', 'games that are being played', wholeNumber(1), 1000)
  .option('--rate <n>', 'taps a second', wholeNumber(1), 15)
  .option('--seconds <n>', 'how long that rate is kept up', wholeNumber(1), 60)
  .option('--burst <n>', 'taps that come at once', wholeNumber(1), 200)
  .option('--postgres', 'on a PostgreSQL server that it starts, with the live games only')
  .parse()
  .opts();
const REMINDED = Math.ceil(live / 20);
const FLOODS = { risks: 100, hints: 40 };
/** What "the same" allows for noise. */
const SAME = 1.25;

const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;

function report(label: string, value: number, unit: string, most?: number): void {
  const isMissed = most !== undefined && !(value <= most);
  const aim = most === undefined ? '' : `aim: at most ${most}${isMissed ? '  MISSED' : ''}`;
  const figure = value.toFixed(Number.isInteger(value) || value >= 100 ? 0 : value < 10 ? 2 : 1);
  console.log(`  ${label.padEnd(38)}${figure.padStart(8)} ${unit.padEnd(4)}${aim}`);
  if (isMissed) process.exitCode = 1;
}

function reportGrowth(what: string, times: Times): void {
  const [few = 0, many = 0] = times.map((each) => percentile(each, 0.5));
  report(`${what}, median`, few, 'ms');
  report(`${what}, with ten times the games`, many / few, '×', SAME);
}

async function picturesASecond(): Promise<number> {
  const scenes = ['a', 'b', 'c'].flatMap(playedGame);
  const painter = createPainter();
  const paintAll = (): Promise<unknown> => Promise.all(scenes.map((scene) => painter.paint(scene)));
  await paintAll();
  const start = performance.now();
  await paintAll();
  const elapsed = performance.now() - start;
  await painter.close();
  return (1000 * scenes.length) / elapsed;
}

/** CPU time for each reminder that the next two hours bring. */
async function sweep(rig: Rig): Promise<number> {
  const before = await rig.settle();
  rig.discord.pings.length = 0;
  const after = await rig.advance(2 * HOUR + 60_000);
  return (after.cpuMs - before.cpuMs) / rig.discord.pings.length;
}

/** The same steps at each size. */
async function measure(rig: Rig, tapper: Tapper, games: number, duration: number): Promise<void> {
  if (games > live) storeUpTo(rig, games);
  console.log(`\n${games} stored games, ${live} of them live`);
  const start = performance.now();
  await rig.launch({ seed: 'load', isSketchy: false });
  report('start-up', (performance.now() - start) / 1000, 's', 5);

  // In two parts, since a process that has run longer is faster: only the first is run at both sizes.
  const firstTaps = rate * Math.ceil(seconds / 3);
  const first = await tapper.run(firstTaps, rate);
  const reminderCost = await sweep(rig);
  const parts = rate * duration > firstTaps ? [first, await tapper.run(rate * duration - firstTaps, rate)] : [first];
  const acknowledged = parts.flatMap((part) => part.acknowledged);
  const shown = parts.flatMap((part) => part.shown);
  report(`taps, at ${rate} a second`, shown.length, '');
  report('acknowledgement, p99', percentile(acknowledged, 0.99), 'ms', 250);
  report('tap to new board, p50', percentile(shown, 0.5), 'ms', 100);
  report('tap to new board, p99', percentile(shown, 0.99), 'ms', 1000);
  report('peak memory', (await rig.weigh()).peakMb, 'MB', 350);
  report('CPU time a tap, just started', first.cpuMsEach, 'ms');
  if (parts[1]) report('CPU time a tap, after that', parts[1].cpuMsEach, 'ms', 40);
  report('CPU time a reminder, in a sweep', reminderCost, 'ms');
}

async function measureGrowth(rig: Rig, tapper: Tapper, games: readonly LiveGame[]): Promise<void> {
  const smaller = join(rig.folder, 'smaller.db');
  rig.withDatabase((db) => db.prepare('VACUUM INTO ?').run(smaller));
  await measure(rig, tapper, 10 * stored, Math.ceil(seconds / 3));
  await rig.kill();

  console.log('\nLoading, deciding and saving at both sizes, turn about');
  const compared = games.slice(-Math.ceil(live / 4));
  const { taps, sweeps } = await compareSizes([smaller, rig.databaseUrl], compared, rig.now());
  reportGrowth('a tap', taps);
  reportGrowth('a sweep', sweeps);
}

console.log(`Node ${process.versions.node}, ${availableParallelism()} × ${cpus()[0]?.model}, load ${loadavg()[0]}`);
const server = postgres && (await startPostgres());
const rig = await Rig.open(server?.url);
try {
  const games = await seedLive(rig, live, REMINDED);
  // The boards go out before anything is measured.
  await rig.launch({ seed: 'load', isSketchy: true });
  await rig.settle();
  await rig.kill();
  const tapper = new Tapper(rig, games.slice(REMINDED));

  await measure(rig, tapper, postgres ? live : stored, seconds);
  const doubled = await tapper.run(rate * Math.ceil((2 * seconds) / 3), 2 * rate);
  report(`at ${2 * rate} a second: new board, p50`, percentile(doubled.shown, 0.5), 'ms', 100);
  report(`at ${2 * rate} a second: new board, p99`, percentile(doubled.shown, 0.99), 'ms', 1000);
  const rush = await tapper.run(burst, Number.POSITIVE_INFINITY);
  report(`${burst} taps at once, last acknowledged`, percentile(rush.acknowledged, 1), 'ms', 3000);
  report(`${burst} taps at once, last new board`, percentile(rush.shown, 1) / 1000, 's');
  report('peak memory after those', (await rig.weigh()).peakMb, 'MB');
  const idle = games.filter((game) => activeIn(game));
  const behindRisks = await boardBehindRisks(tapper, idle.slice(0, FLOODS.risks));
  report(`a new board behind ${FLOODS.risks} /risk`, behindRisks, 'ms');
  // The first turn starts the bot's thread.
  for (const [label, hints] of [
    ['a first turn of the bot', 0],
    [`another, behind ${FLOODS.hints} /hint`, FLOODS.hints],
  ] as const)
    report(label, await botTurnBehindHints(rig, idle.splice(0, hints + 1)), 'ms');
  await rig.kill();

  if (!postgres) await measureGrowth(rig, tapper, games);

  console.log('\nOver all');
  report('pictures a second', await picturesASecond(), '');
  report('refused requests and logged problems', rig.discord.refusals.length + rig.log.length, '', 0);
  const problems = [...rig.discord.refusals.map(({ reason }) => reason), ...rig.log.map(({ msg }) => msg)];
  for (const problem of new Set(problems)) console.error(problem);
} finally {
  await rig.close();
  await server?.stop();
}
