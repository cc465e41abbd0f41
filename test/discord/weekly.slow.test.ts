import { expect, test } from 'vitest';
import { advise, playOn } from '../../src/advisor/bot/index.js';
import { deal, publicView } from '../../src/engine/index.js';
import { readGame, replay } from '../../src/notation/index.js';
import { DAY, HOUR, WEEKLY_RULES, weekAt, weekEnd } from '../../src/table/index.js';
import { rowsAt } from '../store/scratch.js';
import { sharedServers } from '../support/server.js';
import { differentDeals, labelsOf } from '../support/table.js';

/** For most tests the bot's par is beside the point, so it only ends its turns. */
const idle = {
  advise: async (situation) =>
    situation.view.actionsLeft > 0 ? { moves: [{ verb: 'end' }], reasons: [] } : advise({ ...situation, budget: 1 }),
  hints: async () => [],
  close: async () => {},
};
const newServer = sharedServers({ fresh: differentDeals('weekly'), thinker: idle });
const SEALED = 'That would give the deal of the week away.';

async function weeklyServer() {
  const s = await newServer();
  return {
    ...s,
    alone: async (user) => s.follow(await s.tap(user, 'Play both seats', await s.command(user, 'weekly'))),
    ask: async (user, friend) => s.pick(user, /friend/, [friend], await s.command(user, 'weekly')),
    endWeek: () => s.t.clock.advance(weekEnd(weekAt(s.t.clock.now())) - s.t.clock.now()),
  };
}

test('every team of a server gets the same deal, across a restart, and no other server or week does', async () => {
  const s = await weeklyServer();
  const { t, discord, general, ann, bob, cy, di, mo, alone, ask, follow, tap, command, offering, pinged } = s;
  await tap(mo, 'Level: Legendary', await command(mo, 'setup'));
  const first = await alone(ann);
  await t.restart();
  const second = follow(await ask(bob, cy));
  expect(pinged()).toEqual(['Cy']);
  await tap(cy, 'Join', offering(second, 'Join'));
  const [one, two] = [await t.match(first), await t.match(second)];
  expect([two.view, two.secret.hidden, two.setup.level]).toEqual([one.view, one.secret.hidden, 'normal']);
  expect(one.secret.hidden.hasMatchedReshuffles).toBe(true);

  const seenBy = ({ state }) => [ann, bob, cy, di].filter(({ id }) => discord.world.canSee(id, state));
  expect([seenBy(first), seenBy(second), general.messages()]).toEqual([[ann], [bob, cy], []]);
  expect(second.state.thread.ofBot.invitable).toBe(false);

  const elsewhere = await (await weeklyServer()).alone(ann);
  await s.endWeek();
  const seeds = await Promise.all(
    [first, elsewhere, await alone(ann)].map(async (it) => (await t.match(it)).secret.seed),
  );
  expect(new Set(seeds).size).toBe(3);
});

test('a person has one attempt, however they come by a second', async () => {
  const { t, general, ann, bob, cy, alone, ask, follow, tap, command, offering, abandon } = await weeklyServer();
  const waiting = follow(await ask(bob, ann));
  const panel = await command(ann, 'weekly');
  await Promise.all([1, 2].map(() => t.answer(t.startTap(ann, 'Play both seats', panel))));
  expect(general.threads()).toHaveLength(2);

  expect((await tap(ann, 'Join', offering(waiting, 'Join'))).content).toContain('already used');
  expect((await t.match(waiting)).phase).toBe('lobby');
  expect((await ask(cy, ann)).content).toBe('Ann has already used this week’s attempt.');
  await abandon(general.threads()[1], ann);
  expect(labelsOf(await command(ann, 'weekly'))).toEqual(['Open the game', 'Share the result']);

  await tap(ann, 'Delete my data', await command(ann, 'forget'));
  expect((await tap(ann, 'Play both seats', await command(ann, 'weekly'))).content).toContain('already used');
  expect((await t.match(await alone(bob))).standing).toBe('ranked');
});

test('an attempt takes no bot, hint, stranger or other rules, not even from a manager', async () => {
  const { t, discord, ann, bob, mo, ask, follow, tap, command, offering } = await weeklyServer();
  expect((await ask(ann, { id: discord.applicationId })).content).toContain('without the bot');
  expect((await ask(ann, ann)).content).toContain('someone else');
  const thread = follow(await ask(ann, bob));
  // As Manage Threads would let them.
  thread.state.thread.ofBot.members.push(mo.id);
  const refused = async (...tries) => {
    const before = await t.bot.host.store.tables.load(thread.id);
    for (const [user, name, values] of tries) {
      const { content } = await command(user, name, values, thread);
      expect(content, name).toMatch(/deal of the week/);
    }
    expect(await t.bot.host.store.tables.load(thread.id)).toEqual(before);
  };
  const always = [
    [ann, 'game add-bot'],
    [mo, 'join'],
    [mo, 'settings', { overdue: 'bot' }],
  ];
  await refused(
    ...always,
    [ann, 'join', { seats: 2 }],
    [bob, 'join', { seats: 2 }],
    [ann, 'start'],
    [ann, 'campaign new'],
    [mo, 'settings', { level: 'beginner' }],
  );
  await tap(bob, 'Join', offering(thread, 'Join'));
  await refused(...always, [ann, 'hint'], [ann, 'game replace', { player: mo }], [ann, 'game replace']);
  await command(bob, 'leave', {}, thread);
  await refused([mo, 'join']);
  expect((await command(mo, 'games')).content).not.toContain('Open seats');
  expect((await command(bob, 'join', {}, thread)).content).toContain('You have a seat');
});

test('the deal stays closed until the week ends, and then the standings are posted once', async () => {
  const s = await weeklyServer();
  const { t, discord, guild, general, ann, bob, cy, mo, alone, tap, pick, follow, command, offering } = s;
  const home = discord.addChannel('games', { guild });
  await pick(mo, /Home/, [home], await command(mo, 'setup'));
  const [played, givenUp, late] = [await alone(ann), await alone(bob), await alone(cy)];
  const { seed } = (await t.match(played)).secret;
  await s.playOut(played, [ann]);
  await s.abandon(givenUp, bob);

  played.state.thread.ofBot.members.push(mo.id);
  expect((await command(ann, 'history', {}, played)).content).not.toContain(SEALED);
  for (const [user, name] of [
    [mo, 'history'],
    [mo, 'export'],
    [ann, 'export'],
    [ann, 'review'],
  ])
    expect((await command(user, name, {}, played)).content).toContain(SEALED);
  expect((await command(cy, 'export', {}, late)).content).toContain(SEALED);
  expect((await tap(ann, 'Retry this deal', played.messages().at(-1))).content).toContain(SEALED);
  expect((await tap(ann, 'Review', played.messages().at(-1))).content).toContain(SEALED);
  const playOnFrom = `1||||play-on.${(await t.match(played)).id}.2`;
  expect((await t.answer(ann.click(played.messages().at(-1), playOnFrom, { force: true }))).content).toContain(SEALED);
  const panel = await command(ann, 'weekly');
  await t.answer(ann.click(panel, `1||||replay.${weekAt(t.clock.now())}`, { force: true }));
  expect(panel.content).toContain(SEALED);

  const { turn, outbreaks } = (await t.match(played)).view;
  for (const _ of [1, 2]) await tap(ann, 'Share the result', played.messages().at(-1));
  expect(home.messages().map(({ content }) => content.split('\n').slice(1))).toEqual([
    [`Ann: lost in turn ${turn}, 0 cures`, '💥'.repeat(outbreaks)],
  ]);
  const par = playOn(deal({ ...WEEKLY_RULES, seed }).game, (game, seat) =>
    game.actionsLeft > 0
      ? [{ verb: 'end' }]
      : advise({ view: publicView(game), seat, willing: [1 - seat], budget: 1 }).moves,
  ).game;
  const table = (await command(mo, 'weekly')).content;
  expect(table).toContain(`Par: the bot lost in turn ${par.turn}, 0 cures`);
  expect(table).toMatch(/1\\\. \*\*Ann\*\*.*2\\\. \*\*Bob\*\* lost in turn 1, 0 cures\n-# 1 team still playing/s);
  expect(JSON.stringify(discord.requests)).not.toContain(seed);

  await t.stopBot();
  await s.endWeek();
  await t.clock.advance(HOUR);
  discord.faults.fail(new RegExp(`POST /channels/${home.id}/messages`), { status: 400, code: 0 });
  await t.startBot();
  expect(t.errors.splice(0)).toHaveLength(1);
  await t.clock.advance(DAY);
  await t.restart();
  const [standings, ...others] = home.messages().slice(1);
  expect(others).toEqual([]);
  expect(standings.content).toMatch(new RegExp(`Final standings.*Ann.*Bob.*Seed: \`${seed}\``, 's'));

  const { attachments } = await command(ann, 'export', {}, played);
  expect(publicView([...replay(readGame(JSON.parse(attachments[0].bytes)))].at(-1).game)).toEqual(
    (await t.match(played)).view,
  );
  await s.abandon(late, cy);
  expect(late.messages().at(-1).content).toContain('The week ended before this game did');
  expect((await tap(mo, 'Last standings', await command(mo, 'weekly'))).content).toBe(standings.content);

  const again = follow(await tap(mo, 'Replay that deal', standings));
  await tap(mo, 'Play both seats', await tap(mo, 'Start', offering(again, 'Start')));
  expect(await t.match(again)).toMatchObject({
    standing: 'unscored',
    view: publicView(deal({ ...WEEKLY_RULES, seed }).game),
  });
  expect(general.messages()).toEqual([]);
});

test('with a forum for a home, attempts stay in a text channel, and the standings are a post', async () => {
  const { t, discord, guild, general, ann, bob, mo, alone, ask, follow, pick, command, abandon, endWeek } =
    await weeklyServer();
  const forum = discord.addForum('tables', { guild, tags: ['Games'] });
  await pick(mo, /Home/, [forum], await command(mo, 'setup'));
  await abandon(await alone(ann), ann);
  const waiting = follow(await ask(bob, mo));
  await endWeek();
  expect([general.threads().length, await t.match(waiting)]).toEqual([2, null]);
  await command(ann, 'new');
  expect(forum.threads().map(({ name }) => name.slice(0, 16))).toEqual(['Deal of the week', 'Ann’s game']);
});

test('a friend can decline, which costs neither of them their attempt', async () => {
  const { t, general, ann, bob, alone, ask, follow, tap, offering, abandon } = await weeklyServer();
  const thread = follow(await ask(ann, bob));
  await tap(bob, 'Cancel', offering(thread, 'Cancel'));
  expect(await t.match(thread)).toBeNull();
  await alone(ann);
  const own = await alone(bob);
  await abandon(own, bob);
  general.denyBot('SendMessages');
  await t.settle();
  expect((await tap(bob, 'Share the result', own.messages().at(-1))).content).toMatch(
    /cannot post.*Bob: lost in turn 1/s,
  );
});

test('without private threads it names the permission, and does not offer the open channel', async () => {
  const { general, ann, tap, command } = await weeklyServer();
  general.denyBot('CreatePrivateThreads');
  const reply = await tap(ann, 'Play both seats', await command(ann, 'weekly'));
  expect([reply.content, labelsOf(reply)]).toEqual([expect.stringContaining('Create Private Threads'), []]);
});

test('/forget takes a person out of attempts and invitations, and the purge takes all of a server', async () => {
  const s = await weeklyServer();
  const { t, guild, ann, bob, cy, mo, ask, follow, tap, command, offering } = s;
  await tap(mo, 'Pace: live', await command(mo, 'setup'));
  const thread = follow(await ask(ann, bob));
  await tap(bob, 'Join', offering(thread, 'Join'));
  await tap(ann, 'Abandon', await command(ann, 'game abandon', {}, thread));
  await tap(bob, 'Abandon', await command(bob, 'game abandon', {}, thread));
  const lobby = follow(await command(cy, 'new', { invite: bob }));
  const db = await rowsAt(t.databaseUrl);
  const { key } = await t.bot.host.queries.person(bob.id);
  const where = { guildId: guild.id };

  await tap(bob, 'Delete my data', await command(bob, 'forget'));
  expect((await command(cy, 'weekly')).content).toContain('1\\. **Ann** lost');
  expect(
    lobby
      .messages()
      .map(({ content }) => content)
      .join(),
  ).not.toContain(bob.id);
  expect(JSON.stringify([await db.entrant.findMany(), await t.match(lobby)])).not.toContain(key);

  const counts = () => Promise.all(['server', 'week', 'attempt', 'entrant'].map((model) => db[model].count({ where })));
  expect(await counts()).toEqual([1, 1, 1, 1]);
  await t.bot.host.store.servers.purge(guild.id, t.clock.now());
  expect([await counts(), await db.person.count({ where: { userId: { in: [ann.id, cy.id] } } })]).toEqual([
    [0, 0, 0, 0],
    0,
  ]);
});
