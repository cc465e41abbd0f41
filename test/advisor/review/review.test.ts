import { expect, test } from 'vitest';
import { review } from '../../../src/advisor/review/index.js';
import { formatMove, readGame, replay } from '../../../src/notation/index.js';
import { FLIGHTS, LAST_CURE, MID_GAME } from './positions.js';

function reviewOf(position: object, moves: string[], isLate?: () => boolean) {
  const record = readGame({ position, moves });
  const lines = [...replay(record)];
  expect(lines.filter(({ refused }) => refused)).toEqual([]);
  return review(
    record.start,
    lines.flatMap((line) => line.moves),
    isLate,
  );
}

test('walking away from the last cure is the turning point, and the better plan wins', () => {
  const { status, chances, turningPoints } = reviewOf(LAST_CURE, ['drive montreal', 'end', 'finish', 'end']);
  expect(status).toBe('lost');
  expect(chances).toMatchObject([
    { turn: 1, chance: 1, cost: 1 },
    { turn: 2, chance: 0, cost: 0 },
  ]);
  expect(turningPoints).toMatchObject([{ turn: 1, gain: 1, reason: { kind: 'wins' } }]);
  expect(turningPoints[0].played.map(formatMove)).toEqual(['drive montreal', 'end']);
  expect(turningPoints[0].better.map(({ verb }) => verb)).toEqual(['drive', 'cure']);
});

test('a game that was played as well as it could be has no turning point, and its best move is named', () => {
  const moves = ['drive atlanta', 'cure red beijing seoul osaka taipei manila'];
  expect(reviewOf(LAST_CURE, moves)).toMatchObject({
    status: 'won',
    chances: [{ cost: 0, cures: ['red'] }],
    turningPoints: [],
    bestTurn: { turn: 1, reason: { kind: 'wins' } },
  });
});

test('a game that nothing could have saved has no turning point', () => {
  const hopeless = { ...LAST_CURE, cured: [], playerDeck: [] };
  expect(reviewOf(hopeless, ['direct seoul', 'end'])).toMatchObject({ chances: [{ chance: 0 }], turningPoints: [] });
});

test('a set that is flown away is named, whatever the decks turn out to hold', () => {
  const [point] = reviewOf(MID_GAME, FLIGHTS).turningPoints;
  expect(point).toMatchObject({ turn: 1, reason: { kind: 'keeps', cards: ['beijing', 'seoul', 'osaka'] } });
  expect(point.gain).toBeGreaterThan(0.1);

  const [first, second, third, fourth, ...rest] = MID_GAME.playerDeck;
  const otherDecks = { playerDeck: [third, fourth, second, first, ...rest], infectionDeck: ['tokyo', 'miami', '...'] };
  expect(reviewOf({ ...MID_GAME, ...otherDecks }, FLIGHTS).turningPoints[0]).toEqual(point);
});

test('a file that stops in the middle of a turn is not blamed for the actions that are left', () => {
  expect(reviewOf(LAST_CURE, ['drive atlanta'])).toMatchObject({ chances: [{ chance: 1 }], turningPoints: [] });
});

test('out of time, it still gives every turn its chance, and names what is plain', () => {
  const { chances, turningPoints } = reviewOf(MID_GAME, [...FLIGHTS, 'finish'], () => true);
  expect([chances.map(({ turn }) => turn), turningPoints]).toEqual([[1, 2], [expect.objectContaining({ turn: 1 })]]);
});

test('the same deal starts with a clearly worse chance for each further epidemic', () => {
  const [four, five, six, seven] = [4, 5, 6, 7].map((epidemics) => {
    const { start } = readGame({ seed: 'levels', rules: { players: 4, epidemics } });
    return review(start, []).chances[0].chance;
  });
  expect(Math.min(four - five, five - six, six - seven)).toBeGreaterThan(0.05);
});
