import { copyFileSync, existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readGame, replay } from '../../src/notation/index.js';
import { backUp, isPostgres, restore } from '../../src/store/index.js';
import { SAVE_VERSION } from '../../src/store/saves.js';
import { bothAccept, chooseFirsts, lose } from '../support/campaign.js';
import { openTable } from '../support/table.js';
import { rowsAt, scratchFile, scratchUrl } from './scratch.js';
import { channelsOf, writeSave } from './write-save.js';

// Each released save version keeps a database, written by that release. WRITE_SAVE=1 adds the current version's.
const pathOf = (version: number) => `test/fixtures/saves/version-${version}.db`;
const VERSIONS = Array.from({ length: SAVE_VERSION }, (_, index) => index + 1);

test.runIf(process.env.WRITE_SAVE)('the current version gets its database', async () => {
  expect(existsSync(pathOf(SAVE_VERSION))).toBe(false);
  await writeSave(pathOf(SAVE_VERSION));
});

/** On SQLite the file itself. On PostgreSQL it is restored, backed up and restored once more. */
async function databaseFrom(path: string) {
  const url = await scratchUrl();
  if (!isPostgres(url)) {
    copyFileSync(path, url);
    return url;
  }
  const [backup, second] = [scratchFile(), await scratchUrl()];
  await restore(url, path);
  await backUp(url, backup);
  await restore(second, backup);
  return second;
}

const released = VERSIONS.filter((version) => version < SAVE_VERSION || existsSync(pathOf(version)));

test.each(released)('save version %i opens, and each of its tables plays on', async (version) => {
  const databaseUrl = await databaseFrom(pathOf(version));
  let games = 0;
  const t = await openTable();
  const { lobby, epidemic, vote, campaign, finished, running, abandoned, tutorial } = channelsOf(t);
  Object.assign(t.options, { databaseUrl, fresh: () => ({ id: `later${++games}`, seed: 'later' }) });
  await t.restart();

  // Di was only ever refused, and the first of two tutorials was replaced.
  const db = await rowsAt(databaseUrl);
  expect(await db.person.count({ where: { userId: t.di.id } })).toBe(0);
  const logged = await db.turn.findMany({ where: { channelId: tutorial.id } });
  expect(logged.map(({ gameId }) => gameId)).toEqual([(await t.match(tutorial)).id]);
  // Cy had asked another shard to be forgotten.
  await expect.poll(async () => (await t.match(lobby)).seats, { timeout: 20_000 }).toHaveLength(1);

  t.channel = lobby;
  expect((await t.command(t.ann, 'preferences')).content).toMatch(/Europe\/London[\s\S]*23:00–06:00/);
  await t.command(t.cy, 'join');
  await t.command(t.ann, 'start');
  expect((await t.match()).seats).toHaveLength(2);

  t.channel = epidemic;
  await t.command(t.bob, 'event', { card: 'resilient-population', city: 'lima' });
  expect((await t.match()).view).toMatchObject({
    turn: 2,
    infectionRemoved: ['lima'],
    cubes: { lima: { yellow: 3 }, cairo: { black: 1 } },
  });
  expect(JSON.parse(t.board.attachments[0].bytes.toString()).theme).toBe('light');
  expect((await t.command(t.di, 'history')).content).toContain('Epidemic');

  // This stand-in never had the proposal's message, so it is posted again and voted on afresh.
  t.channel = vote;
  await t.command(t.ann, 'board');
  const proposal = t.messages.find(({ content }) => content.includes('Head north'));
  for (const user of [t.ann, t.bob]) user.react(proposal, '👍');
  await t.settle();
  expect((await t.match()).view.players[0].city).toBe('chicago');

  t.channel = campaign;
  expect((await t.command(t.ann, 'campaign chronicle')).content).toContain('second attempt');
  await t.command(t.ann, 'board');
  await chooseFirsts(t);
  await bothAccept(t);
  expect((await t.match()).setup.campaign).toMatchObject({ month: 2 });

  t.channel = finished;
  expect((await t.command(t.di, 'history')).content).toContain('Turn');
  const file = JSON.parse((await t.command(t.ann, 'export')).attachments[0].bytes.toString());
  expect([...replay(readGame(file))].at(-1).game.status).toBe('lost');
  expect((await t.command(t.di, 'review')).content).toMatch(/The team’s chance was .*Turn \d+: another plan/s);

  t.channel = running;
  await t.command(t.ann, 'board');
  await lose(t);
  expect((await t.command(t.ann, 'campaign chronicle')).content).toContain('January');

  t.channel = abandoned;
  expect((await t.command(t.di, 'campaign new')).content).toContain('can still take back');
  await t.tap(t.bob, /^Take it back/, await t.command(t.bob, 'campaign status'));
  expect(t.last.content).toMatch(/second attempt[\s\S]*Ann[\s\S]*Bob/);
});
