import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { run } from '../../src/cli/program.js';
import won from '../fixtures/games/won.json' with { type: 'json' };
import { scratchFolder } from '../scratch-folder.js';
import { runCli } from '../support/cli.js';
import { CASE_FILES, mismatches, readCases } from '../support/games.js';

const PLAYERS = [{ role: 'medic', city: 'paris', hand: ['essen'] }, { role: 'scientist' }];

const fileOf = (content: string | Uint8Array) => join(scratchFolder({ 'game.json': content }), 'game.json');

/** Runs the subcommand in this process, which is quicker. */
async function replayed(...args: string[]) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    return { status: await run(['replay', ...args]), text: log.mock.calls.join('\n') };
  } finally {
    log.mockRestore();
  }
}

test('every rule case holds through the command line, as one line of JSON each', async () => {
  const cases = CASE_FILES.flatMap(readCases);
  const { status, stdout, stderr } = await runCli(['replay', fileOf(JSON.stringify(cases)), '--json']).done;
  const results = stdout.trimEnd().split('\n');
  expect([status, stderr, results.length]).toEqual([1, '', cases.length]);
  for (const [index, ruleCase] of cases.entries())
    expect(mismatches(JSON.parse(results[index]), ruleCase.expect), ruleCase.name).toEqual([]);
});

test('a file that is no game ends with status 2 and one line that names the key', async () => {
  const path = fileOf(JSON.stringify([won, { position: { players: PLAYERS, cubez: {} } }]));
  expect(await runCli(['replay', path, '--json']).done).toEqual({
    status: 2,
    stdout: '',
    stderr: `${path}: game 2: position.cubez: is not a known key\n`,
  });
});

test('without --json a whole game is told in words, turn by turn', async () => {
  const { status, text } = await replayed(fileOf(JSON.stringify(won)));
  expect(status).toBe(0);
  expect(text.match(/^Turn \d+/gm)).toHaveLength(19);
  expect(text).toMatch(/^Set-up\n.*Epidemic!.*played Resilient Population.*found the \w+ cure\nThe game is won/s);
});

test('a refused move is told with its number and its rule, and the replay goes on', async () => {
  const moves = ['direct lima', 'dance \u001b[2J\u009b', 'drive essen'];
  const { status, text } = await replayed(fileOf(JSON.stringify({ position: { players: PLAYERS }, moves })));
  expect(status).toBe(1);
  expect(text).toMatch(/Move 1 .*needs the Lima card.*Move 2 .*is not a move.*went to Essen.*not over/s);
  expect(text.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test('a file reads the same however it was saved', async () => {
  const text = JSON.stringify({ position: { players: PLAYERS }, moves: ['drive essen'] }, null, 2);
  const plain = await replayed(fileOf(text), '--json');
  expect(JSON.parse(plain.text).position.players[0].city).toBe('essen');
  for (const saved of [
    `\ufeff${text.replaceAll('\n', '\r\n')}`,
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    text.replace('drive essen', 'Drive  ESSEN '),
  ])
    expect(await replayed(fileOf(saved), '--json')).toEqual(plain);
});

test('what cannot be played is refused with its cause', async () => {
  const huge = fileOf('{}');
  truncateSync(huge, 20 * 1024 * 1024 + 1);
  const running = fileOf(JSON.stringify({ rules: won.rules, seedHash: 'a'.repeat(64), moves: [] }));
  for (const [args, message] of [
    [[huge], 'larger than the limit of 20 MB'],
    [[running], 'cannot be played until it is over'],
    [[fileOf('{"seed": ')], 'not valid JSON'],
    [[`${huge}.missing`], 'no such file'],
    [[fileOf(Buffer.from(JSON.stringify({ ...won, seed: 'Zoë' }), 'latin1'))], 'Save it as UTF-8'],
    [[], "missing required argument 'file'"],
  ])
    await expect(replayed(...args)).rejects.toMatchObject({ exitCode: 2, message: expect.stringContaining(message) });
});

test('--image draws the last position, but never over the game file', async () => {
  const path = fileOf(JSON.stringify(won));
  await expect(replayed(path, '--image', path)).rejects.toThrow('would overwrite the game file');
  expect((await replayed(path, '--json', '--image', `${path}.png`)).status).toBe(0);
  expect(readFileSync(`${path}.png`).toString('latin1', 1, 4)).toBe('PNG');
});
