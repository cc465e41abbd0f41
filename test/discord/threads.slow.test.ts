import { describe, expect, test } from 'vitest';
import { deal, publicView } from '../../src/engine/index.js';
import { HOUR, LOBBY_LIFE, MINUTE } from '../../src/table/index.js';
import { sharedServers } from '../support/server.js';
import { labelsOf } from '../support/table.js';

const newServer = sharedServers();
const MAKE = /^POST \/channels\/\d+\/threads$/;

describe('/new', () => {
  test('opens a named thread, whose card follows the game from its seats to its result', async () => {
    const { t, discord, general, ann, bob, cy, command, tap, follow, cardOf, offering, step, playOut } =
      await newServer();
    const thread = follow(await command(ann, 'new', { level: 'legendary', pace: 'live' }));
    const card = cardOf(thread);
    expect(thread.name).toBe('Ann’s game');
    expect(general.messages()).toEqual([card]);
    expect(card.content).toBe(`**<#${thread.id}>**\n1 of 4 seats taken\nAnn\n-# Legendary · Pace: live`);

    expect(follow(await tap(bob, 'Join', card)).id).toBe(thread.id);
    expect(follow(await tap(bob, 'Join', card)).id).toBe(thread.id);
    expect(card.content).toContain('2 of 4 seats taken\nAnn, Bob');
    expect(thread.state.thread.ofBot.members).toEqual([ann.id, bob.id]);

    const join = card.components[0].components[0].custom_id;
    await tap(ann, 'Start', offering(thread, 'Start'));
    expect([card.content.split('\n')[1], labelsOf(card)]).toEqual(['Under way', ['Look in']]);
    expect((await t.answer(cy.click(card, join, { force: true }))).content).toBe(
      'That game has no open seat any more.',
    );

    discord.requests.length = 0;
    await step(thread, [ann, bob]);
    expect(discord.requests.filter(({ path }) => path.includes(general.id))).toEqual([]);
    await playOut(thread, [ann, bob]);
    const result = card.content;
    expect(result).toMatch(/\*\*Lost\*\* · \d+ turns, 0 cures, \d outbreaks\.\nAnn, Bob/);
    await tap(ann, 'Rematch', offering(thread, 'Rematch'));
    expect(general.messages().map(({ content }) => content)).toEqual([result]);
  });

  test('whoever is about to play with others is asked for their time zone, until they have one', async () => {
    const { ann, bob, command, tap, follow, cardOf } = await newServer();
    const isAsked = ({ content }) => content.includes('Pick the time');
    await command(bob, 'preferences', { zone: 'Lisbon' });
    expect(isAsked(await command(ann, 'new', { kind: 'tutorial' }))).toBe(false);
    const [first, second] = [await command(ann, 'new'), await command(bob, 'new')];
    const joined = await tap(ann, 'Join', cardOf(follow(second)));
    expect([first, second, joined].map(isAsked)).toEqual([true, false, true]);
    expect(follow(await tap(ann, /Athens/, joined)).id).toBe(follow(second).id);
    expect((await command(ann, 'preferences')).content).toContain('Europe/Athens');
  });

  test('a seat that is left is on the card again', async () => {
    const { t, ann, bob, cy, command, tap, follow, cardOf } = await newServer();
    const thread = follow(await command(ann, 'new'));
    await tap(bob, 'Join', cardOf(thread));
    await command(ann, 'start', {}, thread);
    await command(bob, 'leave', {}, thread);
    expect(cardOf(thread).content).toContain('Under way, 1 seat open');
    await tap(cy, 'Join', cardOf(thread));
    expect(cardOf(thread).content).toContain('Under way\nAnn, Cy');
    expect((await t.match(thread)).seats.map(({ offer }) => offer)).toEqual([null, null]);
  });

  test('names stay text, and threads of the same name are told apart', async () => {
    const { discord, general, command, follow, cardOf, pinged } = await newServer();
    const odd = discord.addUser('@everyone **x**');
    const first = follow(await command(odd, 'new'));
    await command(odd, 'new');
    await command(odd, 'new', { name: '🦠'.repeat(100) });
    expect(general.threads().map(({ name }) => name)).toEqual([
      '@everyone **x**’s game',
      '@everyone **x**’s game 2',
      `${'🦠'.repeat(49)}…`,
    ]);
    expect(cardOf(first).content).toContain('@\u200beveryone \\*\\*x\\*\\*');
    expect(pinged()).toEqual([]);
  });

  test('used in a thread, it opens another beside it', async () => {
    const { general, ann, bob, command, follow } = await newServer();
    await command(bob, 'new', {}, follow(await command(ann, 'new')));
    expect([general.threads().length, general.messages().length]).toEqual([2, 2]);
  });

  test('a campaign gets a thread and a card too', async () => {
    const { t, ann, bob, command, tap, follow, cardOf, offering } = await newServer();
    const thread = follow(await command(ann, 'new', { kind: 'campaign' }));
    await tap(bob, 'Join', cardOf(thread));
    expect(cardOf(thread).content).toContain('A new campaign · 2 of 4 seats taken\nAnn, Bob');
    for (const user of [ann, bob]) {
      const own = await tap(user, 'Choose…', offering(thread, 'Choose…'));
      await tap(user, labelsOf(own)[0], own);
    }
    for (const user of [ann, bob]) await command(user, 'start', {}, thread);
    expect((await t.match(thread)).setup.occasion).toBe('campaign');
    expect(cardOf(thread).content).toContain('Campaign · Under way\nAnn, Bob');
  });

  test.each([
    ['abc', 'abc', '`abc`'],
    ['`abc`', 'abc', '`abc`'],
    ['"abc",', 'abc', '`abc`'],
    ['a`b <@&1> **', 'a`b <@&1> **', 'a\\`b \\<@\u200b&1\\> \\*\\*'],
  ])('seed:%s deals that seed, unscored', async (typed, seed, shown) => {
    const { t, ann, command, follow, abandon } = await newServer();
    const thread = follow(await command(ann, 'new', { seed: typed }));
    expect(thread.messages()[0].content).toContain(`Seed ${shown}, so it is not scored`);
    await command(ann, 'join', { seats: 2 }, thread);
    await command(ann, 'start', {}, thread);
    expect((await t.match(thread)).view).toEqual(publicView(deal({ seed, epidemics: 4, roles: [null, null] }).game));
    await abandon(thread, ann);
    expect(thread.messages().at(-1).content).toContain(`not scored.\n-# Seed: ${shown}`);
    expect((await command(ann, 'stats')).content).toContain('No ranked game');
  });

  test('options that contradict each other open nothing', async () => {
    const { general, ann, bob, command } = await newServer();
    expect((await command(ann, 'new', { kind: 'tutorial', seed: 'x' })).content).toContain('Leave `seed`');
    expect((await command(ann, 'new', { kind: 'bot', invite: bob })).content).toContain('seats to invite');
    expect((await command(ann, 'new', { ping: true })).content).toContain('no role to ping');
    expect(general.threads()).toEqual([]);
  });

  test('a person has at most three games waiting, and one that closes or is deleted frees its place and its card', async () => {
    const { t, general, ann, bob, command, follow } = await newServer();
    const threads = [];
    for (const kind of ['friends', 'campaign', 'bot']) threads.push(follow(await command(ann, 'new', { kind })));
    const { content } = await command(ann, 'new');
    expect(threads.filter(({ id }) => content.includes(`<#${id}>`))).toHaveLength(3);
    expect(general.threads()).toHaveLength(3);
    await command(bob, 'new');

    await command(ann, 'leave', {}, threads[0]);
    threads[1].delete();
    await t.settle();
    expect(general.messages()).toHaveLength(2);
    for (const _ of [1, 2]) expect((await command(ann, 'new')).content).toContain('is ready');
    await t.clock.advance(LOBBY_LIFE);
    expect(general.messages().map(({ content }) => content.split('\n')[2])).toEqual(['Ann, Bot']);
    t.errors.length = 0;
  });
});

describe('a busy table', () => {
  test('offers a thread to whoever asks for a seat, a tutorial or a campaign', async () => {
    const { t, general, ann, bob, command, tap } = await newServer();
    await command(ann, 'join', { seats: 2 });
    await command(ann, 'start');
    const running = await t.match(general);
    for (const name of ['join', 'tutorial', 'campaign new'])
      await tap(bob, 'Start one in a thread', await command(bob, name));
    expect(general.threads().map(({ name }) => name)).toEqual(['Bob’s game', 'Bob’s tutorial', 'Bob’s campaign']);
    expect(await t.match(general)).toEqual(running);
  });
});

describe('inviting', () => {
  test('pings each guest once, lets sleepers sleep, and names those who cannot come', async () => {
    const { t, discord, general, ann, bob, cy, di, mo, command, pick, follow, pinged } = await newServer();
    const hour = new Date(t.clock.now()).getUTCHours();
    await command(di, 'preferences', { zone: 'UTC', quiet: `${hour}:00-${(hour + 2) % 24}:00` });
    general.deny(mo, 'ViewChannel');
    const reply = await command(ann, 'new', { invite: bob });
    const thread = follow(reply);
    expect(pinged()).toEqual(['Bob']);
    await pick(ann, /Invite/, [bob, cy, di], reply);
    expect(pinged()).toEqual(['Cy']);
    expect(thread.messages().map(({ content }) => content.split('\n')[0])).toEqual([
      `Invited: <@${bob.id}>, <@${cy.id}> and <@${di.id}>`,
    ]);
    await command(ann, 'board', {}, thread);
    expect(pinged()).toEqual([]);

    expect((await pick(ann, /Invite/, [mo], reply)).content).toContain(`Mo cannot see <#${general.id}>`);
    expect((await command(ann, 'new', { invite: { id: discord.applicationId } })).content).toContain('A bot cannot');
    expect(general.threads()).toHaveLength(1);
  });

  test('works for a campaign too', async () => {
    const { ann, bob, cy, command, pick, pinged } = await newServer();
    const reply = await command(ann, 'new', { kind: 'campaign', invite: bob });
    expect(pinged()).toEqual(['Bob']);
    await pick(ann, /Invite/, [cy], reply);
    expect(pinged()).toEqual(['Cy']);
  });

  test('the server’s role is pinged once a game, and three times an hour, across a restart', async () => {
    const s = await newServer();
    const { t, guild, general, ann, bob, cy, di, mo, command, pick, tap, follow, cardOf, pinged } = s;
    const role = guild.addRole('Players', [di]);
    await pick(mo, /Role/, [role], await command(mo, 'setup'));
    const first = await command(ann, 'new', { ping: true });
    expect([pinged(), labelsOf(first).includes('Ping the role')]).toEqual([['Di'], false]);

    const later = await command(bob, 'new');
    const ping = later.components[0].components[1].custom_id;
    expect(pinged()).toEqual([]);
    await tap(bob, 'Ping the role', later);
    expect([pinged(), general.messages().length]).toEqual([['Di'], 2]);
    expect((await t.answer(bob.click(later, ping, { force: true }))) ?? later).toMatchObject({
      content: 'The role has already been pinged for this game.',
    });

    await t.clock.advance(10 * MINUTE);
    const third = follow(await command(cy, 'new', { ping: true }));
    await t.restart();
    general.deleteMessage(cardOf(third));
    await command(ann, 'join', {}, third);
    const fourth = await command(cy, 'new', { ping: true });
    expect(fourth.content).toContain('3 pings an hour');
    expect([pinged(), cardOf(third)]).toEqual([['Di'], undefined]);
    await t.clock.advance(HOUR - 10 * MINUTE);
    await tap(cy, 'Ping the role', fourth);
    expect(pinged()).toEqual(['Di']);
  });
});

describe('without a thread', () => {
  test.each([
    ['CreatePublicThreads', 'Create Public Threads', {}],
    ['SendMessagesInThreads', 'Send Messages in Threads', { kind: 'bot', level: 'hard', seed: 'ü. |' }],
    ['CreatePrivateThreads', 'Create Private Threads', { kind: 'tutorial' }],
  ])('lacking %s, it says so and offers the same game here', async (permission, name, asked) => {
    const { t, general, ann, command, tap } = await newServer();
    general.denyBot(permission);
    const reply = await command(ann, 'new', asked);
    expect(reply.content).toContain(`lacks ${name} in <#${general.id}>`);
    await tap(ann, 'Play here instead', reply);
    expect(await t.match(general)).toMatchObject(
      {
        bot: { setup: { level: 'hard' }, secret: { seed: asked.seed } },
        tutorial: { setup: { occasion: 'tutorial' } },
      }[asked.kind] ?? { phase: 'lobby' },
    );
    expect(general.threads()).toEqual([]);
  });

  test.each([
    [160006, 400, 'as many open threads'],
    [50013, 403, 'does not let the bot'],
  ])('Discord’s refusal %i is told', async (code, status, text) => {
    const { discord, ann, command } = await newServer();
    discord.faults.fail(MAKE, { code, status });
    const reply = await command(ann, 'new');
    expect([reply.content, labelsOf(reply)]).toEqual([expect.stringContaining(text), ['Play here instead']]);
  });

  test('nobody opens one where they could not write', async () => {
    const { general, ann, command } = await newServer();
    general.deny(ann, 'SendMessagesInThreads');
    expect([(await command(ann, 'new')).content, general.threads()]).toEqual([
      expect.stringContaining('cannot write'),
      [],
    ]);
  });

  test('a voice channel holds none', async () => {
    const { discord, guild, ann, command } = await newServer();
    const voice = discord.addChannel('voice', { guild, isVoice: true });
    expect(labelsOf(await command(ann, 'new', {}, voice))).toEqual(['Play here instead']);
  });
});

describe('faults', () => {
  test('a lost answer leaves one thread, and a name that AutoMod blocks gives way', async () => {
    const { discord, general, ann, bob, command, follow } = await newServer();
    discord.faults.resetAfterAccepting(MAKE);
    expect(follow(await command(ann, 'new')).messages()).toHaveLength(1);
    discord.faults.fail(MAKE, { code: 200001, status: 400 });
    await command(bob, 'new', { name: 'rude' });
    expect(general.threads().map(({ name }) => name)).toEqual(['Ann’s game', 'Pandemic']);
  });

  test.each(['ann', 'bob'])('a thread that was made and not saved is used by %s’s next /new', async (who) => {
    const s = await newServer();
    const { t, general, ann, command, follow } = s;
    t.bot.host.store.tables.commit = () => Promise.reject(new Error('The disk is full'));
    expect((await command(ann, 'new')).content).toContain('nothing was saved');
    t.errors.length = 0;
    await t.restart();
    const thread = follow(await command(s[who], 'new'));
    expect(general.threads().map(({ id, name }) => [id, name])).toEqual([[thread.id, `${s[who].name}’s game`]]);
    expect(labelsOf(thread.messages()[0])).toContain('Start');
  });

  test('so is a private thread, and a post in a forum', async () => {
    const { t, discord, guild, general, ann, bob, command, follow } = await newServer();
    const forum = discord.addForum('tables', { guild });
    const post = discord.addThread(forum, 'hello');
    const asks = [() => command(ann, 'new', { kind: 'tutorial' }), () => command(bob, 'new', {}, post)];
    const { tables } = t.bot.host.store;
    tables.commit = () => Promise.reject(new Error('The disk is full'));
    for (const ask of asks) await ask();
    expect(t.errors.splice(0)).toHaveLength(2);
    delete tables.commit;
    for (const ask of asks)
      expect(
        follow(await ask())
          .messages()
          .at(-1).components,
      ).not.toEqual([]);
    expect([general.threads().length, forum.threads().length]).toEqual([1, 2]);
  });

  test('people who ask at once each get their own', async () => {
    const { t, general, ann, bob, cy } = await newServer();
    await Promise.all([ann, bob, cy].map((user) => t.answer(user.command(general, 'new'))));
    expect(general.threads().map((thread) => thread.messages().length)).toEqual([1, 1, 1]);
  });

  test('a card that cannot be posted holds up nothing, and comes when it can', async () => {
    const { t, discord, general, ann, bob, command, follow, cardOf } = await newServer();
    discord.faults.fail(new RegExp(`POST /channels/${general.id}/messages`), { code: 50013, status: 403, times: 9 });
    const thread = follow(await command(ann, 'new', { kind: 'bot' }));
    expect([(await t.match(thread)).clock.pause, general.messages()]).toEqual([null, []]);
    discord.faults.clear();
    await command(ann, 'game replace', { player: bob }, thread);
    await command(bob, 'join', {}, thread);
    expect(cardOf(thread).content).toContain('Bob, Bot');
  });
});

describe('/setup', () => {
  test('is for managers of the whole server, on the command and on its menus', async () => {
    const { t, general, ann, mo, command } = await newServer();
    expect(ann.commands(general).map(({ name }) => name)).not.toContain('setup');
    expect((await t.answer(ann.command(general, 'setup', {}, { force: true }))).content).toContain('Manage Channels');
    const panel = await command(mo, 'setup');
    expect(panel.content).toContain('At most 3 pings an hour, and 3 open lobbies a person.');
    mo.state.manageChannels = false;
    expect((await t.tap(mo, 'Level: Hard', panel)).content).toContain('Manage Channels');
  });

  test('defaults reach new threads and new tables, and no table that there is', async () => {
    const { t, discord, guild, ann, bob, mo, command, tap, follow, cardOf } = await newServer();
    const old = follow(await command(bob, 'new'));
    const panel = await command(mo, 'setup');
    for (const change of ['Level: Hard', 'Pace: slow', 'Language: Deutsch']) await tap(mo, change, panel);
    const thread = follow(await command(ann, 'new', { pace: 'live' }));
    const plain = discord.addChannel('plain', { guild });
    await command(ann, 'join', {}, plain);
    const settings = async ({ id }) => {
      const { level, pace, language } = (await t.bot.host.rooms.find(id)).settings;
      return [level, pace, language].join();
    };
    expect(await Promise.all([old, thread, plain].map(settings))).toEqual([
      'beginner,day,en',
      'hard,live,de',
      'hard,slow,de',
    ]);
    expect([thread.name, labelsOf(cardOf(thread))[0]]).toEqual(['Spiel von Ann', 'Mitspielen']);
  });

  test('games go to the home channel, for those who can see it, until it is cleared', async () => {
    const { discord, guild, general, ann, bob, cy, mo, command, pick } = await newServer();
    const home = discord.addChannel('games', { guild });
    home.deny(bob, 'ViewChannel');
    const panel = await pick(mo, /Home/, [home], await command(mo, 'setup'));
    await command(ann, 'new');
    await command(bob, 'new');
    await pick(mo, /Home/, [], panel);
    await command(cy, 'new');
    const names = (channel) => channel.threads().map(({ name }) => name[0]);
    expect([names(home), names(general), home.messages().length]).toEqual([['A'], ['B', 'C'], 1]);
  });

  test('says what would keep a choice from working', async () => {
    const { discord, guild, mo, command, pick } = await newServer();
    const home = discord.addChannel('games', { guild });
    home.denyBot('CreatePrivateThreads');
    const role = guild.addRole('Quiet', [], { mentionable: false });
    const panel = await pick(mo, /Role/, [role], await pick(mo, /Home/, [home], await command(mo, 'setup')));
    expect(panel.content).toMatch(/⚠️.*Create Private Threads.*\n⚠️ The bot cannot ping the role/);
    expect((await command(mo, 'new', { ping: true })).content).toContain('cannot ping the role');
    home.delete();
    expect((await command(mo, 'setup')).content).toContain('The home channel is gone');
  });

  test('in a forum that demands a tag, a game is a post that shows its state, with a card where it was asked for', async () => {
    const s = await newServer();
    const { discord, guild, general, ann, bob, cy, di, mo, command, pick, tap, follow, cardOf, pinged } = s;
    const forum = discord.addForum('tables', { guild, tags: ['Chess', 'Pandemic'] });
    const panel = await pick(mo, /Home/, [forum], await command(mo, 'setup'));
    await pick(mo, /Role/, [guild.addRole('Players', [di])], panel);
    const post = follow(await command(ann, 'new'));
    expect(discord.requests.findLast(({ route }) => route.endsWith('/threads')).body.applied_tags).toEqual([
      forum.state.forum.tags[1].id,
    ]);
    await tap(bob, 'Join', cardOf(post));
    expect(post.messages()[0].content).toBe('2 of 4 seats taken\nAnn, Bob\n-# Beginner · Pace: across a day');

    await command(cy, 'new', { ping: true }, post);
    expect([forum.threads().length, general.messages().length, pinged()]).toEqual([2, 1, ['Di']]);
    forum.deny(di, 'ViewChannel');
    expect((await tap(di, 'Join', cardOf(post))).content).toContain('Di cannot see');
  });
});

describe('/games', () => {
  test('shows open seats only where the asker can see them, and seats them from there', async () => {
    const { t, discord, guild, general, ann, bob, cy, di, mo, command, tap, follow } = await newServer();
    const staff = discord.addChannel('staff', { guild });
    const secret = discord.addThread(general, 'secret', { isPrivate: true });
    staff.deny(di, 'ViewChannel');
    ann.say(secret, `<@${discord.applicationId}>`);
    await command(ann, 'join', {}, secret);
    await command(ann, 'join', {}, discord.addChannel('far', { guild: discord.addGuild('Other') }));
    await command(bob, 'join');
    await command(mo, 'join', {}, staff);
    const hidden = follow(await command(mo, 'new', {}, staff));
    const open = follow(await command(cy, 'new', { level: 'hard' }));
    await command(cy, 'join', { seats: 4 }, follow(await command(cy, 'new')));
    await command(cy, 'new', { kind: 'bot' });
    await command(cy, 'new', { kind: 'tutorial' });

    const listed = ({ content }) => [...content.split('Open seats')[1].matchAll(/<#(\d+)>/g)].map(([, id]) => id);
    expect(listed(await command(ann, 'games')).sort()).toEqual(
      [general, staff, hidden, open].map(({ id }) => id).sort(),
    );
    const games = await command(di, 'games');
    expect(listed(games)).toEqual([open.id, general.id]);
    expect(games.content).toContain('Cy\n-# 3 seats open · Hard · Pace: across a day');

    const menu = games.components[0].components[0].custom_id;
    await t.answer(di.select(games, menu, [staff.id], { force: true }));
    expect((await t.match(staff)).seats).toHaveLength(1);
    expect(follow(await tap(di, 'Cy', await command(di, 'games'))).id).toBe(open.id);
    expect(listed(await command(di, 'games'))).toEqual([general.id]);
  });
});
