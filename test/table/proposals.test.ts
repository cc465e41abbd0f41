import { describe, expect, test } from 'vitest';
import { STRANGER } from '../../src/table/index.js';
import { moveFrom } from '../support/games.js';
import { PaperTable } from '../support/paper-table.js';

const cubes = { atlanta: { blue: 2 }, chicago: { blue: 3 }, miami: { yellow: 2 } };
const position = (ann: object = {}, bob: object = {}, rest: object = {}) => ({
  players: [
    { role: 'scientist', ...ann },
    { role: 'researcher', ...bob },
  ],
  cubes,
  ...rest,
});
const SIX = ['paris', 'essen', 'lima', 'lagos', 'cairo', 'delhi'];

test('the limits on proposals', () => {
  const t = new PaperTable(position());
  expect(t.ask('Eve', t.proposal('treat'))).toEqual({ why: 'not-seated' });
  expect(t.ask('Bob', t.proposal('treat', { note: '🙂'.repeat(301) }))).toEqual({ why: 'note-too-long', limit: 300 });
  expect(t.ask('Bob', t.proposal(';'))).toEqual({ why: 'empty-plan' });
  const first = t.propose('Bob', 'treat', { note: '🙂'.repeat(300) });
  t.propose('Bob', 'drive miami');
  t.propose('Bob', 'end');
  expect(t.ask('Ann', t.proposal('go miami'))).toEqual({ why: 'same-proposal' });
  expect(t.ask('Bob', t.proposal('drive chicago'))).toEqual({ why: 'too-many-proposals', limit: 3 });
  expect(t.ask('Ann', { kind: 'withdraw', proposal: first })).toEqual({ why: 'not-your-proposal' });
  t.must('Bob', { kind: 'withdraw', proposal: first });
  expect(t.text(first)).toMatch(/^-# Withdrawn/);
  expect(t.ask('Bob', t.proposal('drive chicago'))).toBeNull();

  const withMoves = (...moves: string[]) =>
    t.ask('Ann', { ...t.proposal('end'), idea: { moves: moves.map(moveFrom) } });
  expect(withMoves('end', 'treat blue')).toEqual({ why: 'past-unseen-card' });
  expect(withMoves('treat blue', 'drive lima')).toMatchObject({ why: 'illegal-plan', index: 1 });
  expect(withMoves(...Array(17).fill('treat blue'))).toEqual({ why: 'plan-too-long', limit: 16 });
});

test('proposing and withdrawing without end does not grow the saved game', () => {
  const t = new PaperTable(position());
  for (let current = 0; current < 55; current += 1)
    t.must('Bob', { kind: 'withdraw', proposal: t.propose('Bob', 'end') });
  expect(t.match.planning.proposals).toHaveLength(50);
});

test('a draft does not slip into its seat’s next turn', () => {
  const t = new PaperTable(position({}, { hand: ['airlift'] }), { interrupts: 'always' });
  t.must('Bob', { kind: 'draft', seat: null, steps: [[moveFrom('treat blue')]], replaces: null });
  t.play('Ann', 'end');
  expect(t.ask('Bob', { ...t.proposal('treat', { seat: 0 }), draft: t.match.planning.drafts[0]?.id ?? 0 })).toEqual({
    why: 'stale',
  });
});

describe('a plan is checked whenever the game changes', () => {
  test('and goes out of date with the reason', () => {
    const t = new PaperTable(position({ hand: ['atlanta', 'miami'] }));
    const illegal = t.propose('Bob', 'drive washington; drive new york; drive london; drive paris');
    const elsewhere = t.propose('Bob', 'charter lima');
    const fits = t.propose('Bob', 'drive washington');
    t.play('Ann', 'drive miami');
    expect(t.text(illegal)).toMatch(/Out of date at move 4: No action is left/);
    expect(t.text(elsewhere)).toMatch(/Out of date: its moves would now happen somewhere else/);
    expect(t.ask('Ann', { kind: 'play-plan', proposal: illegal })).toEqual({ why: 'proposal-closed' });
    expect(t.text(fits)).toMatch(/2 actions left/);
    t.play('Ann', 'end');
    expect(t.text(fits)).toMatch(/Out of date: its time has passed/);
  });

  test('but a discard only delays it', () => {
    const t = new PaperTable(position({ hand: ['atlanta'] }, { hand: [...SIX, 'tokyo'] }));
    const plan = t.propose('Bob', 'treat');
    t.play('Ann', 'give atlanta to=2');
    t.play('Bob', 'discard tokyo');
    expect(t.ask('Ann', { kind: 'play-plan', proposal: plan })).toBeNull();
  });
});

describe('a plan left for one’s own next turn', () => {
  const own = { seat: 1, playsItself: true };

  test('plays itself, even after somebody’s discard, and ends the turn if it leaves no action', () => {
    const t = new PaperTable(position({ hand: SIX }));
    const plan = t.propose('Bob', 'treat; drive chicago; treat; treat', own);
    expect(t.text(plan)).toMatch(/It plays itself/);
    t.play('Ann', 'end');
    t.play('Ann', 'discard paris');
    expect(t.text(plan)).toMatch(/Played/);
    expect([t.match.view.turn, t.cityOf(1)]).toEqual([3, 'chicago']);
  });

  test('leaves the rest of the turn to its player, and a newer one replaces it', () => {
    const t = new PaperTable(position());
    const old = t.propose('Bob', 'drive chicago', own);
    t.propose('Bob', 'go miami', own);
    expect(t.text(old)).toMatch(/Withdrawn/);
    t.play('Ann', 'end');
    expect([t.match.view.turn, t.match.view.actionsLeft, t.cityOf(1)]).toEqual([2, 3, 'miami']);
  });

  test.each([
    ['an epidemic', { playerDeck: ['epidemic', 'osaka', 'seoul', 'tokyo'] }],
    ['an outbreak', { infectionDeck: ['chicago', '...'] }],
  ])('is called off by %s under the strict rule', (_, decks) => {
    const t = new PaperTable(position({}, {}, decks));
    t.people.Bob = { ...STRANGER, plans: 'strict' };
    const plan = t.propose('Bob', 'drive miami; end', own);
    t.play('Ann', 'end');
    expect(t.text(plan)).toMatch(/an epidemic or an outbreak came first/);
    expect([t.match.view.turn, t.cityOf(1)]).toEqual([2, 'atlanta']);
  });

  test('waits for a scar to be chosen, and does not hold up the turn before', () => {
    const t = new PaperTable(position({}, { scars: ['pending'] }), {}, { edition: 'legacy' });
    t.propose('Bob', 'drive miami', own);
    t.play('Ann', 'end');
    expect([t.match.view.turn, t.match.pending.wait.kind, t.cityOf(1)]).toEqual([2, 'choice', 'atlanta']);
    t.play('Bob', 'scar bad-back');
    expect(t.cityOf(1)).toBe('miami');
  });

  test('is not played in part', () => {
    const t = new PaperTable(position());
    const plan = t.propose('Bob', 'drive miami; treat; treat', own);
    t.play('Ann', 'drive miami', 'treat yellow', 'end');
    expect(t.text(plan)).toMatch(/Out of date at move 3: Miami has no yellow cube/);
    expect(t.cityOf(1)).toBe('atlanta');
  });

  test('is for nobody else’s turn, nor for this one', () => {
    const t = new PaperTable(position());
    expect(t.ask('Ann', t.proposal('treat', own))).toEqual({ why: 'not-own-turn' });
    expect(t.ask('Ann', t.proposal('treat', { playsItself: true }))).toEqual({ why: 'not-own-turn' });
    expect(t.ask('Ann', { kind: 'play-plan', proposal: t.propose('Bob', 'treat', own) })).toEqual({
      why: 'plan-not-due',
    });
  });
});

describe('an aim', () => {
  test('waits until it can be done, and is then posted anew with moves and no votes', () => {
    const t = new PaperTable(position(), { votes: 'majority' });
    const aim = t.propose('Ann', 'go Bob to Miami');
    t.vote(aim, ['Ann', 'Bob']);
    expect(t.text(aim)).toMatch(/cannot be done this turn.*\nFor: Ann, Bob$/);
    t.play('Ann', 'end');
    t.count();
    const filled = t.open[0]?.id ?? 0;
    expect(t.text(aim)).toBeUndefined();
    expect(t.text(filled)).toMatch(/Drive: Miami\n.*\nFor: \w+ · It plays once/);
    expect(t.cityOf(1)).toBe('atlanta');
    t.play('Bob', 'drive miami');
    expect(t.text(filled)).toMatch(/Done/);
  });

  test('keeps its message while it is followed by hand, and needs fresh votes for another way', () => {
    const t = new PaperTable(position());
    const aim = t.propose('Bob', 'go bogota');
    t.vote(aim, ['Bob']);
    t.play('Ann', 'drive miami');
    expect(t.movesOf(aim)).toEqual(['drive bogota']);
    t.play('Ann', 'drive atlanta');
    expect(t.movesOf(aim)).toBeUndefined();
    expect(t.open).toMatchObject([{ moves: [{ city: 'miami' }, { city: 'bogota' }], votes: { up: [] } }]);
  });

  test('stays until it is met, and cannot be proposed twice', () => {
    const t = new PaperTable(position());
    const aim = t.propose('Bob', 'build delhi');
    t.play('Ann', 'end');
    expect(t.ask('Ann', t.proposal('build delhi'))).toEqual({ why: 'same-proposal' });
    t.play('Bob', 'end');
    t.play('Ann', 'end');
    expect(t.open.map(({ id }) => id)).toEqual([aim]);
    expect(t.text(aim)).toMatch(/stays open/);
  });

  test('cannot be played once the actions are over', () => {
    const t = new PaperTable(position({}, { hand: ['airlift'] }), { interrupts: 'always' });
    const aim = t.propose('Bob', 'treat miami');
    t.play('Ann', 'end');
    expect(t.ask('Ann', { kind: 'play-plan', proposal: aim })).toEqual({ why: 'plan-not-due' });
  });

  test('needs its card, and says so when that is gone', () => {
    const t = new PaperTable(position({ hand: ['paris', 'airlift'] }));
    expect(t.ask('Bob', t.proposal('aim forecast'))).toMatchObject({ refusal: { rule: 'not-held' } });
    expect(t.ask('Bob', t.proposal('build atlanta'))).toEqual({ why: 'aim-met' });
    const pass = t.propose('Bob', 'aim give paris to Bob');
    const event = t.propose('Bob', 'aim airlift');
    expect(t.text(event)).toMatch(/Its holder makes the choices/);
    t.play('Ann', 'direct paris', 'play airlift lima');
    expect(t.text(pass)).toMatch(/Out of date: Ann does not hold the Paris card/);
    expect(t.text(event)).toMatch(/Done/);
  });
});

describe('consent in a plan', () => {
  function asking() {
    const players = [{ role: 'dispatcher' }, { role: 'medic' }, { role: 'scientist' }];
    const t = new PaperTable({ players, cubes }, { consent: 'ask', votes: 'majority' });
    const plan = t.propose('Cy', 'treat; drive miami Bob; end');
    const answer = (answer: 'allow' | 'deny') =>
      t.must('Bob', { kind: 'consent', answer, request: t.match.pending.consent?.id ?? 0 });
    return { t, plan, answer };
  }

  test('is asked once, before any move, and the plan then plays whole', () => {
    const { t, plan, answer } = asking();
    t.must('Ann', { kind: 'play-plan', proposal: plan });
    const { consent } = t.match.pending;
    t.must('Ann', { kind: 'play-plan', proposal: plan });
    expect(t.match).toMatchObject({ pending: { consent: { id: consent?.id, seats: [1] } }, view: { actionsLeft: 4 } });
    answer('allow');
    expect([t.match.view.turn, t.cityOf(1)]).toEqual([2, 'miami']);
  });

  test('is not replaced by a majority of others, and a denial plays nothing', () => {
    const { t, plan, answer } = asking();
    t.vote(plan, ['Ann', 'Cy']);
    answer('deny');
    expect(t.text(plan)).toMatch(/did not get consent/);
    expect(t.match.view.actionsLeft).toBe(4);
  });

  test('is given by a vote for it', () => {
    const { t, plan } = asking();
    t.vote(plan, ['Bob', 'Cy']);
    expect(t.cityOf(1)).toBe('miami');
  });

  test('is no longer asked once the plan has closed', () => {
    const { t, plan } = asking();
    t.must('Ann', { kind: 'play-plan', proposal: plan });
    t.report({ kind: 'forget', person: 'Cy' });
    expect(t.match).toMatchObject({ pending: { consent: null }, view: { actionsLeft: 4 } });
  });
});
