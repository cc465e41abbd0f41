import type { Colour } from '../engine/index.js';
import { createPen, fill, stroke } from './pen.js';
import { traceShape } from './shapes.js';
import { COMMON, DISEASES, THEMES } from './theme.js';

const SIZE = 128;
const RIM = 9;

/** A disease's shape as a 128×128 PNG. Black has a light rim for dark chats, and the others a dark one for light chats. */
export function diseaseEmoji(colour: Colour): Buffer {
  const pen = createPen({ width: SIZE, height: SIZE }, THEMES.light);
  traceShape(pen, colour, { x: SIZE / 2, y: SIZE / 2 }, SIZE - RIM - 2);
  fill(pen, DISEASES[colour].fill);
  stroke(pen, colour === 'black' ? COMMON.stripText : COMMON.ink, colour === 'black' ? RIM : RIM / 2);
  return pen.canvas.encodeSync('png');
}
