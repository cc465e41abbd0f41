import { expect, test } from 'vitest';
import { type Game, imagine } from '../../src/engine/index.js';
import type { Message } from '../../src/playground/index.js';
import type { Match } from '../../src/table/index.js';
import { openTable, type TestTable } from '../support/memory-table.js';
import { quickThinker } from '../support/teammate.js';

const position = {
  players: [
    { role: 'scientist', hand: ['paris', 'miami', 'forecast'] },
    { role: 'quarantine-specialist', city: 'lima', hand: ['airlift', 'resilient-population'] },
  ],
  cubes: { chicago: { blue: 3 }, atlanta: { blue: 2 }, lagos: { yellow: 3 }, cairo: { black: 3 } },
  infectionDiscard: ['lagos', 'cairo', 'atlanta', 'tokyo', 'essen'],
  playerDeck: ['osaka', 'seoul', 'epidemic', 'taipei', 'manila', 'delhi', 'milan', 'bogota', 'one-quiet-night'],
};

/** Deals the hidden cards anew, in a way that fits all that is known. */
async function redeal(t: TestTable, seed: string, rig = (hidden: Game['hidden']) => hidden) {
  const hidden = rig(imagine((await t.match()).view, seed).hidden);
  await t.rewrite(({ current }) => {
    (current as Match).secret.hidden = hidden;
    return [];
  });
  return hidden;
}

/** Only the cards that End turn shows are the same in every deal. */
const intoAnEpidemic = ({ playerDeck, infectionDeck, random }: Game['hidden']): Game['hidden'] => ({
  playerDeck: ['osaka', 'epidemic', ...playerDeck.filter((card) => card !== 'osaka' && card !== 'epidemic')],
  infectionDeck: [...infectionDeck.filter((card) => card !== 'sydney'), 'sydney'],
  random,
});

/** All that the players get to see of a turn, up to the first infection card. */
async function watch(seed: string) {
  const t = await openTable({ thinker: quickThinker() });
  const seen: unknown[] = [];
  const note = (message: Message | undefined) => {
    const { content, components, attachments } = message ?? expect.fail();
    seen.push({ content, components, pictures: attachments.map(({ bytes, alt }) => [String(bytes), alt]) });
    return message as Message;
  };
  async function lookAround() {
    for (const name of ['board', 'risk']) note(await t.command(t.ann, name));
    note(await t.tap(t.ann, 'Piles', note(await t.tap(t.ann, 'Position'))));
    note(await t.tap(t.ann, 'Events'));
    note(await t.command(t.bob, 'event', { card: 'resilient-population' }));
    for (const message of t.messages) note(message);
  }

  await t.startAt(position);
  const decks = await redeal(t, seed);
  for (const plan of ['treat chicago; end', 'drive miami; forecast', 'forecast; treat', 'build miami'])
    note(await t.command(t.bob, 'propose', { plan }));
  for (const name of ['hint', 'history', 'propose']) note(await t.command(t.ann, name));
  note(await t.tap(t.ann, 'Close-up', note(await t.tap(t.ann, 'More'))));
  seen.push(await t.suggest(t.bob, 'propose', { plan: '' }), await t.suggest(t.ann, 'event', { card: '' }));
  seen.push(String((await t.command(t.ann, 'export')).attachments[0]?.bytes));
  await lookAround();

  await redeal(t, seed, intoAnEpidemic);
  await t.endTurn(t.ann);
  const waits = [];
  while ((await t.match()).view.turn === 1) {
    waits.push((await t.match()).view.agenda[0]?.kind);
    await lookAround();
    for (const user of waits.length === 1 ? [t.bob] : [t.ann, t.bob]) await t.tap(user, 'Pass');
  }
  return { seen, decks, waits, afterwards: t.board.content };
}

test('reordering the hidden cards changes no message, picture or figure', async () => {
  const [one, other] = [await watch('one'), await watch('other')];
  expect(one.decks.playerDeck).not.toEqual(other.decks.playerDeck);
  expect(one.decks.infectionDeck).not.toEqual(other.decks.infectionDeck);
  expect(one.waits).toHaveLength(2);
  expect(other.seen).toEqual(one.seen);
  expect(other.afterwards).not.toEqual(one.afterwards);
});

test('/risk and its button give anyone the figures in words and on the map', async () => {
  const t = await openTable();
  expect((await t.command(t.cy, 'risk')).content).toMatch(/no game/i);
  await t.startAt({
    players: [
      { role: 'scientist', hand: ['paris', 'essen', 'milan', 'madrid'] },
      { role: 'quarantine-specialist', hand: ['airlift'] },
    ],
    cubes: { lagos: { yellow: 3 }, kinshasa: { yellow: 3 }, tokyo: { red: 3 } },
    infectionDiscard: ['lagos', 'kinshasa', 'cairo'],
    playerDeck: ['osaka', 'epidemic', 'seoul', 'taipei'],
    infectionDeck: ['...', 'delhi'],
  });
  expect((await t.command(t.cy, 'risk')).content).toMatch(/☣️ .*50%/);

  // The window after the epidemic: four known cards are on top, and two will be drawn.
  await t.endTurn(t.ann);
  const risk = await t.command(t.cy, 'risk');
  expect(risk.privateTo).toBe(t.cy.id);
  expect(risk.content).toMatch(/💥 .*100%/);
  expect(risk.content).toMatch(/Lagos 50%/);
  expect(risk.content).toMatch(/1\\\. (?=.*Lagos)(?=.*Kinshasa)(?=.*Cairo)(?=.*Delhi)/);
  expect(JSON.parse(String(risk.attachments[0]?.bytes)).risks).toMatchObject({ lagos: 0.5, delhi: 0.5, tokyo: 0 });
  expect((await t.tap(t.bob, 'Risk', await t.tap(t.bob, 'More')))?.content).toBe(risk.content);
  expect(risk.content).toContain('Worst case: if Kinshasa’s card comes up, 2 outbreaks in a chain (Kinshasa → Lagos).');
  expect(risk.content).toContain('Tokyo (its card cannot come up)');
  expect(risk.content).toMatch(/Yellow cure.*not enough/);
  expect(risk.content).not.toMatch(/Blue cure.*not enough/);
});

test.each([
  [5, 'An outbreak in Bogotá, Lima or Santiago loses'],
  [4, null],
  [7, 'The next outbreak loses'],
])('at %i outbreaks, the board and /risk say whether a chain of three loses', async (outbreaks, warning) => {
  const t = await openTable();
  await t.startAt({
    players: [{ role: 'scientist' }, { role: 'researcher' }],
    cubes: { lima: { yellow: 3 }, santiago: { yellow: 3 }, bogota: { yellow: 3 }, tokyo: { red: 3 } },
    outbreaks,
  });
  for (const { content } of [t.board, await t.command(t.bob, 'risk')])
    expect(content.match(/⚠️ \*\*(.*)\*\*/)?.[1] ?? null).toBe(warning);
});

test('while a second epidemic waits, the window, Position and /risk count it', async () => {
  const t = await openTable();
  await t.startAt({
    players: [{ role: 'scientist' }, { role: 'researcher', hand: ['resilient-population'] }],
    playerDeck: ['epidemic', 'epidemic', 'osaka', 'epidemic'],
  });
  await t.command(t.ann, 'end');
  for (const { content } of [t.messages.at(-1), await t.command(t.bob, 'risk')])
    expect(content).toContain('Another epidemic has been drawn');
  expect((await t.tap(t.bob, 'Position')).content).toContain('2 of 3 epidemics drawn');
});

test('a window names the cities that would lose the game, and /risk names them all', async () => {
  const t = await openTable();
  const cities = ['lima', 'santiago', 'bogota', 'miami', 'algiers', 'beijing', 'chicago', 'delhi'];
  const colours = ['yellow', 'yellow', 'yellow', 'yellow', 'black', 'red', 'blue', 'black'];
  await t.startAt({
    players: [{ role: 'scientist' }, { role: 'researcher', hand: ['one-quiet-night'] }],
    cubes: Object.fromEntries(cities.map((city, at) => [city, { [colours[at]]: 3 }])),
    outbreaks: 4,
  });
  await t.command(t.ann, 'end');
  expect(t.messages.at(-1).content).toMatch(/would outbreak: Bogotá, Lima, Miami, Santiago, \w+, \w+, …/);
  expect(t.messages.at(-1).content).toMatch(/An outbreak in \S+, \S+ or 2 more loses/);
  expect((await t.command(t.bob, 'risk')).content).toContain('An outbreak in Bogotá, Lima, Miami or Santiago loses');
});
