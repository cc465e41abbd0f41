import { expect, test } from 'vitest';
import { decide, HOUR } from '../../src/table/index.js';
import { PaperTable } from '../support/paper-table.js';
import { Year } from '../support/paper-year.js';

const seats = (count: number) =>
  [{ role: 'medic', hand: ['atlanta'] }, { role: 'scientist', hand: ['airlift'] }, { role: 'researcher' }].slice(
    0,
    count,
  );

test.each([2, 3])('with %i people, a request for consent goes with the one who made it', (count) => {
  const t = new PaperTable({ players: seats(count) }, { consent: 'ask' });
  t.must('Ann', { kind: 'play', moves: t.idea('give atlanta to Bob').moves });
  expect(t.match.pending.consent).not.toBeNull();
  t.must('Ann', { kind: 'leave' });
  expect([t.match.pending.consent, t.match.view.players[0].hand]).toEqual([null, ['atlanta']]);
});

test('a leaver’s plan neither plays itself nor says so', () => {
  const t = new PaperTable({ players: seats(3) });
  const plan = t.propose('Bob', 'drive chicago; end', { seat: 1, playsItself: true });
  expect(t.text(plan)).toMatch(/plays itself/);
  t.must('Bob', { kind: 'leave' });
  expect(t.text(plan) ?? '').not.toMatch(/plays itself/);
  t.play('Ann', 'end');
  expect(t.cityOf(1)).toBe('atlanta');
});

test('a crowd’s plan needs more for than against', () => {
  for (const [up, down, city] of [
    [[], ['Ann', 'Bob'], 'atlanta'],
    [[], [], 'atlanta'],
    [['Ann'], ['Bob'], 'atlanta'],
    [['Ann'], [], 'miami'],
  ]) {
    const t = new PaperTable({ players: seats(2) }, { votes: 'crowd' });
    t.vote(t.propose('Eve', 'drive miami'), up, down);
    t.wait(HOUR);
    expect(t.cityOf(0)).toBe(city);
  }
});

test('a plan spends an off-turn player’s event only with their own yes', () => {
  const t = new PaperTable({ players: seats(2) }, { votes: 'crowd' });
  t.vote(t.propose('Eve', 'airlift Ann to tokyo'), ['Ann'], [], 5);
  t.wait(HOUR / 2);
  expect([t.cityOf(0), t.match.pending.consent.seats]).toEqual(['atlanta', [1]]);
  t.must('Bob', { kind: 'consent', answer: 'allow', request: t.match.pending.consent.id });
  expect(t.cityOf(0)).toBe('tokyo');
});

test('leaving keeps a result, unless another person took the seat', () => {
  const losers = (before) => {
    const t = new PaperTable({ players: seats(2) });
    before(t);
    const request = { by: { key: 'Mo', isManager: true }, asks: { kind: 'abandon', agrees: true, vote: null } };
    return decide(t.table, request, t.room.world, { id: '', seed: '' }).results.map(({ person }) => person);
  };
  const leave = (t, ...keys) => keys.map((key) => t.must(key, { kind: 'leave' }));
  expect(losers((t) => leave(t, 'Ann', 'Bob'))).toEqual(['Ann', 'Bob']);
  expect(losers((t) => [leave(t, 'Ann'), t.must('Bob', { kind: 'offer-seat', seat: 0, to: 'bot' })])).toEqual([
    'Ann',
    'Bob',
  ]);
  expect(losers((t) => [leave(t, 'Ann'), t.must('Cy', { kind: 'join', seats: null })])).toEqual(['Cy', 'Bob']);
});

test('leaving and abandoning does not deal a campaign’s month afresh', () => {
  const year = new Year(['ann', 'bob']);
  year.agree('ann', 'bob');
  const { view, secret } = year.table.current;
  for (const key of ['ann', 'bob']) year.must(key, { kind: 'leave' });
  year.must('ann', { kind: 'abandon', agrees: true, vote: null });
  year.must('ann', { kind: 'join', seats: null });
  expect(year.table.current).toMatchObject({ view, secret });
});
