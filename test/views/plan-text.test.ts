import { expect, test } from 'vitest';
import { plainWho, planText } from '../../src/views/index.js';
import { reviewPanel } from '../../src/views/review/panels.js';
import { gameFrom } from '../support/games.js';
import { moverAt } from '../support/mover.js';

const game = gameFrom({ players: [{ role: 'medic' }, { role: 'dispatcher' }, { role: 'scientist' }] });
const moves = [
  { verb: 'drive', city: 'miami', pawn: 1 },
  { verb: 'drive', city: 'chicago', pawn: 0 },
  { verb: 'airlift', city: 'lima', pawn: 1 },
];
const TOLD = 'Drive: Miami → Drive: Chicago, moving PlayerA → Airlift: ';

test('a Dispatcher’s plan names only the pawns that are not their own', () => {
  const mover = moverAt(game);
  const text = planText(mover, plainWho(mover), moves, 1);
  expect(text).toContain(TOLD);
  expect(text).toMatch(/Airlift.*PlayerB/);
});

test('so does the review, for an earlier turn of theirs', () => {
  const bestTurn = { turn: 2, moves, reason: { kind: 'holds' } };
  const review = { status: 'won', chances: [], turningPoints: [], bestTurn };
  expect(reviewPanel(moverAt({ ...game, turn: 7 }), { review, wasHurried: false }).content).toContain(TOLD);
});
