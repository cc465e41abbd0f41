import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { type Channel, controlsOf, StandIn } from '../../src/playground/index.js';
import { owns } from '../../src/store/index.js';
import { scratchFolder } from '../scratch-folder.js';
import { rowsAt, scratchUrl } from '../store/scratch.js';
import { runCli } from '../support/cli.js';

const eventually = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 60_000, interval: 100 });

test('two shards in two processes, one of them killed, then replaced', { timeout: 300_000 }, async () => {
  const discord = await StandIn.start({ shards: 2, acknowledgeMs: 60_000 });
  onTestFinished(() => discord.close());
  const url = await scratchUrl();
  const guilds = [discord.guild, discord.addGuild()];
  const [zero, one] = [0, 1].map((id) =>
    discord.addChannel('games', { guild: guilds.find((guild) => owns({ id, count: 2 }, guild.id)) }),
  );
  const [ann, bob] = ['Ann', 'Bob'].map((name) => discord.addUser(name));

  async function run(shard: number) {
    const { token, apiUrl } = discord;
    const env = {
      DISCORD_TOKEN: token,
      DISCORD_API_URL: apiUrl,
      DATABASE_URL: url,
      SHARDS: `${shard}`,
      SHARD_COUNT: '2',
    };
    const args = ['--import', import.meta.resolve('tsx'), resolve('src/cli/main.ts'), 'start'];
    const child = spawn(process.execPath, args, { env, cwd: scratchFolder() });
    onTestFinished(() => void child.kill('SIGKILL'));
    const bot = { child, output: '', closed: once(child, 'close') };
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => {
        bot.output += text;
      });
    await eventually(() => expect(bot.output).toContain('is running'));
    return bot;
  }
  const [first, doomed] = await Promise.all([run(0), run(1)]);
  const db = await rowsAt(url);
  const roundIn = async ({ id }: Channel) =>
    JSON.parse((await db.table.findUniqueOrThrow({ where: { channelId: id } })).state).current;
  const calm = () => eventually(async () => expect(await db.post.count({ where: { isDirty: true } })).toBe(0));
  const pingsIn = (channel: Channel) => discord.pings.filter(({ channelId }) => channelId === channel.id).length;

  for (const channel of [zero, one]) {
    for (const user of [ann, bob]) await user.command(channel, 'join').reply();
    await ann.command(channel, 'settings', { pace: 'day' }).reply();
    await ann.command(channel, 'start').reply();
  }
  await calm();
  const before = [pingsIn(zero), pingsIn(one)];

  // The processes run on real time, so both waits are made three hours older: past one reminder, and short of the next.
  doomed.child.kill('SIGKILL');
  await doomed.closed;
  for (const { channelId, state } of await db.table.findMany()) {
    const table = JSON.parse(state);
    table.current.pending.wait.since -= 3 * 3_600_000;
    await db.table.update({ where: { channelId }, data: { state: JSON.stringify(table), dueAt: new Date(0) } });
  }
  // A change of preferences wakes every table of that person. The dead shard's must wait for its owner.
  await ann.command(zero, 'preferences', { dms: 'off' }).reply();
  await eventually(() => expect(pingsIn(zero)).toBe(before[0] + 1));
  expect(await db.forwardedRequest.findMany()).toMatchObject([{ channelId: one.id }]);
  expect(pingsIn(one)).toBe(before[1]);

  const second = await run(1);
  await eventually(() => expect(pingsIn(one)).toBe(before[1] + 1));
  await calm();
  const third = await run(1);
  expect(await second.closed).toEqual([0, null]);
  expect(second.output).toContain(`shard 1 has been taken over by a newer bot (process ${third.child.pid} `);
  await calm();
  expect([pingsIn(zero), pingsIn(one)]).toEqual([before[0] + 1, before[1] + 1]);
  expect([(await roundIn(zero)).pending.wait.reminders, (await roundIn(one)).pending.wait.reminders]).toEqual([1, 1]);

  const { key } = await db.person.findUniqueOrThrow({ where: { userId: bob.id } });
  const isSeated = async () => (await roundIn(one)).seats.some(({ person }) => person === key);
  expect(await isSeated()).toBe(true);
  const question = await bob.command(zero, 'forget').reply();
  bob.click(question, controlsOf(question)[0].custom_id);
  await eventually(async () => expect([await isSeated(), await db.forwardedRequest.count()]).toEqual([false, 0]));

  for (const { child } of [first, third]) child.kill('SIGTERM');
  expect(await Promise.all([first.closed, third.closed])).toEqual([
    [0, null],
    [0, null],
  ]);
  for (const { output } of [first, third]) expect(output).toContain('"msg":"Stopped"');
  for (const { output } of [first, doomed, third]) expect(output).not.toMatch(/"level":[456]0/);
  expect(discord.refusals).toEqual([]);
});

test('two shards in one process each answer their own servers, once', async () => {
  const discord = await StandIn.start({ shards: 2, acknowledgeMs: 60_000 });
  onTestFinished(() => discord.close());
  const channels = [discord.guild, discord.addGuild()].map((guild) => discord.addChannel('games', { guild }));
  const { child, done } = runCli(['start'], {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DISCORD_GUILD_ID: '',
    DATABASE_URL: await scratchUrl(),
    SHARD_COUNT: '2',
  });
  await Promise.race([once(child.stdout, 'data'), done]);
  expect(discord.gateway.connected).toBe(2);
  const ann = discord.addUser('Ann');
  for (const channel of channels) await ann.command(channel, 'join').reply();
  await eventually(() => expect(channels.map((channel) => channel.messages().length)).toEqual([1, 1]));
  const { content } = await ann.command(channels[0], 'games').reply();
  for (const { id } of channels) expect(content).toContain(id);

  child.kill('SIGTERM');
  expect(await done).toMatchObject({ status: 0, stderr: expect.not.stringMatching(/"level":[456]0/) });
  expect(discord.refusals).toEqual([]);
});
