import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { actorOf, choices, isEvent, seatsOf, waitingFor } from '../../src/engine/index.js';
import { readGame } from '../../src/notation/index.js';
import { StandIn } from '../../src/playground/index.js';
import { DAY, HOUR, MINUTE } from '../../src/table/index.js';
import won from '../fixtures/games/won.json' with { type: 'json' };
import { rowsAt, scratchFile } from '../store/scratch.js';
import { mismatches, moveFrom, play, resultOf } from '../support/games.js';
import { openApiValidator } from '../support/openapi.js';
import { commandFor, playersOf, viewOf } from '../support/playing.js';
import { labelsOf, openTable, START } from '../support/table.js';
import { ASLEEP, pinged, players, stamp } from '../support/time.js';

const ENTRY = fileURLToPath(new URL('../fixtures/games/seeded-bot.ts', import.meta.url));

/** The bot as a process of its own, in a channel with Ann and Bob. */
async function killableBot() {
  const discord = await StandIn.start({ validate: openApiValidator(), acknowledgeMs: 30_000 });
  const channel = discord.addChannel();
  const users = ['Ann', 'Bob'].map((name) => discord.addUser(name));
  const database = scratchFile();
  const args = [discord.token, discord.apiUrl, database, won.seed];
  let logged = '';
  let kill = async () => {};
  async function launch() {
    const child = spawn(process.execPath, ['--import', 'tsx', ENTRY, ...args]);
    child.stderr.on('data', (text) => {
      logged += text;
    });
    const gone = once(child, 'exit');
    kill = async () => {
      child.kill('SIGKILL');
      await gone;
    };
    await Promise.race([once(child.stdout, 'data'), gone.then(() => expect.unreachable(logged))]);
  }
  onTestFinished(async () => {
    await kill();
    await discord.close();
    expect([discord.refusals, logged]).toEqual([[], '']);
  });
  await launch();
  const type = (seat, name, values = {}) => users[seat].command(channel, name, values).reply();
  const shown = (pattern) => channel.messages().filter(({ content }) => pattern.test(content));
  return { database, discord, channel, users, type, shown, launch, kill: () => kill() };
}

test('a game is won with commands only, though the bot is killed in the middle of an epidemic', async () => {
  const { discord, channel, users, type, shown, launch, kill } = await killableBot();
  const asking = () => channel.messages().filter((message) => labelsOf(message).includes('Pass'));

  await type(0, 'join');
  await type(1, 'join');
  await type(0, 'settings', { interrupts: 'always' });
  await type(0, 'start');

  let game = readGame(won).start;
  const lastBeforeKill = won.moves.findIndex((text) => text.startsWith('play resilient-population')) - 1;
  for (const [index, text] of won.moves.entries()) {
    const move = moveFrom(text);
    const seat = actorOf(game, move.verb);
    if (move.verb === 'continue') {
      const holders = seatsOf(game).filter((each) => choices(game, each).options.some(isEvent));
      for (const holder of holders) await type(holder, 'event', { card: 'pass' });
    } else if (index === lastBeforeKill) {
      // The epidemic is saved, and the bot dies before the channel has heard of it.
      const isNews = ({ path, body }) => path.startsWith('/channels/') && /"Pass"/.test(JSON.stringify(body));
      await discord.until(() => asking().length === 0);
      const news = discord.faults.hold(isNews);
      users[seat].command(channel, ...commandFor(game, move));
      await news.reached;
      await kill();
      expect(asking()).toEqual([]);
      await launch();
      expect((await discord.until(() => asking()[0])).content).toContain('Epidemic');
    } else {
      const reply = await type(seat, ...commandFor(game, move));
      const isAsking = labelsOf(reply).includes('Cancel');
      expect(isAsking, `${text}: ${reply.content}`).toBe(false);
    }
    game = play(game, text).game;
    if (index === lastBeforeKill) expect(waitingFor(game)?.for).toBe('intensify');
  }

  await discord.until(() => shown(/You won/).length === 1);
  const file = JSON.parse(String((await type(1, 'export')).attachments[0].bytes));
  expect(mismatches(resultOf(file), resultOf(won))).toEqual([]);
  expect(shown(/^\*\*Turn/)).toHaveLength(19);
});

test('killed between making a thread and saving it, the bot makes no second one', async () => {
  const { discord, channel, users, type, launch, kill } = await killableBot();
  const made = discord.faults.hold(/^POST .*\/threads$/, { accepted: true });
  users[0].command(channel, 'new');
  await made.reached;
  await kill();
  made.release();
  await launch();
  expect((await type(0, 'new')).content).toContain(`<#${channel.threads()[0].id}>`);
  expect(channel.threads().map((thread) => thread.messages().length)).toEqual([1]);
  expect(channel.messages()).toHaveLength(1);
});

test('the bot teammate, killed while it thinks, plays its turn once after the restart', async () => {
  const { database, discord, type, shown, launch, kill } = await killableBot();
  const first = readGame(won).start.active;
  for (const seat of [0, 1]) await type(seat, 'join');
  await type(0, 'start');
  await type(1 - first, 'game add-bot');
  // Its thread takes far longer to start than the answer takes to arrive.
  await type(first, 'end');
  await kill();
  const { hasJobs, state } = await (await rowsAt(database)).table.findFirstOrThrow();
  expect([hasJobs, JSON.parse(state).current.turn]).toMatchObject([true, { number: 2, entries: [] }]);
  await launch();
  await discord.until(() => shown(/^\*\*Turn 2/).length > 0, { timeoutMs: 60_000 });
  const { moves } = JSON.parse(String((await type(first, 'export')).attachments[0].bytes));
  expect(resultOf({ ...won, moves })).toMatchObject({ refused: [], waiting: { for: 'action', seat: first + 1 } });
  expect(shown(/^\*\*Turn/)).toHaveLength(2);
});

test('the lobby, the board, a private step, Undo and a window all work after a restart', async () => {
  const t = await openTable();
  await t.command(t.cy, 'join');
  await t.restart();
  await t.tap(t.cy, 'Leave');
  expect(await t.match()).toBeNull();

  await t.startAt({
    players: [{ role: 'medic' }, { role: 'scientist', hand: ['airlift', 'one-quiet-night'] }],
    playerDeck: ['epidemic', 'osaka', 'seoul', 'tokyo'],
  });
  await t.tap(t.ann, /Miami/);
  const step = await t.tap(t.bob, /Airlift/, await t.tap(t.bob, 'Events'));
  const before = JSON.stringify(t.messages);
  await t.restart();
  expect(JSON.stringify(t.messages)).toBe(before);

  await t.tap(t.ann, 'Undo');
  await t.tap(t.bob, /Lima/, await t.tap(t.bob, '🌵 Bob · Scientist in Atlanta', step));
  expect(await playersOf(t)).toMatchObject([{ city: 'atlanta' }, { city: 'lima' }]);

  await t.endTurn(t.ann);
  await t.restart();
  await t.tap(t.bob, 'Pass', t.last);
  expect(await viewOf(t)).toMatchObject({ turn: 2, epidemicsDrawn: 1 });
});

test('a turn in quiet hours is silent until they end; downtime and pauses stop its clock', async () => {
  const t = await openTable();
  await t.startAt({ players: players([], []) });
  await t.command(t.bob, 'preferences', ASLEEP);
  await t.clock.advance(HOUR);
  pinged(t);
  await t.endTurn(t.ann);
  expect(t.board.content).toContain(stamp(START + 16 * HOUR));
  await t.clock.advance(7.5 * HOUR);
  expect(t.discord.pings.map(({ at, content }) => [at - START, /your turn/.test(content)])).toEqual([[8 * HOUR, true]]);
  await t.command(t.bob, 'preferences', { quiet: 'off' });
  await t.endTurn(t.bob);
  pinged(t);

  await t.clock.advance(15 * MINUTE);
  await t.stopBot();
  await t.clock.advance(DAY);
  await t.startBot();
  await t.clock.advance(15 * MINUTE);
  await t.command(t.ann, 'game pause');
  await t.clock.advance(3 * DAY);
  expect((await t.command(t.ann, 'end')).content).toContain('paused');
  expect(pinged(t)).toEqual([]);
  await t.tap(t.bob, 'Resume');
  await t.clock.advance(0);
  expect(pinged(t)).toEqual(['Ann']);
  expect(t.board.content).toContain(stamp(t.clock.now() + 7.5 * HOUR));
});
