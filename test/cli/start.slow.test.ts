import { once } from 'node:events';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { StandIn } from '../../src/playground/index.js';
import { migrate } from '../../src/store/migrate.js';
import { scratchFolder } from '../scratch-folder.js';
import { runCli } from '../support/cli.js';

async function setUp() {
  const discord = await StandIn.start({ acknowledgeMs: 30_000 });
  onTestFinished(() => discord.close());
  const folder = scratchFolder({ 'a-file': '' });
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DISCORD_GUILD_ID: '',
    DATABASE_URL: join(folder, 'bot.db'),
  };
  return { discord, folder, env };
}

test('it prints the invite link, registers its commands, answers, and stops when told to', async () => {
  const { discord, env } = await setUp();
  const channel = discord.addChannel();
  const { child, done } = runCli(['start'], { ...env, DISCORD_TOKEN: `Bot ${discord.token}` });
  await Promise.race([once(child.stdout, 'data'), done]);
  await discord.addUser('Ann').command(channel, 'join').reply();
  await discord.until(() => channel.messages()[0]?.content.includes('Ann'));
  child.kill('SIGTERM');

  const { status, stdout, stderr } = await done;
  const { searchParams } = new URL(/https:\S+/.exec(stdout)?.[0]);
  expect(searchParams.get('client_id')).toBe(discord.applicationId);
  expect(searchParams.get('scope')).toBe('bot applications.commands');
  expect(stdout + stderr).not.toContain(discord.token);
  expect(discord.refusals).toEqual([]);
  // Windows has no signal that a process can handle.
  expect(status).toBe(process.platform === 'win32' ? null : 0);
});

test.skipIf(process.platform === 'win32')('a stop does not wait for ever on a Discord that hangs', async () => {
  const { discord, env } = await setUp();
  const { child, done } = runCli(['start'], env);
  await Promise.race([once(child.stdout, 'data'), done]);
  const hold = discord.faults.hold(/callback$/);
  discord.addUser('Ann').command(discord.addChannel(), 'join');
  await hold.reached;
  child.kill('SIGTERM');
  expect(await done).toMatchObject({ status: 0, stderr: expect.stringContaining('Stopped with work in hand') });
  hold.release();
});

async function newerDatabase(folder: string) {
  const path = join(folder, 'newer.db');
  await migrate(path);
  const db = new Sqlite(path);
  db.exec(`INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('x', 'x', '9999_x', 1)`);
  db.close();
  return { DATABASE_URL: path };
}

test.each([
  ['a missing token', () => ({ DISCORD_TOKEN: '' }), /^DISCORD_TOKEN is not set.*\.env.*\n$/],
  ['a refused token', () => ({ DISCORD_TOKEN: 'not.the.token' }), /^Discord refused the token\. Reset it.*\n$/],
  ['a newer database', newerDatabase, /^.*newer.*Update the bot.*\n$/],
  [
    'an unwritable database',
    (folder) => ({ DATABASE_URL: join(folder, 'a-file', 'bot.db') }),
    /^Cannot write the database .*set DATABASE_URL.*\n$/,
  ],
])('%s gets one line that says what to do, and status 1', async (_, change, line) => {
  const { folder, env } = await setUp();
  const { done } = runCli(['start'], { ...env, ...(await change(folder)) });
  expect(await done).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(line) });
});
