import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { run } from '../../src/cli/program.js';

afterEach(() => vi.restoreAllMocks());

async function printed(line: string) {
  const write = vi.spyOn(process.stdout, 'write').mockImplementation(() => true);
  expect(await run(line.split(' '))).toBe(0);
  return write.mock.calls.map(([text]) => text).join('');
}

test.each(['--help', '-h', 'help'])('%s names every command, and every flag of simulate in the docs', async (line) => {
  const help = await printed(line);
  for (const name of ['start', 'playground', 'replay', 'simulate', 'doctor', 'backup', 'restore'])
    expect(help).toMatch(new RegExp(`^  ${name} `, 'm'));
  const rows = readFileSync('docs/bot.md', 'utf8').match(/^\| `--[^|]*/gm);
  const flags = rows.join().match(/--[a-z-]+/g);
  expect(flags).toContain('--virulent-strain');
  for (const flag of [...flags, '--port', '--data', '--json', '--image']) expect(help).toContain(`  ${flag} `);
});

test('a command has help of its own, and --version is the package’s', async () => {
  expect(await printed('replay --help')).toMatch(/^Usage: pandemic-bot replay .*--image/s);
  vi.restoreAllMocks();
  expect(await printed('--version')).toBe(`${manifest.version}\n`);
});

test.each([
  ['strat', /unknown command 'strat' \(Did you mean start\?\)/],
  ['constructor', /unknown command/],
  ['start now', /too many arguments/],
  ['doctor --fix', /unknown option '--fix'/],
  ['backup a.db b.db', /too many arguments/],
  ['restore', /missing required argument 'file'/],
  ['playground --port 65536', /whole number from 0 to 65535/],
  ['replay game.json --image --json', /the value is missing/],
])('%s is refused with status 2', async (line, message) => {
  await expect(run(line.split(' '))).rejects.toMatchObject({ exitCode: 2, message: expect.stringMatching(message) });
});
