import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/table/index.js';
import { sharedServers } from '../support/server.js';
import { labelsOf } from '../support/table.js';

const newServer = sharedServers();
const BUTTONS = ['Learn', 'Play with friends', 'Play with the bot', 'Campaign'];

test('a server that invites the bot is welcomed once, whatever happens afterwards', async () => {
  const { t, guild, general } = await newServer({ hasBot: false });
  guild.invite();
  await t.settle();
  expect(general.messages().map(labelsOf)).toEqual([BUTTONS]);
  expect(general.messages()[0].content).toMatch(/<\/weekly:\d+>.*<\/games:\d+>.*<\/setup:\d+>/);

  general.deleteMessage(general.messages()[0]);
  await t.clock.advance(10 * MINUTE);
  guild.outage();
  guild.addBot();
  await t.restart();
  guild.removeBot();
  guild.invite();
  await t.settle();
  expect(general.messages()).toEqual([]);
});

test('it goes where the bot may post, by choice to the system channel, and in the server’s language', async () => {
  const { t, discord, guild, general } = await newServer({ hasBot: false, locale: 'de' });
  const [open, system] = ['open', 'system'].map((name) => discord.addChannel(name, { guild }));
  general.denyBot('SendMessages');
  guild.setSystemChannel(system);
  guild.invite();
  await t.settle();
  expect([general, open, system].map((channel) => channel.messages().length)).toEqual([0, 0, 1]);
  expect(labelsOf(system.messages()[0])).toContain('Lernen');
});

test('with nowhere to post, or while the bot is down, it comes at the next start, but not weeks later', async () => {
  const shut = await newServer({ hasBot: false });
  const [late, stale] = [await newServer({ hasBot: false }), await newServer({ hasBot: false })];
  const { t } = shut;
  await t.stopBot();
  stale.guild.invite();
  await t.clock.advance(8 * DAY);
  late.guild.invite();
  shut.general.denyBot('SendMessages');
  shut.guild.invite();
  await t.startBot();
  const counts = () => [shut, late, stale].map(({ general }) => general.messages().length);
  expect(counts()).toEqual([0, 1, 0]);
  shut.general.allowBot('SendMessages');
  await t.restart();
  expect(counts()).toEqual([1, 1, 0]);
});

test('a welcome that was sent and not noted is not sent again', async () => {
  const { t, guild, general } = await newServer({ hasBot: false });
  t.bot.host.store.setups.noteWelcome = () => Promise.reject(new Error('The disk is full'));
  guild.invite();
  await t.settle();
  expect(t.errors.splice(0)).toHaveLength(1);
  await t.clock.advance(DAY);
  await t.restart();
  expect(general.messages()).toHaveLength(1);
});

test('a mention brings the card, at most once a minute, and table talk does not', async () => {
  const { t, discord, general, ann, bob } = await newServer();
  const cards = () => general.messages().filter((message) => labelsOf(message).includes('Learn')).length;
  const say = async (text: string) => {
    ann.say(general, text);
    await t.settle();
    return cards();
  };
  const bot = `<@${discord.applicationId}>`;
  expect(await say(`hello <@${bob.id}>`)).toBe(0);
  expect(await say(`${bot} how does this work?`)).toBe(1);
  expect(await say(bot)).toBe(1);
  await t.clock.advance(MINUTE);
  await t.command(ann, 'join', { seats: 2 }, general);
  await t.command(ann, 'start', {}, general);
  expect(await say(`well played, ${bot}`)).toBe(1);
  expect(await say(bot)).toBe(2);
});

test.each([
  ['Learn', 'Chicago'],
  ['Play with the bot', /1 action/],
])('from /help, %s leads to a first move in three taps', async (button, move) => {
  const { t, ann, command, tap, follow, offering } = await newServer();
  const help = await command(ann, 'help');
  expect(labelsOf(help).slice(0, 5)).toEqual([...BUTTONS, 'How to play']);
  const thread = follow(await tap(ann, button, help));
  await tap(ann, move, offering(thread, 'End turn'));
  const { view, seats } = await t.match(thread);
  expect(view.actionsLeft).toBeLessThan(4);
  expect(seats[view.active].person).not.toBe('bot');
});

test('tutorials run side by side in private threads, and leave the channel free', async () => {
  const { t, discord, guild, general, ann, bob, cy, tap, follow, command } = await newServer({ hasBot: false });
  guild.invite();
  await t.settle();
  const [card] = general.messages();
  const twice = [t.startTap(ann, 'Learn', card), t.startTap(ann, 'Learn', card)];
  const own = follow(await t.answer(twice[1]));
  const other = follow(await tap(bob, 'Learn', card));
  expect(general.threads().map(({ name }) => name)).toEqual(['Ann’s tutorial', 'Bob’s tutorial']);
  expect([own, other].map(({ state }) => discord.world.canSee(ann.id, state))).toEqual([true, false]);
  expect(general.messages()).toEqual([card]);
  expect((await command(cy, 'join')).content).toContain('You have a seat');
});
