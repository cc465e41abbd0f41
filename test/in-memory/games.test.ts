import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { isCity, waitingFor } from '../../src/engine/index.js';
import { readGame } from '../../src/notation/index.js';
import { controlsOf } from '../../src/playground/index.js';
import { awaitedSeats } from '../../src/table/index.js';
import { LANGUAGES } from '../../src/text/index.js';
import won from '../fixtures/games/won.json' with { type: 'json' };
import { mismatches, moveFrom, resultOf } from '../support/games.js';
import { labelsOf, openTable } from '../support/memory-table.js';
import { tapMove, viewOf } from '../support/playing.js';

const exported = async (t) => JSON.parse(String((await t.command(t.cy, 'export')).attachments[0].bytes));

test('a seeded deal is won with controls only', async () => {
  const t = await openTable({ seed: won.seed });
  await t.command(t.ann, 'join');
  await t.tap(t.bob, 'Join');
  // The recorded game plays events in windows at which `smart` would not stop.
  await t.tap(t.ann, /: always$/, await t.tap(t.ann, 'Settings'));
  await t.tap(t.bob, 'Start');
  expect((await t.command(t.cy, 'history')).content).toContain(createHash('sha256').update(won.seed).digest('hex'));

  for (let match = await t.match(); !match.ending; match = await t.match()) {
    const move = moveFrom(won.moves[match.counter]);
    if (move.verb === 'continue') await t.tap(t.users[awaitedSeats(match)[0]], 'Pass');
    else await tapMove(t, move);
  }

  expect(t.last.content).toMatch(/You won.*19 turns, 4 cures.*Researcher: cured.*Dispatcher: cured.*1 point each/s);
  expect(t.last.content).toContain(won.seed);
  expect(labelsOf(t.last)).toEqual(['Rematch', 'Review']);

  // The channel reads as the story: the lobby, an account for each turn, the replay and the end.
  const accounts = t.messages.slice(1, -2);
  expect(accounts.map(({ content }) => /^\*\*Turn (\d+)/.exec(content)?.[1])).toEqual(
    Array.from({ length: 19 }, (_, turn) => String(turn + 1)),
  );
  expect(accounts.flatMap(controlsOf)).toEqual([]);
  expect(mismatches(resultOf(await exported(t)), { ...resultOf(won), status: 'won' })).toEqual([]);
});

test('a game is lost with controls only, and its seed is nowhere until then', async () => {
  const seed = 'a-secret-that-loses';
  const t = await openTable({ seed });
  await t.command(t.ann, 'join');
  await t.tap(t.bob, 'Join');
  await t.tap(t.ann, /Legendary/);
  await t.tap(t.ann, 'Start');

  for (let match = await t.match(); !match.ending; match = await t.match()) {
    const user = t.users[awaitedSeats(match)[0]];
    if (match.turn.number === 2 && match.pending.wait.kind === 'turn') {
      const file = await exported(t);
      expect(Object.keys(file)).toEqual(['format', 'rules', 'seedHash', 'moves']);
      expect(() => readGame(file)).toThrow(/cannot be played until it is over/);
      await t.command(user, 'history');
    }
    const files = t.channel.messages(t.cy).flatMap(({ attachments }) => attachments.map(({ bytes }) => String(bytes)));
    expect(JSON.stringify([t.discord.requests, files])).not.toContain(seed);

    const wait = waitingFor(match.view)?.for;
    const city = match.view.players[t.users.indexOf(user)].hand.find(isCity);
    const asked = await (wait === 'action'
      ? t.endTurn(user)
      : t.tap(user, wait === 'discard' ? new RegExp(`${LANGUAGES.en.cities[city]}$`) : 'Pass'));
    if (asked && labelsOf(asked).includes('Confirm')) await t.tap(user, 'Confirm', asked);
  }

  const { loss } = await viewOf(t);
  expect(t.last.content).toMatch({ outbreaks: /eighth outbreak/, cubes: /none was left/ }[loss]);
  expect(t.last.content).toMatch(/lost.*No points/s);
  expect(t.last.content).toContain(seed);
  expect(labelsOf(t.last)).toEqual(['Rematch', 'Retry this deal', 'Review']);
  expect(resultOf(await exported(t))).toMatchObject({ status: 'lost', loss, refused: [] });
});
