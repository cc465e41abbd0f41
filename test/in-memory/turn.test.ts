import { expect, test } from 'vitest';
import { controlsOf } from '../../src/playground/index.js';
import { LANGUAGES } from '../../src/text/index.js';
import { labelsOf, openTable, sketcher } from '../support/memory-table.js';
import { force, playersOf, pressFor, refusal, viewOf } from '../support/playing.js';

const { en } = LANGUAGES;

const CAIRO = {
  players: [
    { role: 'scientist', city: 'cairo', hand: ['paris', 'essen', 'lima'] },
    { role: 'researcher', hand: ['tokyo', 'airlift'] },
  ],
  cubes: { cairo: { black: 2 }, delhi: { black: 3 }, lagos: { yellow: 3 } },
  outbreaks: 2,
  infectionDeck: ['lagos', 'milan', '...'],
};

test('a turn is one message with one ping, which actions edit and which ends as an account', async () => {
  const t = await openTable();
  await t.startAt(CAIRO);
  const { board } = t;
  const count = t.messages.length;
  expect(board.content.split('\n')[0]).toBe(
    `<@${t.ann.id}> your turn · Scientist in Cairo · outbreaks 2/8 · Delhi and Lagos at 3`,
  );
  expect(board.content).toMatch(/\n🦊 Hand: 🟦\sEssen, Paris\s+🟨\sLima\n/u);
  expect(await t.position()).toMatch(
    /Bob.*\*\*red\*\* Tokyo · ⭐ Airlift\n.*Ann.*\*\*blue\*\* Essen, Paris · \*\*yellow\*\* Lima/u,
  );
  expect(board.attachments).toMatchObject([{ alt: expect.stringContaining('Scientist in Cairo') }]);

  t.discord.pings.length = 0;
  expect(await t.tap(t.ann, 'Treat black')).toBeUndefined();
  await t.tap(t.ann, /Istanbul/);
  expect(t.messages).toHaveLength(count);
  expect(board.content).toContain('Ann: treated 1 black in Cairo, went to Istanbul');

  await t.endTurn(t.ann);
  expect(t.messages).toHaveLength(count + 1);
  expect(t.discord.pings).toMatchObject([{ userId: t.bob.id, messageId: t.last.id }]);
  expect(controlsOf(board)).toEqual([]);
  expect(board.content).toMatch(/^\*\*Turn 1\*\* · 🦊 Ann · Scientist\n.*drew Osaka and Seoul/);
  expect(t.last.content.split('\n')[1]).toMatch(/Turn 1.*Outbreak in Lagos · Infected: Milan$/);
});

test('End turn and Undo keep their places, and nothing is drawn until End turn', async () => {
  const t = await openTable();
  await t.startAt(CAIRO);
  const layout = () => t.board.components.map(({ components }) => components.map(({ label }) => label ?? 'menu'));
  expect(layout()).toEqual([
    ['menu'],
    ['End turn · 4 unused', 'Treat black', 'Treat ×2', 'Lagos + treat ×2', 'Delhi + treat'],
    ['Position', 'Events', 'Plan', 'More'],
  ]);
  for (const label of [/^Treat/, /^Treat/, /Riyadh/, /Karachi/]) {
    await t.tap(t.ann, label);
    expect(
      layout()
        .slice(-2)
        .map(([first]) => first),
    ).toEqual([expect.stringMatching(/^End turn/), 'Undo']);
  }
  expect(layout()).toEqual([['End turn'], ['Undo', 'Position', 'Events', 'More']]);
  expect(await viewOf(t)).toMatchObject({ turn: 1, actionsLeft: 0, players: [{ hand: { length: 3 } }, {}] });
});

test('the board warns at 6 outbreaks, 4 cubes and 3 turns', async () => {
  const t = await openTable();
  await t.startAt({
    ...CAIRO,
    outbreaks: 6,
    cubesRemoved: { black: 15 },
    playerDeck: ['osaka', 'seoul', 'miami', 'milan'],
  });
  expect(t.board.content).toMatch(/⚠️.*An outbreak in Delhi loses.*4 black cubes.*3 turns/u);

  const calmer = await openTable();
  await calmer.startAt({ players: [{ role: 'medic' }, { role: 'scientist' }], outbreaks: 6 });
  expect(calmer.board.content).toContain('⚠️ **2 more outbreaks lose**');
});

test('Undo takes back whole steps, until another player decides or a card is seen', async () => {
  const t = await openTable();
  await t.startAt(CAIRO);
  const start = await viewOf(t);
  await t.tap(t.ann, /^Treat/);
  await t.tap(t.ann, /Delhi · 3 actions/);
  expect(await refusal(t, () => t.tap(t.bob, 'Undo'))).toBe(en.denials['not-your-undo']);
  await t.tap(t.ann, 'Undo');
  expect(await viewOf(t)).toMatchObject({ actionsLeft: 3, players: [{ city: 'cairo' }, {}] });
  await t.command(t.ann, 'undo');
  expect(await viewOf(t)).toEqual(start);
  expect(labelsOf(t.board)).not.toContain('Undo');
  expect(t.board.content).not.toContain('treated');

  await t.tap(t.ann, /^Treat/);
  await t.command(t.bob, 'event', { card: 'airlift', city: 'lima', player: 'Bob' });
  await t.command(t.bob, 'undo');
  expect(await refusal(t, () => t.command(t.ann, 'undo'))).toBe(en.denials['nothing-to-undo']);
  await t.command(t.ann, 'end');
  expect(await refusal(t, () => t.command(t.ann, 'undo'))).toBe(en.denials['nothing-to-undo']);
});

test('a double tap counts once, and so does an interaction that is delivered twice', async () => {
  const t = await openTable();
  await t.startAt(CAIRO);
  const twice = (label) =>
    Promise.all([t.startTap(t.ann, label), t.startTap(t.ann, label)].map((tap) => t.answer(tap)));
  await twice(/^Treat/);
  expect(await viewOf(t)).toMatchObject({ actionsLeft: 3, cubes: { cairo: { black: 1 } } });

  const typed = t.ann.command(t.channel, 'treat');
  await t.answer(typed);
  await t.command(t.ann, 'undo');
  typed.redeliver();
  await t.settle();
  expect(await viewOf(t)).toMatchObject({ actionsLeft: 3, cubes: { cairo: { black: 1 } } });

  await t.tap(t.ann, /Istanbul/);
  await twice('Undo');
  expect(await viewOf(t)).toMatchObject({ actionsLeft: 3 });
  await twice(/^End turn/);
  expect(await viewOf(t)).toMatchObject({ turn: 1 });
  await t.tap(t.ann, /Delhi · 3 actions/);
  await twice('End turn');
  expect(await viewOf(t)).toMatchObject({ turn: 2 });
});

test('an old control changes nothing, even after Undo, and answers with ones that work', async () => {
  const t = await openTable();
  await t.startAt(CAIRO);
  const old = pressFor(t.board, /^Treat/);
  await t.tap(t.ann, /Istanbul/);
  await t.tap(t.ann, 'Undo');
  expect(await refusal(t, () => force(t, t.ann, old))).toContain(en.denials.stale);

  const answer = await force(t, t.ann, old);
  expect(labelsOf(answer)).toEqual(labelsOf(t.board));
  await t.tap(t.ann, /Riyadh/, answer);
  expect(await playersOf(t)).toMatchObject([{ city: 'riyadh' }, {}]);
});

test('when no picture can be drawn, the game goes on in text', async () => {
  const t = await openTable({ painter: { ...sketcher, paint: () => Promise.reject(new Error('No canvas')) } });
  await t.startAt(CAIRO);
  await t.endTurn(t.ann);
  expect(t.last).toMatchObject({ attachments: [], content: expect.stringContaining('**3 black** in Delhi') });
  expect(labelsOf(t.last)).toContain('End turn · 4 unused');
  expect((await t.command(t.cy, 'board')).content).toContain('**3 black** in Delhi');
  expect(new Set(t.errors.splice(0).map((line) => JSON.parse(line).msg))).toEqual(
    new Set(['A picture could not be drawn']),
  );
});

test('a turn that comes back after a teammate’s discard says what is left of it', async () => {
  const t = await openTable();
  const hand = ['lima', 'lagos', 'cairo', 'delhi', 'tokyo', 'paris', 'essen'];
  await t.startAt({
    players: [
      { role: 'medic', hand: ['atlanta'] },
      { role: 'scientist', hand },
    ],
  });
  await t.command(t.ann, 'share');
  await t.clock.advance(10 * 60_000);
  await t.command(t.bob, 'discard', { card: 'lima' });
  expect(t.last.content).toMatch(/^<@\d+> your turn · Medic in Atlanta · 3 actions left\./);
});
