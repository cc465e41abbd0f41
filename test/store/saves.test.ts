import { copyFileSync, existsSync, readdirSync, rmSync } from 'node:fs';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { SAVE_VERSION } from '../../src/store/saves.js';
import { bothAccept, chooseFirsts, lose } from '../support/campaign.js';
import { openTable, TestTable } from '../support/table.js';

// Each save version keeps a database here for good. WRITE_SAVE=1 adds the current version's, if it has none.
const FOLDER = 'test/fixtures/saves';

/** The stand-in hands out the same ids in every run. */
const channelsOf = ({ discord }: TestTable) =>
  Object.fromEntries(['lobby', 'epidemic', 'vote', 'campaign'].map((name) => [name, discord.addChannel(name)]));

async function writeSave(path: string) {
  const t = await TestTable.open();
  const [ann, bob] = t.users;
  const { lobby, epidemic, vote, campaign } = channelsOf(t);

  t.channel = lobby;
  await t.command(ann, 'join');
  await t.command(ann, 'preferences', { zone: 'Europe/London', quiet: '23-6' });

  t.channel = epidemic;
  await t.startAt({
    players: [{ role: 'medic' }, { role: 'scientist', hand: ['resilient-population'] }],
    playerDeck: ['epidemic', 'paris', 'osaka', 'seoul'],
    infectionDeck: ['cairo', 'tokyo', '...', 'lima'],
  });
  await t.endTurn(ann);

  t.channel = vote;
  await t.startAt({ players: [{ role: 'medic' }, { role: 'scientist' }] }, { votes: 'majority' });
  await t.command(bob, 'propose', { plan: 'drive chicago', note: 'Head north' });
  bob.react(t.last, '👍');
  await t.settle();

  t.channel = campaign;
  await t.command(ann, 'campaign new');
  await t.command(bob, 'join');
  for (let game = 0; game < 2; game += 1) {
    await chooseFirsts(t);
    await bothAccept(t);
    await lose(t);
    await chooseFirsts(t);
    await bothAccept(t);
  }

  await t.stopBot();
  new Database(t.databaseUrl).exec(`VACUUM INTO '${path}'`);
  await t.close();
}

test('the last released save version has its database', async () => {
  const path = `${FOLDER}/version-${SAVE_VERSION}.db`;
  if (process.env.WRITE_SAVE && !existsSync(path)) await writeSave(path);
  expect(existsSync(`${FOLDER}/version-${SAVE_VERSION - 1}.db`)).toBe(true);
});

test.each(readdirSync(FOLDER))('%s opens, and each of its tables plays on', async (file) => {
  const t = await openTable();
  const { lobby, epidemic, vote, campaign } = channelsOf(t);
  await t.stopBot();
  for (const suffix of ['', '-wal', '-shm']) rmSync(t.databaseUrl + suffix, { force: true });
  copyFileSync(`${FOLDER}/${file}`, t.databaseUrl);
  let games = 0;
  t.options.fresh = () => ({ id: `later${++games}`, seed: 'later' });
  await t.startBot();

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
});
