import { expect, test } from 'vitest';
import { deal, publicView } from '../../src/engine/index.js';
import { createPainter } from '../../src/render/index.js';

test('paints a PNG', async () => {
  const { game } = deal({ seed: 'a', epidemics: 4, roles: [null, null] });
  const painter = createPainter();
  const { data } = await painter.paint({ view: publicView(game), language: 'en', changes: [] });
  expect(data.toString('latin1', 1, 4)).toBe('PNG');
  await painter.close();
});
