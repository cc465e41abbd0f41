import { readFileSync } from 'node:fs';
import { Path2D } from '@napi-rs/canvas';
import type { PublicView } from '../engine/index.js';
import { allLinks, type Camera } from './camera.js';
import { assetPath, type Pen, stroke, traceLine } from './pen.js';
import { THEME } from './theme.js';

const coasts: string[] = JSON.parse(readFileSync(assetPath('map/land.json'), 'utf8'));
const LAND = new Path2D(coasts.join(''));

/** The part of a picture that no move changes: sea, land and links. */
export function drawBackdrop(pen: Pen, view: PublicView, camera: Camera): void {
  pen.fillStyle = THEME.sea;
  pen.fillRect(0, 0, camera.width, camera.height);
  pen.save();
  pen.translate(camera.origin.x, camera.origin.y);
  pen.scale(camera.zoom, camera.zoom);
  // The land once more, a little lower, gives the coast an edge for the price of a fill.
  for (const [colour, drop] of [
    [THEME.coast, 3],
    [THEME.land, -3],
  ] as const) {
    pen.translate(0, drop);
    pen.fillStyle = colour;
    pen.fill(LAND, 'evenodd');
  }
  pen.restore();
  for (const link of allLinks(camera, view)) {
    traceLine(pen, link);
    stroke(pen, THEME.link, 3);
  }
}
