import { once } from 'node:events';
import { get } from 'node:http';
import { GatewayIntentBits } from 'discord.js';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { MINUTE, newClient, setUp } from './setup.js';

/** A bare connection, for what discord.js would never send. */
async function connect(discord, query = 'v=10&encoding=json') {
  const socket = new WebSocket(`${new URL(discord.apiUrl).origin.replace('http', 'ws')}/?${query}`);
  const frames = [];
  socket.on('message', (data) => frames.push(JSON.parse(String(data))));
  const closed = once(socket, 'close').then(([code]) => code);
  await once(socket, 'open');
  const send = (op, d) => socket.send(JSON.stringify({ op, d }));
  const identify = (more = {}) => send(2, { token: discord.token, intents: 1, properties: {}, ...more });
  const frame = (wanted) => discord.until(() => frames.find((it) => it.t === wanted || it.op === wanted));
  return { socket, frames, closed, send, identify, frame };
}

test('a wrong token is refused at login', async () => {
  const { discord } = await setUp();
  await expect(newClient(discord.apiUrl).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  expect(discord.errors).toMatchObject([{ status: 401 }]);
});

test('wrong frames close the connection with Discord’s codes', async () => {
  const { discord, refused } = await setUp();
  const wrong = {
    4001: (it) => it.send(99, null),
    4002: (it) => it.socket.send('{'),
    4003: (it) => it.send(3, {}),
    4004: (it) => it.identify({ token: 'wrong' }),
    4005: (it) => [it.identify(), it.identify()],
    4008: (it) => Array.from({ length: 121 }, () => it.send(1, null)),
    4010: (it) => it.identify({ shard: [2, 2] }),
    4013: (it) => it.identify({ intents: -1 }),
    4014: (it) => it.identify({ intents: GatewayIntentBits.MessageContent }),
  };
  for (const [code, act] of Object.entries(wrong)) {
    const connection = await connect(discord);
    act(connection);
    expect(await connection.closed).toBe(Number(code));
  }
  expect(await (await connect(discord, 'v=6&encoding=json')).closed).toBe(4012);
  expect([refused().length, discord.errors.length]).toEqual([9, 1]);
});

test('a heartbeat is acknowledged, and a session can be resumed for three minutes', async () => {
  const { clock, discord } = await setUp();
  const first = await connect(discord);
  first.identify();
  first.send(1, null);
  await first.frame(11);
  const { session_id } = (await first.frame('READY')).d;
  const resume = async (after) => {
    discord.gateway.drop(4004);
    clock.time += after;
    const connection = await connect(discord);
    connection.send(6, { token: discord.token, session_id, seq: 1 });
    await discord.until(() => connection.frames.some((it) => it.t === 'RESUMED' || it.op === 9));
    return connection.frames.map((it) => it.t ?? it.op);
  };
  expect(await resume(2 * MINUTE)).toEqual([10, 'GUILD_CREATE', 'RESUMED']);
  expect(await resume(3 * MINUTE)).toEqual([10, 9]);
});

test.each(['drop', 'askToReconnect'])('after %s the client resumes, and hears what it missed', async (how) => {
  const { discord, ann, channel, next } = await setUp();
  discord.gateway[how]();
  const sent = ann.command(channel, 'ping');
  const [heard] = await Promise.all([next(), next('shardResume')]);
  expect([heard.id, discord.gateway.identifies.length]).toEqual([sent.id, 1]);
});

test('flush waits for every event so far, and held events can be rearranged', async () => {
  const { discord, ann, channel, client } = await setUp();
  const heard = [];
  client.on('interactionCreate', (it) => heard.push(it.id));
  const sent = Array.from({ length: 300 }, () => ann.command(channel, 'ping').id);
  await discord.flush();
  expect(heard.splice(0)).toEqual(sent);

  const release = discord.gateway.holdEvents();
  const [a, b] = [ann.command(channel, 'ping').id, ann.command(channel, 'ping').id];
  await discord.flush();
  expect(heard).toEqual([]);
  release(([first, second]) => [second, first, second]);
  await discord.flush();
  expect(heard).toEqual([b, a, b]);
});

test('events go only to the shard that owns them, and only with their intent', async () => {
  const { discord, ann, channel, logIn } = await setUp();
  const other = discord.addChannel('other', { guild: discord.addGuild() });
  const heard = [[], []];
  for (const shard of [0, 1]) {
    const client = await logIn({ shards: [shard], shardCount: 2, intents: [GatewayIntentBits.Guilds] });
    client.on('raw', ({ d }) => heard[shard].push(d.channel_id));
  }
  for (const place of [channel, other, ann.dm]) {
    ann.command(place, 'ping');
    ann.say(place, 'Unheard');
  }
  await discord.flush();
  const shardOf = (place) => Number((BigInt(place.state.guildId ?? 0) >> 22n) % 2n);
  expect(heard).toEqual(
    [0, 1].map((n) => [channel, other, ann.dm].filter((it) => shardOf(it) === n).map((it) => it.id)),
  );
});

test('removal from a server differs from an outage', async () => {
  const { discord, next } = await setUp();
  discord.guild.outage();
  expect((await next('guildUnavailable')).id).toBe(discord.guild.id);
  discord.guild.addBot();
  await next('guildAvailable');
  discord.guild.removeBot();
  expect((await next('guildDelete')).id).toBe(discord.guild.id);
});

test('other hosts and origins are refused', async () => {
  const { discord } = await setUp();
  const status = async (headers) => {
    const request = get(`${discord.apiUrl}/v10/users/@me`, {
      headers: { authorization: `Bot ${discord.token}`, ...headers },
    });
    return (await once(request, 'response'))[0].resume().statusCode;
  };
  expect(await status({})).toBe(200);
  expect([await status({ host: 'other.test' }), await status({ origin: 'http://other.test' })]).toEqual([403, 403]);
  const socket = new WebSocket(discord.apiUrl.replace('http', 'ws'), { origin: 'http://other.test' });
  expect((await once(socket, 'error'))[0].message).toContain('403');
});

test('until gives up with what it waited for', async () => {
  const { discord } = await setUp();
  await expect(discord.until(() => discord.pings[0], { timeoutMs: 1 })).rejects.toThrow('discord.pings[0]');
});
