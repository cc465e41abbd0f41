import { expect, test } from 'vitest';
import { CITY_IDS } from '../../src/engine/index.js';
import { boardRows } from '../../src/views/board/controls.js';
import { destinationRows } from '../../src/views/moves/destinations.js';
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
