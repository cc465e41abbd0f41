import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isGenerated } from '../../scripts/generate.mjs';
import { isInstalled } from '../../scripts/install.mjs';
import { scratchFolder } from '../scratch-folder.js';

describe('node_modules', () => {
  const locked = { '': {}, 'node_modules/a': { version: '1' }, 'node_modules/b': { optional: true, os: ['beos'] } };
  const project = (installed: object) =>
    scratchFolder({
      'package-lock.json': JSON.stringify({ packages: locked }),
      'node_modules/.package-lock.json': JSON.stringify({ packages: installed }),
      'node_modules/a/package.json': '{}',
      'node_modules/b/package.json': '{}',
    });
  const a = { 'node_modules/a': { version: '1' } };

  test('is kept when it satisfies the lock file, extras and all', () => {
    expect(isInstalled(project({ ...a, 'node_modules/extra': { version: '1' } }))).toBe(true);
  });

  test.each([
    ['a package is missing', {}],
    ['a version differs', { 'node_modules/a': { version: '2' } }],
    ['it came from another system', { ...a, 'node_modules/b': {} }],
  ])('is installed again when %s', (_, installed) => {
    expect(isInstalled(project(installed))).toBe(false);
  });

  test.each(['.package-lock.json', 'a'])('is installed again when %s is gone', (name) => {
    const root = project(a);
    rmSync(join(root, 'node_modules', name), { recursive: true });
    expect(isInstalled(root)).toBe(false);
  });
});

/** This project's scripts around another main program. With an empty lock file, it never installs. */
function checkout(main: string) {
  const root = scratchFolder({
    'src/cli/main.ts': main,
    'games/one.txt': 'Atlanta',
    'package-lock.json': '{"packages":{}}',
  });
  for (const path of ['package.json', 'tsconfig.json', 'scripts', 'prisma', 'src/generated']) {
    cpSync(path, join(root, path), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  return root;
}

test('the CLI keeps its stdout, status and working folder while a changed schema is generated', () => {
  const root = checkout(`import { readFileSync } from 'node:fs';
    const file: number = process.argv[2];
    console.log(readFileSync(file, 'utf8'));
    process.exitCode = 3;`);
  appendFileSync(join(root, 'prisma/sqlite/schema.prisma'), '\n// Changed.\n');
  expect(isGenerated(root)).toBe(false);
  const run = () => spawnSync('npm run -s cli -- one.txt', { cwd: join(root, 'games'), shell: true, encoding: 'utf8' });
  expect(run()).toMatchObject({ stdout: 'Atlanta\n', status: 3, stderr: expect.stringContaining('Generating') });
  expect(run()).toMatchObject({ stdout: 'Atlanta\n', status: 3, stderr: expect.not.stringContaining('Generating') });
});

test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM'] as const)(
  '%s to npm reaches the bot',
  async (signal) => {
    const root = checkout(`process.on('${signal}', () => process.exit(7));
    setTimeout(() => {}, 10_000);
    console.log('ready');`);
    const npm = spawn('npm', ['start', '-s'], { cwd: root });
    await once(npm.stdout, 'data');
    npm.kill(signal);
    expect(await once(npm, 'exit')).toEqual([7, null]);
  },
);

test.each(['18.20.4', '20.18.3', '22.11.0', '23.5.0'])('Node %s gets one line', (version) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  const run = spawnSync(process.execPath, ['--import', pretend, 'scripts/run.mjs', 'setup'], { encoding: 'utf8' });
  expect(run).toMatchObject({ status: 1, stdout: '' });
  expect(run.stderr).toMatch(new RegExp(`^pandemic-bot needs Node .* this is ${version}\\..*\\n$`));
});
