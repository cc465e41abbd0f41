import { expect, test } from 'vitest';
import data from '#assets/bot/value.json' with { type: 'json' };
import { fit } from '../../../scripts/train/fit.js';
import { LearningNetwork } from '../../../scripts/train/learning-network.js';
import { outlookOf } from '../../../src/advisor/bot/model/outlook.js';
import { ModelPosition } from '../../../src/advisor/bot/model/position.js';
import { featuresOf, GROUPS } from '../../../src/advisor/bot/value/features.js';
import { TRAINED } from '../../../src/advisor/bot/value/trained.js';
import { ValueNetwork } from '../../../src/advisor/bot/value/value-network.js';
import { WEIGHTS } from '../../../src/advisor/bot/weights.js';
import { deal } from '../../../src/engine/index.js';

const ROWS = [4, 5, 6, 7].map((epidemics) => {
  const { game } = deal({ seed: `row ${epidemics}`, epidemics, roles: [null, null, null] });
  const outlook = outlookOf(game, { weights: WEIGHTS, usable: [] });
  return featuresOf(outlook, ModelPosition.of(outlook)).slice();
});

test('the network that learns gives the same answers as the one that plays', () => {
  const learning = new LearningNetwork(data, ROWS);
  for (const row of ROWS) expect(learning.predict(row).outputs).toEqual(TRAINED.run(row));
});

test('from random weights, a fit carries each result back to the position a turn before it', () => {
  // Row 1 leads to row 0, which is won, and row 3 to row 2, which is lost to cubes.
  const pairs = Array.from({ length: 1024 }, (_, game) => ({ played: game % 4, other: (game + 1) % 4, game }));
  const dataset = { rows: ROWS.map((row) => Float32Array.from(row)), next: [-1, 0, -3, 2], pairs };
  const fitting = { epochs: 6, rate: 0.01, decay: 0.5, pairs: 1, shrink: 0 };
  const network = new ValueNetwork(
    fit(dataset, null, fitting, () => {}),
    GROUPS,
  );
  const odds = ROWS.map((row) => Array.from(network.run(row), Math.exp));
  for (const won of odds.slice(0, 2)) expect(Math.max(...won)).toBeLessThan(0.1);
  for (const [outbreaks, cubes, cards] of odds.slice(2))
    expect(cubes).toBeGreaterThan(10 * Math.max(1, outbreaks, cards));
});
