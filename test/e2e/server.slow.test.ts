import { expect, test } from 'vitest';
import { weekAt, weekEnd } from '../../src/table/index.js';
import { inServer } from '../support/server.js';
import { labelsOf, openTable } from '../support/table.js';
import { quickThinker } from '../support/teammate.js';

test('a new server goes from the invitation to three games at once and a finished week, with restarts between', async () => {
  const thinker = quickThinker();
  const t = await openTable({ thinker, seed: 'server' });
  const { discord, ann, bob, cy, di } = t;
  const mo = discord.addUser('Mo', { manageChannels: true });
  const guild = discord.addGuild('Club', { hasBot: false });
  const [general, home] = ['general', 'games'].map((name) => discord.addChannel(name, { guild }));
  const role = guild.addRole('Players', [bob, di]);
  const { tap, pick, follow, cardOf, offering, step, playOut, abandon, pinged } = inServer(t, general);

  guild.invite();
  await t.settle();
  const [welcome] = general.messages();
  /** Nothing is typed: a command is run only by its mention on the welcome card. */
  const tapCommand = (user, name: string) => {
    expect(welcome.content).toContain(`</${name}:`);
    return t.command(user, name, {}, general);
  };
  await t.restart();

  await pick(mo, /Role/, [role], await pick(mo, /Home/, [home], await tapCommand(mo, 'setup')));
  await t.restart();

  const opened = await tap(ann, 'Play with friends', welcome);
  const friends = follow(opened);
  await tap(ann, 'Ping the role', opened);
  expect(pinged()).toEqual(['Bob', 'Di']);
  const withBot = follow(await tap(cy, 'Play with the bot', welcome));
  const others = follow(await tap(mo, 'Play with friends', welcome));
  await t.restart();

  await tap(bob, 'Join', cardOf(friends, home));
  await tap(di, 'Mo', await tapCommand(di, 'games'));
  await t.restart();

  await tap(ann, 'Start', offering(friends, 'Start'));
  await tap(di, 'Start', offering(others, 'Start'));
  const games = [
    [friends, [ann, bob]],
    [withBot, [cy]],
    [others, [mo, di]],
  ] as const;
  const before = await Promise.all(games.map(async ([thread]) => (await t.match(thread)).counter));
  await Promise.all(games.map(([thread, players]) => step(thread, players)));
  await t.restart();
  for (const [index, [thread]] of games.entries()) {
    expect((await t.match(thread)).counter).toBeGreaterThan(before[index]);
    expect(cardOf(thread, home).content).toContain('Under way');
  }

  const pair = follow(await pick(ann, /friend/, [bob], await tapCommand(ann, 'weekly')));
  await t.restart();
  await tap(bob, 'Join', offering(pair, 'Join'));
  const dealt = (await t.match(pair)).view;
  await t.restart();
  const single = follow(await tap(cy, 'Play both seats', await tapCommand(cy, 'weekly')));
  expect((await t.match(single)).view).toEqual(dealt);
  await playOut(pair, [ann, bob]);
  await t.restart();
  await step(single, [cy]);
  await abandon(single, cy);
  await t.restart();

  await t.clock.advance(weekEnd(weekAt(t.clock.now())) - t.clock.now());
  await t.restart();
  const standings = home.messages().filter(({ content }) => content.includes('Final standings'));
  expect(standings).toHaveLength(1);
  expect(standings[0].content).toMatch(/1\\\. \*\*Ann and Bob\*\* lost.*2\\\. \*\*Cy\*\* lost in turn \d,/s);
  expect(standings[0].content).toMatch(/Par: the bot (won|lost) in/);
  expect(thinker.asked.filter(({ view }) => 'hidden' in view)).toEqual([]);
  expect(labelsOf(await tap(cy, 'Play this week’s deal', standings[0]))).toContain('Play both seats');

  expect(general.messages()).toEqual([welcome]);
  expect([home.threads().length, home.messages().length]).toEqual([5, 4]);
});
