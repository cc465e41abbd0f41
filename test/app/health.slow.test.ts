import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startBot } from '../../src/app/bot.js';
import { serveHealth } from '../../src/app/health.js';
import { createLog } from '../../src/app/log.js';
import { loadSettings } from '../../src/app/settings.js';
import { doctor } from '../../src/cli/doctor.js';
import { loginDelay } from '../../src/discord/logins.js';
import { forgetUser } from '../../src/host/index.js';
import { NotSaved } from '../../src/store/index.js';
import { SAVE_VERSION } from '../../src/store/saves.js';
import { DAY } from '../../src/table/index.js';
import { rowsAt, scratchFile } from '../store/scratch.js';
import { openTable, sketcher } from '../support/table.js';

test('doctor, health and metrics tell how the bot is, until a newer one with a good token takes over', async () => {
  const t = await openTable();
  const { token, apiUrl } = t.discord;
  await t.command(t.ann, 'join');
  const examine = async (DISCORD_TOKEN: string, DATABASE_URL: string) => {
    const lines: string[] = [];
    const settings = await loadSettings(t.folder, { DISCORD_TOKEN, DATABASE_URL, DISCORD_API_URL: apiUrl });
    return [await doctor(settings, (line) => lines.push(line)), lines.join('\n')];
  };
  expect(await examine(token, t.databaseUrl)).toEqual([
    0,
    expect.stringMatching(/^ok .*999 of .*\nok .*up to date\.\nok +Fonts/),
  ]);
  expect(await examine('wrong', t.folder)).toEqual([
    1,
    expect.stringMatching(/^FAILED .*refused the token.*\nFAILED .*it is a folder/),
  ]);

  const server = await serveHealth({ host: '127.0.0.1', port: 0 }, [t.bot], 1);
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  const get = (path: string) => fetch(`http://127.0.0.1:${port}${path}`);
  await expect(serveHealth({ host: '127.0.0.1', port }, [], 1)).rejects.toThrow(/EADDRINUSE.*HEALTH_PORT/);
  const metrics = await (await get('/metrics')).text();
  for (const name of ['connected', 'servers', 'interactions_total', 'commits_total'])
    expect(metrics).toContain(`pandemic_${name}{shard="0"} 1\n`);

  const options = {
    apiUrl,
    guildId: null,
    databaseUrl: t.databaseUrl,
    clock: t.clock,
    painter: sketcher,
    log: createLog('silent'),
  };
  await expect(startBot({ ...options, token: 'wrong' })).rejects.toThrow(/refused the token/);
  t.discord.refusals.length = 0;
  expect((await get('/health')).status).toBe(200);
  const newer = await startBot({ ...options, token });
  await newer.idle();
  expect(await t.bot.lost).toMatchObject({
    exitCode: 0,
    message: expect.stringContaining('taken over by a newer bot'),
  });
  await t.stopBot();
  expect((await get('/health')).status).toBe(503);
  await newer.stop();
});

test('a server’s data goes 30 days after a removal, also one that the bot slept through, but not after an outage', async () => {
  const t = await openTable();
  const tables = async () => (await rowsAt(t.databaseUrl)).table.count();
  await t.command(t.ann, 'join');
  await t.command(t.ann, 'leave');
  t.discord.guild.removeBot();
  await t.clock.advance(29 * DAY);
  t.discord.guild.addBot();
  t.discord.guild.outage();
  await t.clock.advance(40 * DAY);
  expect(await tables()).toBe(1);

  await t.stopBot();
  t.discord.guild.removeBot();
  await t.startBot();
  await t.clock.advance(30 * DAY - 1);
  await t.restart();
  expect(await tables()).toBe(1);
  await t.clock.advance(1);
  expect(await tables()).toBe(0);
});

test.each([1, 16])('%i shards that crash at once for a day leave logins over', (shards) => {
  let remaining = 1000;
  for (let now = 0; now < DAY; now += 1000) {
    now += loginDelay({ total: 1000, remaining, reset_after: DAY - now, max_concurrency: 1 }, shards);
    if (now < DAY) remaining -= shards;
  }
  expect(remaining).toBeGreaterThanOrEqual(50);
  expect(remaining).toBeLessThan(100);
});

test('a start waits its turn when most logins are gone', async () => {
  const t = await openTable();
  await t.stopBot();
  t.discord.gateway.identifies.splice(0, 1, ...Array(960).fill(t.clock.now() - DAY + 1));
  const starting = t.startBot();
  await vi.waitFor(() => expect(t.errors.join()).toContain('"remaining":40'), { interval: 5, timeout: 30_000 });
  expect(t.discord.gateway.identifies).toHaveLength(960);
  await starting;
  t.errors.length = 0;
});

test('so does a session that Discord throws out', async () => {
  const t = await openTable();
  const { gateway } = t.discord;
  gateway.identifies.splice(0, 1, ...Array(960).fill(t.clock.now() - DAY + 1));
  gateway.invalidate();
  await vi.waitFor(() => expect(t.errors.join()).toContain('"remaining":40'), { interval: 5, timeout: 30_000 });
  expect(gateway.identifies).toHaveLength(960);
  await vi.waitFor(() => expect(t.bot.isConnected()).toBe(true), { timeout: 30_000 });
  expect(gateway.identifies).toHaveLength(961);
  t.errors.length = 0;
});

test('the log holds no token, password or save', async () => {
  let text = '';
  const log = createLog('info', 'odd-token', {
    write: (line) => {
      text += line;
    },
  });
  const db = await rowsAt(scratchFile());
  const cause = await db.table.create({ data: { channelId: 'a', state: 'top-card-lima' } }).catch((error) => error);
  expect(cause.message).toContain('top-card-lima');
  log.error({ error: new NotSaved('Not written', { cause }) });
  const seed = '0f'.repeat(16);
  const message = `odd-token /webhooks/123/hook-token/messages postgres://bot:pass-word@db ${seed}`;
  log.error({ error: Object.assign(new Error(message), { url: 'field-token' }) });
  expect(text).not.toMatch(new RegExp(`top-card|-token|pass-word|${seed}`));
  expect(
    text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).error),
  ).toMatchObject([
    { message: 'Not written', cause: { name: 'PrismaClientValidationError' } },
    { message: '[hidden] /webhooks/123/[hidden]/messages postgres://bot:[hidden]@db [hidden]' },
  ]);
});

test('a damaged save keeps nobody from being forgotten, and their seat goes once it is mended', async () => {
  const t = await openTable();
  await t.start(2);
  const db = await rowsAt(t.databaseUrl);
  const { state } = await db.table.findFirstOrThrow();
  await db.table.updateMany({ data: { version: 999 } });
  await forgetUser(t.bot.host, t.bob.id);
  expect(await db.person.findMany()).toMatchObject([{ userId: t.ann.id }]);
  expect((await db.table.findFirstOrThrow()).state).toBe(state);
  await t.stopBot();
  t.errors.length = 0;
  await db.table.updateMany({ data: { version: SAVE_VERSION } });
  await db.forwardedRequest.updateMany({ data: { retryAt: null } });
  await t.startBot();
  expect((await t.match()).seats.filter(({ person }) => person === null)).toHaveLength(1);
});
