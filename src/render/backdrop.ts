import { readFileSync } from 'node:fs';
import { Path2D } from '@napi-rs/canvas';
import type { PublicView } from '../engine/index.js';
import { allLinks, type Camera } from './camera.js';
import { assetPath, type Pen, stroke, traceLine } from './pen.js';

const coasts: string[] = JSON.parse(readFileSync(assetPath('map/land.json'), 'utf8'));
const LAND = new Path2D(coasts.join(''));

/** The part of a picture that no move changes: sea, land, links and the ground of the panels. */
export function drawBackdrop(pen: Pen, view: PublicView, camera: Camera): void {
  pen.fillStyle = pen.theme.sea;
  pen.fillRect(0, 0, camera.width, camera.height);
  pen.save();
  pen.translate(camera.origin.x, camera.origin.y);
  pen.scale(camera.zoom, camera.zoom);
  // The land once more, a little lower, gives the coast an edge for the price of a fill.
  for (const [colour, drop] of [
    [pen.theme.coast, 3],
    [pen.theme.land, -3],
  ] as const) {
    pen.translate(0, drop);
    pen.fillStyle = colour;
    pen.fill(LAND, 'evenodd');
  }
  pen.restore();
  for (const link of allLinks(camera, view)) {
    traceLine(pen, link);
    stroke(pen, pen.theme.link, 3);
  }
  pen.fillStyle = pen.theme.panel;
  pen.fillRect(0, camera.height, camera.width, camera.height);
}
