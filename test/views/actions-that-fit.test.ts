import { expect, test } from 'vitest';
import { button } from '../../src/views/components/controls.js';
import { fitsIn } from '../../src/views/components/screen.js';
import { actionsThatFit } from '../../src/views/moves/actions.js';

const mover = { match: { id: 'game', counter: 1 }, draft: null, words: { buttons: { moreActions: 'More actions…' } } };
const all = ['Treat black', 'Give · Hong Kong → Ann', 'Build station…', 'Build structure…'].map((label) =>
  button(label, label),
);

test.each([
  [3, ['Treat black', 'Give · Hong Kong → Ann', 'Build station…', 'Build structure…']],
  [1, ['Treat black', 'More actions…']],
])('with %i lines of a phone, the rarer actions give way to a button that opens them all', (lines, labels) => {
  expect(actionsThatFit(mover, all, (some) => fitsIn(some, lines)).map(({ label }) => label)).toEqual(labels);
});
