import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { MessageFlags } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../src/playground/index.js';
import { button, COMMANDS, MINUTE, newClient, row } from './setup.js';

const START = Date.UTC(2030, 0, 1);

function scratchFile() {
  const folder = mkdtempSync(join(tmpdir(), 'playground-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return { folder, stateFile: join(folder, 'chat.json') };
}

async function open(options = {}) {
  const clock = {
    time: START,
    now: () => clock.time,
    advance: async (ms) => {
      clock.time += ms;
    },
  };
  const playground = await startPlayground({ clock, ...options });
  const client = newClient(playground.apiUrl);
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= client.destroy().then(playground.close));
  onTestFinished(close);

  async function* views(user = '', channel = '') {
    const [response] = await once(get(`${playground.url}/view?user=${user}&channel=${channel}`), 'response');
    try {
      for await (const line of createInterface(response))
        if (line.startsWith('data: ')) yield JSON.parse(line.slice(6));
    } finally {
      response.destroy();
    }
  }
  async function view(user = '', channel = '') {
    for await (const first of views(user, channel)) return first;
  }
  const { userId, channelId, users } = await view();
  async function act(action, user = userId) {
    const body = JSON.stringify({ userId: user, channelId, action });
    return (await fetch(`${playground.url}/act`, { method: 'POST', body })).json();
  }
  async function logIn() {
    await Promise.all([once(client, 'clientReady'), client.login(playground.token)]);
    await client.application.commands.set(COMMANDS);
    return client.channels.cache.get(channelId);
  }
  return { playground, clock, client, users, views, view, act, logIn, close };
}

test('a command typed on the page reaches the bot, and its private reply only the one who typed', async () => {
  const { client, users, view, act, logIn } = await open();
  expect(await act({ kind: 'command', name: 'ping', values: {} })).toEqual({ error: 'The bot is offline.' });
  await logIn();
  client.on('interactionCreate', (it) =>
    it.isAutocomplete()
      ? it.respond([{ name: 'Green', value: 'g' }])
      : it.reply({ content: 'Yours', components: [row(button('a'))], flags: MessageFlags.Ephemeral }),
  );
  const typing = { kind: 'complete', name: 'order tea', values: { kind: '' }, focused: 'kind' };
  expect(await act(typing)).toEqual({ choices: [{ name: 'Green', value: 'g' }] });
  await act({ kind: 'command', name: 'ping', values: {} });
  const [reply] = (await view()).messages;
  expect(reply).toMatchObject({ content: 'Yours', private: true, cause: { command: 'ping' } });
  expect((await view(users[1].id)).messages).toEqual([]);
  expect((await act({ kind: 'click', messageId: reply.id, customId: 'a' }, users[1].id)).error).toContain('gone');
  await act({ kind: 'dismiss', messageId: reply.id });
  expect((await view()).messages).toEqual([]);
});

test('the view follows the chat and the clock', async () => {
  const { users, views, act } = await open();
  const stream = views(users[1].id);
  await stream.next();
  await act({ kind: 'say', text: `Hello <@${users[1].id}>` });
  const { messages, pings } = (await stream.next()).value;
  expect([messages, pings]).toMatchObject([[{ mentionsMe: true }], [{ userId: users[1].id }]]);
  await act({ kind: 'react', messageId: messages[0].id, emoji: '👍', on: true });
  expect((await stream.next()).value.messages[0].reactions).toEqual([{ emoji: '👍', count: 1, mine: false }]);
  await act({ kind: 'advance', ms: MINUTE });
  expect((await stream.next()).value.now).toBe(START + MINUTE);
  await stream.return();
});

test('bad actions are refused with their cause', async () => {
  const { clock, view, act } = await open();
  expect((await act({ kind: 'advance', ms: -1 })).error).toContain('action.ms');
  expect((await act({ kind: 'say', text: 'x'.repeat(2001) })).error).toContain('2000 characters');
  expect((await act({ kind: 'say', text: 'x'.repeat(100_000) })).error).toContain('too long');
  expect((await act({ kind: 'say', text: 'x' }, '1')).error).toContain('no such user');
  expect((await act({ kind: 'react', messageId: '1', emoji: 'yes', on: true })).error).toContain('one emoji');
  expect([clock.time, (await view()).messages]).toEqual([START, []]);
});

test('it serves its own files only, to its own origin only', async () => {
  const { playground } = await open();
  const ask = async (path, headers = {}) =>
    (await once(get(playground.url, { path, headers }), 'response'))[0].resume();
  const page = await ask('/');
  expect([page.statusCode, page.headers['content-security-policy']]).toEqual([
    200,
    expect.stringContaining("default-src 'none'"),
  ]);
  expect((await ask('/app.js', { origin: playground.url })).headers['content-type']).toContain('javascript');
  expect((await ask('/', { host: 'other.test' })).statusCode).toBe(403);
  expect((await ask('/view', { origin: 'http://127.0.0.1:1' })).statusCode).toBe(403);
  expect((await ask('/..%2f..%2fpackage.json')).statusCode).toBe(404);
});

test('a restart keeps the ids, the chat, its files and the time', async () => {
  const { stateFile } = scratchFile();
  const first = await open({ stateFile });
  const room = await first.logIn();
  const files = [{ name: 'page.html', attachment: Buffer.from('<p>') }];
  const sent = await room.send({ content: `<@${first.users[0].id}>`, components: [row(button('a'))], files });
  await sent.react('👍');
  await first.act({ kind: 'advance', ms: 90 * MINUTE });
  const before = await first.view();
  await first.close();

  const second = await open({ stateFile });
  expect(await second.view()).toEqual({ ...before, bot: { ...before.bot, online: false } });
  const download = await fetch(second.playground.url + before.messages[0].files[0].url);
  expect([await download.text(), download.headers.get('content-type')]).toEqual(['<p>', 'application/octet-stream']);
  await second.logIn();
  second.client.on('interactionCreate', (it) => it.update('Clicked'));
  await second.act({ kind: 'click', messageId: sent.id, customId: 'a' });
  expect((await second.view()).messages[0].content).toBe('Clicked');
});

test('a restart keeps the threads that the bot made, and who may see them', async () => {
  const { stateFile } = scratchFile();
  const first = await open({ stateFile });
  const thread = await (await first.logIn()).threads.create({ name: 'own', type: 12 });
  await thread.members.add(first.users[0].id);
  await thread.send('Inside');
  await first.close();

  const { playground, users, view } = await open({ stateFile });
  const kept = playground.standIn.channel(thread.id);
  expect((await view()).channels.map(({ name }) => name)).toContain('own');
  expect(kept.messages().map(({ content }) => content)).toEqual(['Inside']);
  expect(users.filter(({ id }) => playground.standIn.world.canSee(id, kept.state))).toEqual([users[0]]);
});

test('old messages go, and their files with them', async () => {
  const { stateFile } = scratchFile();
  const first = await open({ stateFile });
  await (await first.logIn()).send({ files: [{ name: 'a.txt', attachment: Buffer.from('a') }] });
  await first.close();
  expect(readdirSync(`${stateFile}.files`)).toHaveLength(1);
  const second = await open({ stateFile });
  for (let n = 1; n <= 150; n++) await second.act({ kind: 'say', text: `Line ${n}` });
  await second.close();
  const { messages } = await (await open({ stateFile })).view();
  expect([messages.length, messages[0].content, readdirSync(`${stateFile}.files`)]).toEqual([150, 'Line 1', []]);
});

test.each(['{"version":1', '{"version":2}'])('an unreadable chat is kept, and the page says so: %s', async (text) => {
  const { folder, stateFile } = scratchFile();
  writeFileSync(stateFile, text);
  const { warnings } = await (await open({ stateFile })).view();
  const kept = join(
    folder,
    readdirSync(folder).find((name) => name.includes('damaged')),
  );
  expect([warnings, readFileSync(kept, 'utf8')]).toEqual([[expect.stringContaining(kept)], text]);
});

test('a port in use is named', async () => {
  const { playground, clock } = await open();
  const port = Number(new URL(playground.url).port);
  await expect(startPlayground({ clock, port })).rejects.toThrow(`port ${port}: it is in use`);
});

test('commands are described in each viewer’s language', async () => {
  const { client, users, view, logIn } = await open();
  await logIn();
  const choices = [{ name: 'Large', name_localizations: { de: 'Groß' }, value: 'l' }];
  const size = { type: 3, name: 'size', description: 'Size', description_localizations: { de: 'Größe' }, choices };
  await client.application.commands.set([
    { name: 'tea', description: 'Tea', description_localizations: { de: 'Tee' }, options: [size] },
  ]);
  const shown = async (user) => {
    const [{ description, options }] = (await view(user.id)).commands;
    return [description, options[0].description, options[0].choices[0].name];
  };
  expect(await shown(users.find(({ locale }) => locale === 'de'))).toEqual(['Tee', 'Größe', 'Groß']);
  expect(await shown(users[0])).toEqual(['Tea', 'Size', 'Large']);
});
