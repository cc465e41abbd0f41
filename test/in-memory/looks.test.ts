import { expect, test } from 'vitest';
import { controlsOf } from '../../src/playground/index.js';
import { LANGUAGES } from '../../src/text/index.js';
import { HELP_TOPICS } from '../../src/views/index.js';
import { resultOf } from '../support/games.js';
import { labelsOf, openTable } from '../support/memory-table.js';
import { playersOf } from '../support/playing.js';

const { en } = LANGUAGES;

const POSITION = {
  players: [{ role: 'medic' }, { role: 'scientist' }],
  infectionDiscard: ['lima'],
  playerDiscard: ['paris', 'airlift'],
};

test('/board moves the board down for a player, and gives an onlooker a look of their own', async () => {
  const t = await openTable();
  await t.startAt(POSITION);
  const old = t.board;
  const talk = t.cy.say(t.channel, 'Chatter');
  t.discord.pings.length = 0;
  const look = await t.command(t.cy, 'board');
  expect(look.attachments).toHaveLength(1);
  expect(look.content).toMatch(/your turn.*Bob.*Next to Atlanta/s);
  expect(t.last).toBe(talk);

  expect((await t.command(t.ann, 'move', { city: 'miami' })).content).toMatch(/went to Miami.*3 actions left/s);
  await t.command(t.bob, 'board');
  expect(t.messages.filter((message) => controlsOf(message).length > 0)).toEqual([t.last]);
  expect(t.last).not.toBe(old);
  expect(t.discord.pings).toEqual([]);
  await t.tap(t.ann, /Bogotá/, t.last);
  expect(await playersOf(t)).toMatchObject([{ city: 'bogota' }, {}]);
});

test('both discard piles are under Position, and /history tells anyone the game so far', async () => {
  const t = await openTable();
  await t.startAt(POSITION);
  expect((await t.tap(t.cy, 'Piles', await t.tap(t.cy, 'Position'))).content).toMatch(
    /Infection discards \(1\).*Lima.*Player discards \(2\).*Paris.*Airlift/s,
  );
  await t.command(t.ann, 'move', { city: 'miami' });
  await t.command(t.ann, 'end');
  await t.command(t.bob, 'move', { city: 'chicago' });
  const { content } = await t.command(t.cy, 'history');
  expect(content).toMatch(/Set-up.*Turn 1.*went to Miami.*Infected.*Turn 2.*went to Chicago/s);
  expect((await t.tap(t.cy, 'History', await t.tap(t.cy, 'More'))).content).toBe(content);
});

test('/help works with no game, reaches every topic, and names every command', async () => {
  const t = await openTable();
  const page = await t.tap(t.ann, 'How to play', await t.command(t.ann, 'help'));
  for (const topic of HELP_TOPICS.toReversed()) {
    const { title, text } = en.help.topics[topic];
    await t.tap(t.ann, title, page);
    expect(page.content).toContain(text.at(-1));
  }
  expect(labelsOf(page)).toHaveLength(HELP_TOPICS.length - 1);
  const { content } = await t.command(t.ann, 'help', { topic: 'commands' });
  expect(new Set(content.match(/(?<=`\/)\w+/g))).toEqual(new Set(t.discord.commands.map(({ name }) => name)));
});

test('/export of a tutorial can be replayed at once', async () => {
  const t = await openTable();
  await t.command(t.ann, 'tutorial');
  await t.command(t.ann, 'move', { city: 'chicago' });
  const file = JSON.parse(String((await t.command(t.ann, 'export')).attachments[0].bytes));
  expect(resultOf(file)).toMatchObject({ refused: [], position: { players: [{ city: 'chicago' }, {}] } });
});
