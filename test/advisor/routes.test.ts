import { expect, test } from 'vitest';
import { completionsOf, freeRoute, rehearse, routes, routesTo, setBroken, wayOf } from '../../src/advisor/index.js';
import { apply, CITY_IDS, type Game, publicView } from '../../src/engine/index.js';
import { formatMove } from '../../src/notation/index.js';
import { positions } from '../interactions/typists.js';
import { gameFrom, moveFrom, play } from '../support/games.js';

const waysTo = (game: Game, city: string, pawn = 0) =>
  routes(publicView(game), pawn)
    .filter((route) => route.city === city)
    .map(({ moves }) => moves.map(formatMove).join('; '));

const alone = (player: object, rest: object = {}) => gameFrom({ players: [player, { role: 'researcher' }], ...rest });

/** The fewest actions to each city, by trying every move that needs no card. */
function distances(start: Game, pawn: number) {
  const found = new Map([[start.players[pawn].city, 0]]);
  for (let edge = [start], steps = 1; edge.length > 0; steps += 1) {
    edge = edge.flatMap((game) =>
      ['drive', 'shuttle', 'meet']
        .flatMap((verb) => completionsOf(game, verb))
        .filter((move) => (move.pawn ?? 0) === pawn && !found.has(move.city) && found.set(move.city, steps))
        .map((move) => apply(game, move).game),
    );
  }
  found.delete(start.players[pawn].city);
  return found;
}

test.each([0, 1])(
  'pawn %i has a shortest free route to all within reach, and every route costs what it says',
  (pawn) => {
    const hand = ['sydney', 'chicago', 'cairo'];
    const game = gameFrom({
      players: [
        { role: 'dispatcher', hand },
        { role: 'medic', city: 'lima' },
        { role: 'scientist', city: 'delhi' },
      ],
      stations: ['atlanta', 'essen'],
    });
    const all = routes(publicView(game), pawn);
    const free = new Map(all.filter(({ flight }) => !flight).map(({ city, moves }) => [city, moves.length]));
    expect(free).toEqual(distances(game, pawn));
    expect(all.length).toBeGreaterThan(free.size);
    for (const { city, moves, spent } of all) {
      const { players } = play(game, ...moves.map(formatMove)).game;
      expect([players[pawn].city, players[0].hand]).toEqual([city, hand.filter((card) => card !== spent)]);
      if (spent) expect(moves.length).toBeLessThan(free.get(city) ?? Infinity);
    }
  },
);

test('a flight can come in the middle of a route, and is left out where it saves nothing', () => {
  const game = alone({ role: 'scientist', hand: ['miami'] });
  expect(waysTo(game, 'miami')).toEqual(['drive miami']);
  expect(waysTo(game, 'delhi')).toEqual(['drive miami; charter delhi']);
});

test('of two equal roads the Medic takes the one that clears more', () => {
  for (const city of ['chicago', 'washington']) {
    const game = alone({ role: 'medic' }, { cured: ['blue'], cubes: { [city]: { blue: 2 } } });
    expect(waysTo(game, 'montreal')).toEqual([`drive ${city}; drive montreal`]);
  }
});

test('there is no route for another’s pawn or with no action, but a distance is still known', () => {
  const view = publicView(alone({ role: 'medic' }));
  expect(routes(view, 1)).toEqual([]);
  expect(routes({ ...view, actionsLeft: 0 }, 0)).toEqual([]);
  expect(freeRoute({ ...view, actionsLeft: 0 }, 0, 'santiago')?.moves).toHaveLength(4);
});

test('a set is broken only if no hand has a full one afterwards', () => {
  const hand = ['atlanta', 'paris', 'essen', 'milan', 'london'];
  const broken = (game, text) => setBroken(game, play(game, text).game)?.colour;
  expect(broken(alone({ role: 'medic', hand }), 'direct paris')).toBe('blue');
  expect(broken(alone({ role: 'scientist', hand }), 'direct paris')).toBeUndefined();
  expect(broken(alone({ role: 'medic', hand }), `cure blue ${hand.join(' ')}`)).toBeUndefined();
  const both = gameFrom({
    players: [
      { role: 'medic', hand },
      { role: 'scientist', hand: ['madrid', 'chicago', 'montreal'] },
    ],
  });
  expect(broken(both, 'give atlanta to=2')).toBeUndefined();
});

test('a rehearsal stops short of any card that nobody has seen', () => {
  const view = publicView(alone({ role: 'medic', hand: ['forecast'] }, { playerDeck: ['lima', 'cairo'] }));
  for (const last of ['end', 'play forecast']) {
    const rehearsal = rehearse(view, ['drive miami', last].map(moveFrom));
    expect(rehearsal).toMatchObject({ reachesUnseen: true, facts: [{ kind: 'moved' }], view: { actionsLeft: 3 } });
  }
});

test('the routes to some cities are those among all routes, in every edition', () => {
  const outline = (all) => all.map((route) => `${route.city} ${wayOf(route)} ${route.moves.length}`).sort();
  let count = 0;
  for (const { view, dice } of [...positions(8, 12)].filter((_, at) => at % 3 === 0)) {
    const all = routes(view, view.active);
    const cities = dice.shuffle(CITY_IDS).slice(0, 3);
    const endingIn = (goals) => all.filter(({ city }) => goals.includes(city));
    expect(outline(routesTo(view, view.active, cities))).toEqual(outline(endingIn(cities)));
    expect(routesTo(view, view.active, cities.slice(2))).toEqual(endingIn(cities.slice(2)));
    count += endingIn(cities).length;
  }
  expect(count).toBeGreaterThan(30);
});
