import { expect, onTestFinished, test, vi } from 'vitest';
import { createReviewer } from '../../src/advisor/review/index.js';
import { readGame, replay } from '../../src/notation/index.js';
import { weekEnd } from '../../src/table/weekly/week.js';
import { LANGUAGES } from '../../src/text/index.js';
import { bothAccept, chooseFirsts, lose } from '../support/campaign.js';
import { labelsOf, openTable, type TestTable } from '../support/memory-table.js';
import { force, pressFor, refusal } from '../support/playing.js';

const { en } = LANGUAGES;

const pictureOf = (message) => JSON.parse(String(message.attachments[0].bytes));

/** A game in which nobody ever lifts a finger. */
async function idleLoss() {
  const t = await openTable();
  await t.start(2, { level: 'hard' });
  await lose(t);
  return t;
}

async function firstTurningPoint(t: TestTable, user) {
  const panel = await t.tap(user, 'Review', t.last);
  const [turn] = pictureOf(panel).turningPoints;
  return { turn, panel: await t.tap(user, `Turn ${turn}`, panel) };
}

test('Review shows the graph and each turning point with both plans, and is worked out once', async () => {
  const t = await idleLoss();
  const { id, view } = await t.match();
  const { history } = t.bot.host.store;
  const keep = vi.spyOn(history, 'keepReview');
  const [panel] = await Promise.all([t.ann, t.cy].map((user) => t.tap(user, 'Review', t.last)));
  const graph = pictureOf(panel);
  expect(graph.chances.map(({ turn }) => turn)).toEqual(Array.from({ length: view.turn }, (_, turn) => turn + 1));
  expect(graph.chances.reduce((sum, { epidemics }) => sum + epidemics, 0)).toBe(view.epidemicsDrawn);
  expect(labelsOf(panel)).toEqual(graph.turningPoints.map((turn) => `Turn ${turn}`));

  const [turn] = graph.turningPoints;
  await t.tap(t.ann, `Turn ${turn}`, panel);
  expect(panel.content).toMatch(
    /The team played: End turn\n\*\*Stronger: .+\n-# Why: .+\n-# Chance of winning before the draw: \S+ instead of \S+/,
  );
  expect(pictureOf(panel).view).toEqual((await history.turns(id, turn - 1))[0].view);
  expect(pictureOf(panel).plan).not.toEqual([]);
  await t.tap(t.ann, 'As played', panel);
  expect(pictureOf(panel).plan).toEqual([]);

  await t.restart();
  expect(pictureOf(await t.command(t.bob, 'review')).chances).toEqual(graph.chances);
  expect(keep).toHaveBeenCalledTimes(1);
});

test('Play on from here seats the team at that turn, unscored, in a game that exports and reviews whole', async () => {
  const t = await idleLoss();
  const lost = await t.match();
  const { turn, panel } = await firstTurningPoint(t, t.bob);
  const { view } = pictureOf(panel);
  const playOn = pressFor(panel, 'Play on from here');
  const later = { id: playOn.id.replace(/\d+$/, '3') };
  const [second] = await t.bot.host.store.history.turns(lost.id, 2);

  await force(t, t.bob, playOn, panel);
  expect(await t.match()).toMatchObject({ view, turn: { number: turn }, standing: 'unscored', seats: lost.seats });
  expect(await refusal(t, () => force(t, t.bob, playOn))).toBe(en.denials['channel-in-use']);
  // The game in play is passed over.
  expect(pictureOf(await t.command(t.ann, 'review')).chances).toHaveLength(lost.view.turn);
  await t.command(t.users[view.active], 'end');
  expect(t.board.content).not.toContain('again');
  await lose(t);

  // An onlooker takes no one else along.
  await force(t, t.cy, later, t.last);
  const alone = await t.match();
  expect(alone.view).toEqual(second.view);
  expect(t.board.content).toContain('Turn 3 again, with the same cards. This game is not scored.');
  expect(new Set([...alone.seats, ...lost.seats].map(({ person }) => person)).size).toBe(3);
  expect((await t.command(t.cy, 'history')).content).toContain('Turn 3');
  await t.tap(t.cy, 'Abandon', await t.command(t.cy, 'game abandon'));
  const file = JSON.parse(String((await t.command(t.cy, 'export')).attachments[0].bytes));
  expect([...replay(readGame(file))].at(-1).game).toMatchObject(second.view);
  expect(pictureOf(await t.command(t.cy, 'review')).chances).toHaveLength(3);
  expect(pictureOf(await t.command(t.cy, 'review', { ago: 3 })).chances).toHaveLength(lost.view.turn);
  expect((await t.command(t.cy, 'review', { ago: 4 })).content).toBe(en.review.noneSoOld);
});

test('a game in play has no review, even to a control that names it', async () => {
  const t = await openTable();
  await t.start(2);
  const { id } = await t.match();
  expect((await t.command(t.ann, 'review')).content).toBe(en.review.none);
  for (const words of [`review.${id}`, `play-on.${id}.1`])
    expect(await refusal(t, () => force(t, t.ann, { id: `1||||${words}` }))).toBe(en.denials['no-game']);
});

test('a campaign’s game is reviewed, and cannot be played on', async () => {
  const t = await openTable();
  await t.command(t.ann, 'campaign new');
  await t.command(t.bob, 'join');
  await chooseFirsts(t);
  await bothAccept(t);
  const { id } = await t.match();
  await lose(t);
  const overview = await t.command(t.ann, 'review');
  const panel = await t.tap(t.ann, /^Turn/, overview);
  expect(labelsOf(panel)).toContain('As played');
  expect(labelsOf(panel)).not.toContain('Play on from here');
  await refusal(t, () => force(t, t.ann, { id: `1||||play-on.${id}.2` }, t.last));
});

test('a deal of the week stays closed until its week ends', async () => {
  const t = await openTable();
  await t.start(2);
  const week = Array.from({ length: 5000 }, (_, number) => number).find((number) => weekEnd(number) > t.clock.now());
  await t.rewrite((table) => Object.assign(table.current.setup, { week }) && []);
  const { id } = await t.match();
  await t.tap(t.ann, 'Abandon', await t.command(t.ann, 'game abandon'));
  await t.tap(t.bob, 'Abandon', t.last);
  expect(await refusal(t, () => t.command(t.ann, 'review'))).toBe(en.denials.sealed);
  expect(await refusal(t, () => force(t, t.ann, { id: `1||||play-on.${id}.1` }, t.last))).toBe(en.denials.sealed);
  await t.clock.advance(weekEnd(week) - t.clock.now());
  expect((await t.command(t.ann, 'review')).attachments).toHaveLength(1);
});

test('a game whose log does not lead to its last board is not reviewed', async () => {
  const t = await openTable();
  await t.startAt({ players: [{ role: 'medic' }, { role: 'scientist' }], playerDeck: ['lima'] });
  await t.endTurn(t.ann);
  expect((await t.tap(t.ann, 'Review', t.last)).content).toBe(en.review.cannot);
});

test('a review that had to be hurried keeps its pages, and is worked out again when it is next opened', async () => {
  const real = createReviewer();
  onTestFinished(real.close);
  const review = vi.fn(async (job) => ({ ...(await real.review(job)), wasHurried: review.mock.calls.length === 1 }));
  const t = await openTable({ reviewer: { review, close: async () => {} } });
  await t.start(2);
  await t.tap(t.ann, 'Abandon', await t.command(t.ann, 'game abandon'));
  await t.tap(t.bob, 'Abandon', t.last);
  const panel = await t.tap(t.ann, 'Review', t.last);
  await force(t, t.ann, { id: `1||||review.${(await t.match()).id}.graph` }, panel);
  expect(review).toHaveBeenCalledTimes(1);
  expect(panel.content).toContain(en.review.hurried);
  for (const user of [t.ann, t.bob]) expect((await t.command(user, 'review')).content).not.toContain(en.review.hurried);
  expect(review).toHaveBeenCalledTimes(2);
});
