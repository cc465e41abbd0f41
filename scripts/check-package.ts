// Installs the last commit outside the checkout, from a tarball and from a git URL, and runs what a user would.
// An argument names another commit.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { StandIn } from '../src/playground/index.js';
import { startPostgres } from './postgres-server.js';

const BIN = 'node_modules/.bin/pandemic-bot';
const PATIENCE_MS = 120_000;
const GAME = { format: 1, seed: 'package', rules: { players: 2, epidemics: 4 }, moves: ['drive chicago'] };

const run = promisify(execFile);
const npm = (cwd: string, ...args: string[]): Promise<{ stdout: string }> =>
  run('npm', [...args, '--no-audit', '--no-fund', '--prefer-offline'], { cwd });

/** Nothing else is handed down, so that a real token in the shell cannot reach the program. */
const withPath = (env: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv => ({ PATH: process.env.PATH, ...env });

/** Runs a command until it prints `sign`, hands that to `use`, and expects a clean stop. */
async function whileRunning(
  cwd: string,
  command: string,
  env: NodeJS.ProcessEnv,
  sign: RegExp,
  use: (found: string) => Promise<void>,
): Promise<void> {
  const child = spawn(join(cwd, BIN), [command], {
    cwd,
    env: withPath(env),
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: PATIENCE_MS,
  });
  const closed = once(child, 'close');
  try {
    await use(
      await new Promise<string>((resolve, reject) => {
        let output = '';
        child.stdout.on('data', (text) => {
          output += text;
          const found = sign.exec(output);
          if (found) resolve(found[0]);
        });
        closed.then(() => reject(new Error(`${command} ended early:\n${output}`)), reject);
      }),
    );
  } finally {
    child.kill('SIGTERM');
  }
  assert.deepEqual(await closed, [0, null]);
}

async function checkBot(cwd: string, databaseUrl: string): Promise<void> {
  const discord = await StandIn.start({ acknowledgeMs: PATIENCE_MS });
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: databaseUrl,
    LOG_LEVEL: 'warn',
  };
  const [channel, ann] = [discord.addChannel(), discord.addUser('Ann')];
  const cli = (args: string[], more = {}): Promise<{ stdout: string }> =>
    run(join(cwd, BIN), args, { cwd, env: withPath({ ...env, ...more }) });
  try {
    await whileRunning(cwd, 'start', env, /is running/, async () => {
      for (const user of [ann, discord.addUser('Bob')]) await user.command(channel, 'join').reply();
      ann.command(channel, 'start');
      await discord.until(() => channel.messages().some(({ attachments }) => attachments.length > 0), {
        timeoutMs: PATIENCE_MS,
      });
      await cli(['doctor']);
      await cli(['backup', 'backup.db']);
    });
    assert.match(
      (await cli(['restore', 'backup.db'], { DATABASE_URL: 'restored.db' })).stdout,
      /1 channel, .* 2 people/,
    );
    assert.deepEqual(discord.refusals, []);
  } finally {
    await discord.close();
  }
}

async function checkInstall(cwd: string, source: string, databaseUrl: string): Promise<void> {
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  await npm(cwd, 'install', source);

  writeFileSync(join(cwd, 'game.json'), JSON.stringify(GAME));
  await run(join(cwd, BIN), ['replay', 'game.json', '--image', 'board.png'], { cwd, env: withPath() });
  assert.equal(readFileSync(join(cwd, 'board.png')).toString('latin1', 1, 4), 'PNG');
  await whileRunning(cwd, 'playground', {}, /http:\/\/127\.0\.0\.1:\d+\S*(?=\s)/, async (url) => {
    assert.match(await (await fetch(url)).text(), /<script/);
  });
  await checkBot(cwd, databaseUrl);
  console.log(`Installed from ${source}, it runs replay, the playground and the bot.`);
}

const folder = mkdtempSync(join(tmpdir(), 'pandemic-package-'));
const postgres = await startPostgres();
try {
  const commit = (await run('git', ['rev-parse', process.argv[2] ?? 'HEAD'])).stdout.trim();
  const repository = `git+${pathToFileURL(process.cwd()).href}#${commit}`;
  const tarball = (await npm(folder, 'pack', repository)).stdout.trim().split('\n').at(-1) as string;
  await checkInstall(join(folder, 'from-tarball'), join(folder, tarball), await postgres.createDatabase());
  await checkInstall(join(folder, 'from-git'), repository, 'file:./data/pandemic.db');
} finally {
  await postgres.stop();
  rmSync(folder, { recursive: true, force: true });
}
