import { expect, test } from 'vitest';
import { guidance } from '../../src/views/board/guidance.js';
import { button, buttonRows } from '../../src/views/components/controls.js';
import { ranked } from '../../src/views/components/reply.js';
import { ESSENTIAL, fitScreen } from '../../src/views/components/screen.js';
import { teamPlanLine } from '../../src/views/planning/team-plan.js';
import { endPost } from '../../src/views/posts/end.js';
import { gameFrom } from '../support/games.js';
import { moverAt } from '../support/mover.js';

const BLUE = ['paris', 'essen', 'milan', 'london', 'madrid'];
const PLAYERS = [{ role: 'medic', city: 'delhi', hand: BLUE }, { role: 'scientist' }];

/** With no picture and no controls, 29 lines fill a screen. */
const shownUnder = (count, lines) =>
  fitScreen([...ranked(ESSENTIAL, ...Array(count).fill('x')), ...lines], null, { rows: () => [] }).content;

test('the team’s plan leaves a board only if that is what makes it fit', () => {
  const mover = moverAt(gameFrom({ players: PLAYERS }));
  const { planning } = mover.match;
  const team = { ...planning.team, claims: { blue: 0 } };
  const line = teamPlanLine({ ...mover, match: { ...mover.match, planning: { ...planning, team } } });
  expect([28, 29, 30].map((count) => shownUnder(count, line).includes('🤝'))).toEqual([true, false, true]);
});

test('a layout that spares the headline gives way before the headline is cut', () => {
  const headline = { text: 'word '.repeat(20), short: 'word '.repeat(15), shorter: ['word'], rank: ESSENTIAL };
  const all = [headline, ...ranked(ESSENTIAL, ...Array(26).fill('x'))];
  const rows = () => buttonRows(button('id', 'Go'));
  const rowsWith = (sparesHeadline) => fitScreen(all, null, { rows, sparesHeadline }, { rows: () => [] }).rows.length;
  expect([rowsWith(false), rowsWith(true)]).toEqual([1, 0]);
});

test('with one line to spare, a full set is still pointed out', () => {
  const tip = guidance(moverAt({ ...gameFrom({ players: PLAYERS }), turn: 9 }));
  expect(shownUnder(20, tip)).toContain('The nearest station');
  expect(shownUnder(28, tip)).toMatch(/🧪 You hold the cards for the blue cure\.$/);
});

test('a role’s explanation gives way only once its player has moved', () => {
  const mover = moverAt(gameFrom({ players: PLAYERS }));
  const turn = { ...mover.match.turn, entries: [{ by: 'p0', moves: ['drive osaka'], facts: [] }] };
  expect(shownUnder(29, guidance(mover))).toContain('**Medic**');
  expect(shownUnder(29, guidance({ ...mover, match: { ...mover.match, turn } }))).not.toContain('**Medic**');
});

test.each([
  [2, 0],
  [4, 4],
])('the last message for %i seats sets %i of them small, to keep its title on the screen', (seats, small) => {
  const roles = ['contingency-planner', 'operations-expert', 'dispatcher', 'researcher'].slice(0, seats);
  const mover = moverAt(gameFrom({ players: roles.map((role) => ({ role })) }));
  const facts = roles.flatMap((_, seat) => [
    { kind: 'treated', seat, city: 'paris', colour: 'blue', count: 9 },
    { kind: 'played', seat, card: 'airlift' },
    { kind: 'built', seat, city: 'paris' },
    { kind: 'cured', seat, colour: 'blue' },
  ]);
  const { content } = endPost(mover, { result: 'won', seed: 's' }, [{ entries: [{ moves: [], facts }] }], true);
  const lines = content.split('\n').filter((line) => line.includes('<@'));
  expect([lines.length, lines.filter((line) => line.startsWith('-# ')).length]).toEqual([seats, small]);
});
