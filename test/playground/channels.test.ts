import { MessageFlags } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { codeOf, MINUTE, setUp } from './setup.js';

const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const file = (name, description = undefined) => ({ name, description, attachment: PNG_SIGNATURE });

describe('messages', () => {
  test('carry files, which an edit keeps, replaces, adds to or clears', async () => {
    const { channel, client, room } = await setUp();
    const sent = await room.send({ content: 'x', files: [file('a.png', 'A map')] });
    const [message] = channel.messages();
    const names = () => message.attachments.map((it) => it.name);
    expect(message.attachments).toMatchObject([{ alt: 'A map', bytes: PNG_SIGNATURE, contentType: 'image/png' }]);
    expect(Buffer.from(await (await fetch(sent.attachments.first().url)).arrayBuffer())).toEqual(PNG_SIGNATURE);
    await sent.edit('y');
    expect(names()).toEqual(['a.png']);
    await sent.edit({ files: [file('b.png')] });
    expect(names()).toEqual(['b.png']);
    await client.rest.patch(`/channels/${channel.id}/messages/${sent.id}`, { files: [{ name: 'c.txt', data: 'c' }] });
    expect(names()).toEqual(['b.png', 'c.txt']);
    await sent.edit({ attachments: [] });
    expect(names()).toEqual([]);
  });

  test('list newest first, in pages, without nonces or what people wrote', async () => {
    const { ann, channel, room } = await setUp();
    const sent = [];
    for (const content of ['a', 'b', 'c']) sent.push(await room.send({ content, nonce: content }));
    ann.say(channel, 'secret');
    const list = (query) => room.client.rest.get(`/channels/${channel.id}/messages?${new URLSearchParams(query)}`);
    const contents = async (query) => (await list(query)).map((it) => it.content);
    expect(sent[0].nonce).toBe('a');
    expect((await list({})).filter((it) => 'nonce' in it)).toEqual([]);
    expect(await contents({})).toEqual(['', 'c', 'b', 'a']);
    expect(await contents({ before: sent[2].id, limit: 1 })).toEqual(['b']);
    expect(await contents({ after: sent[0].id, limit: 2 })).toEqual(['c', 'b']);
  });

  test('an enforced nonce gives the first message back, for two minutes', async () => {
    const { clock, channel, room } = await setUp();
    const send = () => room.send({ content: 'x', nonce: 'n', enforceNonce: true });
    const first = await send();
    expect((await send()).id).toBe(first.id);
    await first.delete();
    expect(await codeOf(send())).toBe(10008);
    clock.time += 2 * MINUTE;
    await send();
    await room.send({ content: 'x', nonce: 'n' });
    expect(channel.messages()).toHaveLength(2);
  });

  test('notify only those named, allowed and present, in a new message that is not silent', async () => {
    const { clock, discord, ann, bob, room } = await setUp();
    const content = `<@${ann.id}> <@${bob.id}>`;
    const pinged = () => discord.pings.splice(0).map((it) => it.userId);
    const sent = await room.send({ content, allowedMentions: { users: [bob.id] } });
    expect(discord.pings).toMatchObject([{ userId: bob.id, at: clock.time, messageId: sent.id }]);
    pinged();
    await sent.edit({ content });
    await room.send({ content, flags: MessageFlags.SuppressNotifications });
    await room.send({ content: `${content} @everyone`, allowedMentions: { parse: [] } });
    await room.send({ content: 'no names', allowedMentions: { users: [bob.id] } });
    expect(pinged()).toEqual([]);
    await room.send('@everyone');
    expect(pinged()).toEqual([ann.id, bob.id]);
    discord.guild.removeMember(ann);
    await room.send(content);
    expect(pinged()).toEqual([bob.id]);
  });

  test('a deleted message or channel is announced, and unknown from then on', async () => {
    const { discord, channel, room, next } = await setUp();
    const sent = await room.send('x');
    channel.deleteMessage(channel.messages()[0]);
    expect((await next('messageDelete')).id).toBe(sent.id);
    expect(await codeOf(sent.edit('y'))).toBe(10008);
    channel.delete();
    expect((await next('channelDelete')).id).toBe(channel.id);
    expect(await codeOf(room.send('x'))).toBe(10003);
    expect(discord.errors.map((it) => it.code)).toEqual([10008, 10003]);
  });
});

test.each([
  ['ViewChannel', 50001],
  ['SendMessages', 50013],
  ['AttachFiles', 50013],
])('a send without %s fails with %i, until it is given back', async (name, code) => {
  const { discord, channel, client, room } = await setUp();
  const send = () => codeOf(room.send({ files: [file('a.png')] }));
  channel.denyBot(name);
  await discord.flush();
  expect([await send(), room.permissionsFor(client.user).has(name)]).toEqual([code, false]);
  channel.allowBot(name);
  expect(await send()).toBe('accepted');
});

test('an archived thread takes no edits, reopens on a send, and stays shut when locked', async () => {
  const { discord, channel, client, logIn } = await setUp();
  const thread = discord.addThread(channel);
  const room = await client.channels.fetch(thread.id);
  const sent = await room.send('x');
  thread.archive();
  expect((await logIn()).channels.cache.has(thread.id)).toBe(false);
  expect([await codeOf(sent.edit('y')), await codeOf(sent.react('👍'))]).toEqual([50083, 50083]);
  await room.send('again');
  expect(thread.archived).toBe(false);
  thread.archive();
  await room.setArchived(false);
  expect(await codeOf(sent.edit('y'))).toBe('accepted');
  thread.archive({ locked: true });
  expect([await codeOf(room.send('x')), await codeOf(room.setArchived(false))]).toEqual([160005, 160005]);
  thread.reopen();
  channel.denyBot('SendMessagesInThreads');
  expect(await codeOf(room.send('x'))).toBe(50013);
});

test('a DM notifies, unless it is closed or the person has left', async () => {
  const { discord, ann, bob, client, room } = await setUp();
  await client.users.send(ann.id, 'Your turn');
  expect(discord.pings).toMatchObject([{ userId: ann.id, channelId: ann.dm.id, content: 'Your turn' }]);
  ann.closeDms();
  expect(await codeOf(client.users.send(ann.id, 'x'))).toBe(50007);
  const lookUp = () => room.guild.members.fetch({ user: bob.id, force: true });
  expect((await lookUp()).displayName).toBe('Bob');
  discord.guild.removeMember(bob);
  expect([await codeOf(lookUp()), await codeOf(client.users.send(bob.id, 'x'))]).toEqual([10007, 50278]);
});

describe('reactions', () => {
  test('raise events, and are listed in pages with super reactions apart', async () => {
    const { discord, ann, bob, channel, client, room, next } = await setUp();
    const sent = await room.send('Vote');
    const [message] = channel.messages();
    ann.react(message, '👍🏽');
    expect((await next('messageReactionAdd')).emoji.name).toBe('👍🏽');
    ann.unreact(message, '👍🏽');
    expect((await next('messageReactionRemove')).emoji.name).toBe('👍🏽');

    await sent.react('👍');
    bob.react(message, '👍', { burst: true });
    const crowd = Array.from({ length: 120 }, (_, n) => discord.addUser(`Voter ${n}`));
    for (const voter of crowd.toReversed()) voter.react(message, '👍');
    await discord.flush();
    const reaction = (await sent.fetch()).reactions.cache.get('👍');
    expect([reaction.count, reaction.countDetails, reaction.me]).toEqual([122, { burst: 1, normal: 121 }, true]);
    const first = await reaction.users.fetch();
    const second = await reaction.users.fetch({ after: first.lastKey() });
    expect(first.size).toBe(100);
    expect([...first.keys(), ...second.keys()]).toEqual([client.user.id, ...crowd.map((it) => it.id)]);
    expect([...(await reaction.users.fetch({ type: 1 })).keys()]).toEqual([bob.id]);
  });

  test('need a real emoji and the right permissions', async () => {
    const { ann, channel, room, refused } = await setUp();
    const sent = await room.send('Vote');
    expect([await codeOf(sent.react('thumbsup')), refused().length]).toEqual([10014, 1]);
    ann.react(channel.messages()[0], '👍');
    channel.denyBot('AddReactions');
    expect(await codeOf(sent.react('👎'))).toBe(50013);
    const joined = await sent.react('👍');
    expect(await codeOf(joined.users.remove(ann.id))).toBe(50013);
    await joined.users.remove();
    expect(channel.messages()[0].reactions).toEqual([{ emoji: '👍', userId: ann.id, burst: false }]);
  });
});

describe('injected faults', () => {
  const SEND = /^POST \/channels\/\d+\/messages$/;

  test('a 429 and a 500 are retried by the client', async () => {
    const { discord, channel, room } = await setUp();
    discord.faults.rateLimit(SEND);
    discord.faults.fail(SEND, { times: 2 });
    await room.send('x');
    expect(discord.requests.slice(-4).map((it) => it.status)).toEqual([429, 500, 500, 200]);
    expect([channel.messages().length, discord.errors.length]).toEqual([1, 3]);
  });

  test('a reset after accepting doubles a send that has no nonce', async () => {
    const { discord, channel, room } = await setUp();
    discord.faults.resetAfterAccepting(SEND);
    await room.send('twice');
    discord.faults.resetAfterAccepting(SEND);
    await room.send({ content: 'once', nonce: 'n', enforceNonce: true });
    expect(channel.messages().map((it) => it.content)).toEqual(['twice', 'twice', 'once']);
  });

  test.each([false, true])('a held request waits to be released (accepted first: %s)', async (accepted) => {
    const { discord, channel, room } = await setUp();
    const hold = discord.faults.hold(SEND, { accepted });
    const sending = room.send('x');
    expect((await hold.reached).status).toBeUndefined();
    expect(channel.messages()).toHaveLength(accepted ? 1 : 0);
    hold.release();
    await sending;
    expect(channel.messages()).toHaveLength(1);
  });
});
