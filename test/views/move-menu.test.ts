import { expect, test } from 'vitest';
import { CITY_IDS } from '../../src/engine/index.js';
import { boardRows } from '../../src/views/board/controls.js';
import { destinationRows } from '../../src/views/moves/move-menu.js';
import { gameFrom } from '../support/games.js';
import { moverAt } from '../support/mover.js';

test.each([1, 2, 4])(
  'with %i actions, the menu has no entry twice, wherever a meeting or a threat is',
  (actionsLeft) => {
    for (const role of ['medic', 'operations-expert'])
      for (const city of CITY_IDS.filter((each) => each !== 'atlanta'))
        for (const passesCard of [true, false]) {
          const players = [{ role, hand: [...new Set([city, 'delhi', 'atlanta'])] }, { role: 'scientist' }];
          const mover = moverAt(gameFrom({ players, actionsLeft, cubes: { [city]: { blue: 3 } } }));
          mover.match.planning.team.meetings = [{ from: 0, to: 1, city, passesCard }];
          const values = destinationRows(mover)[0].components[0].options.map(({ value }) => value);
          expect(values).toEqual([...new Set(values)]);
        }
  },
);

test('the way to a cure is one button, though it is also a likely trip', () => {
  const hand = ['paris', 'essen', 'london', 'milan', 'madrid'];
  const rows = boardRows(
    moverAt(gameFrom({ players: [{ role: 'scientist', city: 'chicago', hand }, { role: 'medic' }] })),
  );
  expect(rows[1].components.map(({ label }) => label).filter((label) => label.includes('Atlanta'))).toEqual([
    '🧪 To Atlanta, to cure',
  ]);
});

test('a crowded menu starts with the city that can lose the game, keeps each single treat, and has few builds', () => {
  const three = (colour, ...cities) => Object.fromEntries(cities.map((city) => [city, { [colour]: 3 }]));
  const cubes = {
    ...three('yellow', 'buenos-aires', 'khartoum'),
    ...three('black', 'mumbai', 'delhi'),
    ...three('blue', 'essen', 'chicago'),
    ...three('red', 'osaka'),
  };
  const players = [{ role: 'operations-expert', hand: ['sydney'] }, { role: 'scientist' }];
  const game = gameFrom({ players, cubes, outbreaks: 6, playerDeck: ['lima', 'paris', 'tokyo', 'seoul'] });
  const labels = destinationRows(moverAt(game))[0].components[0].options.map(({ label }) => label.replace(/^\S+ /, ''));
  const cities = labels.slice(1).map((label) => label.split(/ [+·]/)[0]);
  expect([...new Set(cities)].slice(0, 2).sort()).toEqual(['Delhi', 'Mumbai']);
  expect(cities.filter((city, at) => city !== cities[at - 1])).toEqual([...new Set(cities)]);
  const repeated = labels.filter((label) => label.includes('×'));
  expect(repeated).not.toEqual([]);
  for (const label of repeated) expect(labels.join()).toContain(`${label.split(' ×')[0]} ·`);
  expect(labels.filter((label) => label.includes('+ build')).length).toBeLessThanOrEqual(3);
});
