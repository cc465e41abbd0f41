import { MessageFlags, PermissionFlagsBits } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { NotPossible } from '../../src/playground/index.js';
import { button, codeOf, MINUTE, menu, row, setUp } from './setup.js';

const flags = MessageFlags.Ephemeral;

describe('commands', () => {
  test('reach the bot with their options, locale and permissions', async () => {
    const { ann, bob, channel, next } = await setUp();
    channel.denyBot('AttachFiles');
    ann.command(channel, 'order tea', { kind: 'green', cups: 2, for: bob, milk: false });
    const { options, locale, memberPermissions, appPermissions, channelId, user } = await next();
    expect([options.getSubcommand(), options.getString('kind'), options.getInteger('cups')]).toEqual([
      'tea',
      'green',
      2,
    ]);
    expect([options.getMember('for').displayName, options.getBoolean('milk')]).toEqual(['Bob', false]);
    expect([locale, channelId, user.id]).toEqual(['de', channel.id, ann.id]);
    expect(memberPermissions.has(PermissionFlagsBits.ManageChannels)).toBe(true);
    expect(appPermissions.missing(['SendMessages', 'AttachFiles'])).toEqual(['AttachFiles']);
  });

  test('are checked as the client checks them', async () => {
    const { ann, bob, channel } = await setUp();
    const tea = (values) => () => ann.command(channel, 'order tea', { kind: 'green', ...values });
    expect(() => ann.command(channel, 'order')).toThrow('no command /order');
    expect(() => ann.command(channel, 'order tea')).toThrow('needs the option "kind"');
    expect(tea({ sugar: 1 })).toThrow('no option "sugar"');
    expect(tea({ cups: 5 })).toThrow('at most 4');
    expect(tea({ cups: 1.5 })).toThrow('whole number');
    expect(tea({ size: 's' })).toThrow('one of: Large');
    expect(tea({ kind: 'lapsang souchong' })).toThrow('1 to 10 characters');
    expect(() => bob.command(channel, 'purge')).toThrow(NotPossible);
    expect(() => ann.command(ann.dm, 'order tea', { kind: 'green' })).toThrow(NotPossible);
    expect(() => ann.command(bob.dm, 'ping')).toThrow(NotPossible);
    expect(ann.commands(channel).map(({ name }) => name)).toEqual(['ping', 'order tea', 'purge']);
  });

  test('work in a DM', async () => {
    const { ann, next } = await setUp();
    const sent = ann.command(ann.dm, 'ping');
    const heard = await next();
    await heard.reply('pong');
    expect([heard.guildId, heard.user.id]).toEqual([null, ann.id]);
    expect(ann.dm.messages()).toEqual([await sent.reply()]);
  });

  test('stay registered over a restart, keep their ids, and can belong to one server', async () => {
    const { discord, ann, channel, client, logIn } = await setUp();
    const id = discord.commands[0].id;
    await client.destroy();
    const { commands } = (await logIn()).application;
    expect((await commands.fetch()).size).toBe(3);
    await commands.set([{ name: 'ping', description: 'Changed' }]);
    await commands.set([{ name: 'local', description: 'Here only' }], discord.guild.id);
    const elsewhere = discord.addChannel('other', { guild: discord.addGuild() });
    expect(discord.commands[0]).toMatchObject({ id, description: 'Changed' });
    expect(ann.commands(channel).map(({ name }) => name)).toEqual(['ping', 'local']);
    expect(ann.commands(elsewhere).map(({ name }) => name)).toEqual(['ping']);
  });

  test('autocomplete, even with required options missing', async () => {
    const { ann, channel, next, refused } = await setUp();
    const typing = ann.autocomplete(channel, 'order tea', { kind: 'gr' });
    const heard = await next();
    expect(heard.options.getFocused(true)).toMatchObject({ name: 'kind', value: 'gr' });
    expect(await codeOf(heard.respond([{ name: 'One', value: 1 }]))).toBe(50035);
    await heard.respond([{ name: 'Green', value: 'green' }]);
    expect((await typing.acknowledged).choices).toEqual([{ name: 'Green', value: 'green' }]);
    expect(() => ann.autocomplete(channel, 'order tea', { cups: 1 })).toThrow('does not autocomplete');
    expect(refused()).toHaveLength(1);
  });
});

describe('responses', () => {
  test('a private deferral loads, then is seen by one person, and not through the channel', async () => {
    const { discord, ann, bob, channel, room, next, refused } = await setUp();
    const sent = ann.command(channel, 'ping');
    const heard = await next();
    await heard.deferReply({ flags });
    expect([sent.callbackType, sent.replies]).toEqual([5, []]);
    await heard.editReply(`<@${bob.id}>`);
    const reply = await sent.reply();
    expect([channel.messages(ann), channel.messages(bob), channel.messages()]).toEqual([[reply], [], []]);
    expect((await room.messages.fetch()).size).toBe(0);
    expect(await codeOf(room.messages.edit(reply.id, 'x'))).toBe(10008);
    expect([refused().length, discord.pings]).toEqual([1, []]);
    await heard.deleteReply();
    expect(channel.messages(ann)).toEqual([]);
    expect(await codeOf(heard.editReply('again'))).toBe(10008);
  });

  test('the first follow-up to a deferral becomes the reply, keeps its visibility and pings nobody', async () => {
    const { discord, ann, bob, channel, next } = await setUp();
    const sent = ann.command(channel, 'ping');
    const heard = await next();
    await heard.deferReply();
    await heard.followUp({ content: `one <@${bob.id}>`, flags });
    expect(discord.pings).toEqual([]);
    await heard.followUp({ content: 'two', flags });
    await heard.followUp(`three <@${bob.id}> @everyone`);
    expect(sent.replies.map((it) => it.privateTo)).toEqual([undefined, ann.id, undefined]);
    expect(discord.pings.map((it) => it.userId)).toEqual([bob.id]);
  });

  test('@original is the clicked message after an update, and the reply after a reply', async () => {
    const { ann, channel, room, next } = await setUp();
    await room.send({ content: 'board', components: [row(button('a'))] });
    const [board] = channel.messages();
    ann.click(board, 'a');
    const first = await next();
    await first.deferUpdate();
    await first.editReply('edited');
    ann.click(board, 'a');
    const second = await next();
    const response = await second.reply({ content: 'reply', withResponse: true });
    expect(response.resource.message.content).toBe('reply');
    await second.editReply('reply, edited');
    expect(channel.messages().map((it) => it.content)).toEqual(['edited', 'reply, edited']);
    ann.click(board, 'a');
    await (await next()).update({ components: [] });
    expect(board).toMatchObject({ content: 'edited', components: [] });
  });

  test('a second one is a refusal, unless the event was delivered twice', async () => {
    const { discord, ann, channel, next, refused } = await setUp();
    const sent = ann.command(channel, 'ping');
    const heard = await next();
    expect(await Promise.all([codeOf(heard.reply('a')), codeOf(heard.reply('a'))])).toContain(40060);
    expect(refused()).toMatchObject([{ code: 40060 }]);
    sent.redeliver();
    const again = await next();
    expect([again.id, await codeOf(again.reply('b'))]).toEqual([heard.id, 40060]);
    expect([discord.errors.length, sent.replies.length]).toEqual([1, 1]);
  });

  test('a late one is void', async () => {
    const { ann, channel, next } = await setUp({ acknowledgeMs: 1 });
    const sent = ann.command(channel, 'ping');
    const heard = await next();
    await expect(sent.acknowledged).rejects.toThrow('did not acknowledge');
    expect([await codeOf(heard.reply('late')), channel.messages()]).toEqual([10062, []]);
  });

  test('a token lasts 15 minutes by the clock', async () => {
    const { clock, ann, channel, next } = await setUp();
    ann.command(channel, 'ping');
    const heard = await next();
    await heard.reply('a');
    clock.time += 15 * MINUTE - 1;
    expect(await codeOf(heard.editReply('b'))).toBe('accepted');
    clock.time += 1;
    expect(await codeOf(heard.editReply('c'))).toBe(50027);
  });

  test('a follow-up cannot come before the first response', async () => {
    const { ann, channel, next, refused } = await setUp();
    ann.command(channel, 'ping');
    expect(await codeOf((await next()).webhook.send('early'))).toBe(10015);
    expect(refused()).toHaveLength(1);
  });
});

test('controls must be there and enabled, unless forced', async () => {
  const { ann, channel, room, next } = await setUp();
  const components = [row(button('off', { disabled: true })), row(menu('m', ['x', 'y', 'z'], { max_values: 2 }))];
  await room.send({ components });
  const [message] = channel.messages();
  expect(() => ann.click(message, 'off')).toThrow('disabled');
  expect(() => ann.click(message, 'gone')).toThrow('no control');
  expect(() => ann.click(message, 'm')).toThrow('is a menu');
  expect(() => ann.select(message, 'm', ['w'])).toThrow('no option');
  expect(() => ann.select(message, 'm', ['x', 'y', 'z'])).toThrow('1 to 2');
  ann.select(message, 'm', ['z', 'x']);
  expect((await next()).values).toEqual(['z', 'x']);
  channel.deleteMessage(message);
  expect(() => ann.select(message, 'm', ['x'])).toThrow('gone');
  ann.click(message, 'forged', { force: true });
  expect((await next()).customId).toBe('forged');
});
