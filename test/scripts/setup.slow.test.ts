import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, chmodSync, cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../scratch-folder.js';

describe.skipIf(process.platform === 'win32')('node_modules', () => {
  const locked = { '': {}, 'node_modules/a': { version: '1' }, 'node_modules/b': { version: '1', optional: true } };

  /** Sets a project up with an npm that notes its arguments, and ends with `status`. */
  function setUp(installed: object | null, status = 0) {
    const root = scratchFolder({
      'package-lock.json': JSON.stringify({ packages: locked }),
      ...(installed && { 'node_modules/.package-lock.json': JSON.stringify({ packages: installed }) }),
      npm: `#!/bin/sh\necho "$@" > asked; echo chatter; exit ${status}`,
    });
    chmodSync(join(root, 'npm'), 0o755);
    const env = { PATH: root + delimiter + process.env.PATH };
    const run = spawnSync(process.execPath, [resolve('scripts/setup.mjs')], { cwd: root, env, encoding: 'utf8' });
    return { ...run, asked: existsSync(join(root, 'asked')) && readFileSync(join(root, 'asked'), 'utf8') };
  }

  test('is kept when it satisfies the lock file, extras and all', () => {
    const installed = { 'node_modules/a': { version: '1' }, 'node_modules/extra': { version: '1' } };
    expect(setUp(installed)).toMatchObject({ status: 0, asked: false });
  });

  test.each([
    ['there is none, or its install was interrupted', null],
    ['a package is missing', {}],
    ['a version differs', { 'node_modules/a': { version: '2' } }],
  ])('is installed when %s', (_, installed) => {
    expect(setUp(installed)).toMatchObject({ status: 0, stdout: '', asked: expect.stringMatching(/^ci /) });
  });

  test('a failed install ends the command', () => {
    expect(setUp(null, 5)).toMatchObject({ status: 1, stderr: expect.stringContaining('chatter') });
  });
});

/** This project's scripts around another main program. With an empty lock file, it never installs. */
function checkout(main: string) {
  const root = scratchFolder({
    'src/cli/main.ts': main,
    'commands/index.ts': 'export {};',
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
