import { expect, onTestFinished, test, vi } from 'vitest';
import { doctorChannel } from '../../src/cli/doctor-channel.js';
import { channelId } from '../../src/cli/flags.js';
import { StandIn } from '../../src/playground/index.js';
import { openApiValidator } from '../support/openapi.js';

vi.mock('../../src/cli/doctor.js', () => ({
  drawSampleBoard: async () => ({ name: 'board.png', data: Buffer.from('board'), alt: 'A board' }),
}));

async function setUp() {
  const discord = await StandIn.start({ validate: openApiValidator() });
  onTestFinished(async () => {
    await discord.close();
    expect(discord.refusals).toEqual([]);
  });
  async function check({ id }) {
    const lines = [];
    const status = await doctorChannel({ token: discord.token, apiUrl: discord.apiUrl }, id, (it) => lines.push(it));
    expect([...discord.world.channels.values()].flatMap(({ messages }) => [...messages.values()])).toEqual([]);
    return { status, lines, failed: lines.filter((line) => line.startsWith('FAILED')) };
  }
  return { discord, channel: discord.addChannel(), check };
}

test('with all that a game needs, each step passes and no message is left', async () => {
  const { discord, channel, check } = await setUp();
  const { status, lines } = await check(channel);
  expect(status).toBe(0);
  expect(lines.map((line) => /^ok +(.*?):/.exec(line)?.[1]).join()).toBe(
    'Channel,Post,Board,Edit,History,React,Votes,Thread,In the thread,Private thread,Clean-up',
  );
  expect(lines.at(-1)).toContain('is archived');
  expect(discord.requests.flatMap(({ files }) => files)).toMatchObject([{ name: 'board.png' }]);

  channel.allowBot('ManageThreads');
  expect((await check(channel)).lines.at(-1)).toContain('Nothing is left');
  const threads = [...discord.world.channels.values()].filter(({ thread }) => thread);
  const archived = { thread: { archived: true }, deleted: false };
  expect(threads).toMatchObject([archived, archived, { deleted: true }, { deleted: true }]);
});

test.each([
  ['ViewChannel', 'View Channel'],
  ['SendMessages', 'Send Messages in this'],
  ['AttachFiles', 'Attach Files'],
  ['ReadMessageHistory', 'Read Message History'],
  ['AddReactions', 'Add Reactions'],
  ['CreatePublicThreads', 'Create Public Threads'],
  ['CreatePrivateThreads', 'Create Private Threads'],
  ['SendMessagesInThreads', 'Send Messages in Threads'],
])('without %s, one step fails and names it', async (permission, name) => {
  const { channel, check } = await setUp();
  channel.denyBot(permission);
  expect(await check(channel)).toMatchObject({ status: 1, failed: [expect.stringContaining(name)] });
});

test('threads, voice channels, limited uploads and a wrong id each get their own advice', async () => {
  const { discord, channel, check } = await setUp();
  const failure = async (place) => (await check(place)).failed.join('\n');
  const [thread, voice] = [discord.addThread(channel), discord.addChannel('voice', { isVoice: true })];
  expect([await failure(thread), await failure(voice)]).toEqual(['', '']);
  thread.archive({ locked: true });
  voice.denyBot('Connect');
  expect(await failure(thread)).toContain('Unlock it');
  expect(await failure(voice)).toContain('Connect');
  expect(await failure(discord.addThread(channel, 'private', { isPrivate: true }))).toContain('mentioned once');
  expect(await failure({ id: '123456789012345678' })).toContain('no such channel');
  discord.guild.limitUploads();
  expect(await failure(channel)).toMatch(/^FAILED +Board: Discord takes no uploads[^\n]*$/);
});

test('a channel is named by its id, mention or link', () => {
  const id = '123456789012345678';
  const link = `https://discord.com/channels/223456789012345678/${id}`;
  for (const typed of [id, ` ${id} `, `<#${id}>`, link, `${link}/323456789012345678`])
    expect(channelId(typed)).toBe(id);
  for (const typed of ['general', '#general', '123', `${id}/../x`])
    expect(() => channelId(typed)).toThrow('id or link');
});
