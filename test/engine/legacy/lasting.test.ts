import { describe, expect, test } from 'vitest';
import { convoyRoute, cubesIn, deal, neighbours, PRACTICE, progressOf } from '../../../src/engine/index.js';
import { readGame, replay, writePosition } from '../../../src/notation/index.js';
import { gameFrom, LEGACY, refusalOf } from '../../support/games.js';

const DECKS = {
  playerDeck: ['jakarta', 'sydney', 'manila', 'osaka', 'seoul', 'taipei', 'beijing', 'shanghai', 'tokyo', 'bangkok'],
  infectionDeck: ['london', 'paris', 'essen', 'milan', 'madrid', 'osaka', 'seoul', 'taipei', '...', 'tehran'],
};
const TURN = ['end', 'finish'];

const at = (position: object, self: object = {}) =>
  gameFrom({ players: [{ role: 'dispatcher', ...self }, { role: 'researcher' }], ...DECKS, ...position }, LEGACY);

function after(start, ...moves: string[]) {
  const steps = [...replay({ start, setUp: [], moves })];
  expect(steps.flatMap(({ refused }) => refused ?? [])).toEqual([]);
  return steps.at(-1).game;
}

describe('a leak', () => {
  const leaking = (yellow: number, more = {}) => at({ leaks: ['miami'], cubes: { miami: { yellow } }, ...more });

  test('adds a cube after every third turn, and never causes an outbreak', () => {
    const cubesAfter = (start, turns: number) => {
      const game = after(start, ...Array(turns).fill(TURN).flat());
      return [cubesIn(game, 'miami', 'yellow'), game.outbreaks];
    };
    expect([2, 3, 4].map((turns) => cubesAfter(leaking(1), turns)[0])).toEqual([1, 2, 2]);
    expect(cubesAfter(leaking(3), 3)).toEqual([3, 0]);
  });

  test('is sealed once a pawn stands there and no cube of any colour lies there', () => {
    const game = after(leaking(1, { cubes: { miami: { yellow: 1, red: 1 } } }), 'drive miami', 'treat yellow');
    expect(game.leaks).toEqual(['miami']);
    expect(after(game, 'treat red')).toMatchObject({ leaks: [], sealed: ['miami'], actionsLeft: 1 });
  });

  test('stays open in a city that was emptied from afar, until someone comes', () => {
    const start = at({ leaks: ['miami'], cubes: { miami: { yellow: 1 } } }, { upgrades: ['local-connections'] });
    const game = after(start, 'treat-nearby miami yellow');
    expect([game.leaks, after(game, 'drive miami pawn=2').leaks]).toEqual([['miami'], []]);
  });

  test('counts toward an objective only in a city that it names', () => {
    const objectives = [{ kind: 'seal', cities: ['washington', 'lima'], count: 1 }];
    const game = after(at({ leaks: ['miami', 'washington'], objectives }), 'drive miami');
    expect([game.status, after(game, 'drive washington').status]).toEqual(['playing', 'won']);
  });
});

describe('the convoy', () => {
  const objectives = [{ kind: 'escort', route: ['atlanta', 'miami', 'bogota'] }];
  const start = at({ objectives }, { hand: ['miami'] });

  test('goes along for one link a turn, with any pawn, and wins at its last city', () => {
    const rested = after(start, 'drive miami', 'drive bogota', 'drive miami');
    expect(convoyRoute(rested)).toEqual(['miami', 'bogota']);
    expect(after(rested, ...TURN, 'drive miami', 'drive bogota').status).toBe('won');
    expect(convoyRoute(after(start, 'drive miami pawn=2'))[0]).toBe('miami');
  });

  test.each([[['direct miami']], [['drive washington', 'drive miami']]])('stays behind on %j', (moves) => {
    expect(convoyRoute(after(start, ...moves))[0]).toBe('atlanta');
  });

  test('is refused where there would be two, or where it is past its route', () => {
    expect(() => at({ objectives: [...objectives, ...objectives] })).toThrow('one convoy');
    expect(() => at({ objectives, convoyLegs: 3 })).toThrow('position.convoyLegs');
  });
});

test('holding out is met as the last of its turns ends, and not if that turn loses the game', () => {
  const objectives = [{ kind: 'hold-out', turns: 2 }];
  const second = after(at({ objectives }), ...TURN);
  expect([second.status, progressOf(second, 0), after(second, ...TURN).status]).toEqual([
    'playing',
    { done: 1, total: 2 },
    'won',
  ]);
  expect(after(at({ objectives, outbreaks: 7, cubes: { essen: { blue: 3 } } }), ...TURN, ...TURN).status).toBe('lost');
});

describe('an adapted disease', () => {
  const cubes = { atlanta: { black: 3, blue: 3 } };
  const hardy = { cubes, adaptations: { black: 'hardy' } };

  test.each([
    ['a Medic', {}, { role: 'medic' }, 2],
    ['its cure', { cured: ['black'] }, {}, 2],
    ['Triage', {}, { upgrades: ['triage'] }, 2],
    ['the fourth positive mutation, which the team has earned', { positiveMutations: { black: 4 } }, {}, 1],
  ])('that is hardy, against %s', (_, position, self, left) => {
    expect(cubesIn(after(at({ ...hardy, ...position }, self), 'treat black'), 'atlanta', 'black')).toBe(left);
  });

  test('leaves the other diseases as they were', () => {
    expect(cubesIn(after(at(hardy, { role: 'medic' }), 'treat blue'), 'atlanta', 'blue')).toBe(0);
  });

  test('that is seeping leaves a leak at its epidemic and along its chain, and another disease leaves none', () => {
    const seeping = { adaptations: { black: 'seeping' } };
    const full = { cairo: { black: 3 }, algiers: { black: 3 }, lima: { yellow: 3 } };
    const chain = at({ ...seeping, cubes: full, infectionDeck: ['cairo', 'lima', '...'] });
    expect(after(chain, ...TURN).leaks).toEqual(['cairo', 'algiers']);
    expect(after(at({ ...seeping, playerDeck: ['epidemic', 'lima'] }), ...TURN).leaks).toEqual(['tehran']);
  });
});

describe('a changed link', () => {
  const linkChanges = [
    { between: ['miami', 'atlanta'], isOpen: false },
    { between: ['atlanta', 'lagos'], isOpen: true },
  ];

  test('holds both ways, for pawns and for outbreaks', () => {
    const game = at({ linkChanges, cubes: { atlanta: { blue: 3 } }, infectionDeck: ['atlanta', 'tokyo', '...'] });
    expect(refusalOf(game, 'drive miami')).toMatchObject({ rule: 'not-linked' });
    expect(after(game, 'drive lagos', 'drive atlanta').actionsLeft).toBe(2);
    const { cubes } = after(game, ...TURN);
    expect([cubes.lagos, cubes.miami]).toEqual([{ blue: 1 }, undefined]);
  });

  test('belongs to its own game, and a later change undoes it', () => {
    const dealt = (opening) =>
      deal({ edition: 'legacy', seed: 'a', epidemics: 5, roles: [null, null], legacy: { ...PRACTICE, opening } }).game;
    const closed = { kind: 'link', ...linkChanges[0] };
    const games = [dealt([closed]), dealt([]), dealt([closed, { ...closed, isOpen: true }])];
    expect(games.map((game) => neighbours(game, 'miami').includes('atlanta'))).toEqual([false, true, true]);
  });

  test('is written out with the rest of a position, which reads back the same', () => {
    const objectives = [{ kind: 'escort', route: ['lima', 'bogota', 'miami'] }];
    const parts = { linkChanges, leaks: ['lima'], sealed: ['cairo'], adaptations: { red: 'hardy' } };
    const position = JSON.parse(JSON.stringify(writePosition(at({ ...parts, objectives, convoyLegs: 1 }))));
    expect(readGame({ rules: LEGACY, position }).start).toMatchObject({ ...parts, convoy: { legs: 1 } });
  });
});
