import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { run as runLine } from '../../../src/cli/program.js';
import { winInterval } from '../../../src/cli/simulate.js';
import { Failure } from '../../../src/host/failure.js';
import { scratchFolder } from '../../scratch-folder.js';
import { resultOf } from '../../support/games.js';

afterEach(() => vi.restoreAllMocks());

const simulate = (flags: string[]) => runLine(['simulate', ...flags]);

async function run(flags: string) {
  const out = join(scratchFolder(), 'games.json');
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const progress = vi.spyOn(process.stderr, 'write').mockImplementation(() => true);
  expect(await simulate([...flags.split(' '), '--out', out])).toBe(0);
  return {
    file: readFileSync(out, 'utf8'),
    lastLine: log.mock.lastCall?.[0].split('\n').at(-1),
    bar: progress.mock.lastCall?.[0],
  };
}

it('writes games that replay to the result that it prints, the same on any number of threads', async () => {
  const flags =
    '--players 3 --epidemics 4 --games 6 --seed test --edition brink --mutation --virulent-strain --budget 300';
  const { file, lastLine, bar } = await run(`${flags} --threads 2`);
  const results = JSON.parse(file).map(resultOf);
  const wins = results.filter(({ status }) => status === 'won').length;
  expect(results.map(({ refused, waiting }) => [refused, waiting])).toEqual(Array(6).fill([[], null]));
  expect(lastLine).toMatch(new RegExp(`^Won ${wins} of 6: [\\d.]+% \\(95% interval`));
  expect(bar).toContain(`6/6 played, ${wins} won`);
  expect((await run(`${flags} --threads 1`)).file).toBe(file);
});

it.each([
  ['--players 5', '--players must be at most 4 with --edition base.'],
  ['--players 1', "'--players <n>' argument '1' is invalid. It must be a whole number from 2 to 5."],
  ['--epidemics 3', "'--epidemics <n>' argument '3' is invalid. It must be a whole number from 4 to 7."],
  ['--games 1e3', "'--games <n>' argument '1e3' is invalid. It must be a whole number from 1 to 4000."],
  ['--budget 0', "'--budget <n>' argument '0' is invalid. It must be a whole number"],
  ['--edition deluxe', "'deluxe' is invalid. Allowed choices are base, brink."],
  ['--colour', "unknown option '--colour'"],
  ['--seed --mutation', 'the value is missing'],
  ['--seed', 'argument missing'],
])('refuses %s', async (flags, message) => {
  const failure = await simulate(flags.split(' ')).catch((error) => error);
  expect(failure).toBeInstanceOf(Failure);
  expect(failure).toMatchObject({ message: expect.stringContaining(message), exitCode: 2 });
});

it('refuses a file that it cannot write before it plays', async () => {
  const out = join(scratchFolder(), 'missing', 'games.json');
  await expect(simulate(['--games', '4000', '--out', out])).rejects.toThrow(`Cannot write ${out}`);
});

it("gives Wilson's interval", () => {
  const rounded = (wins: number, games: number) => winInterval(wins, games).map((share) => share.toFixed(4));
  expect(rounded(50, 100)).toEqual(['0.4038', '0.5962']);
  expect(rounded(0, 10)).toEqual(['0.0000', '0.2775']);
});
