import { mapKey } from '../engine/index.js';
import { drawBackdrop } from './backdrop.js';
import { type Layout, layOut, TALLEST } from './layout.js';
import { drawPiece, drawTether } from './marks.js';
import { drawItem } from './panels/items.js';
import { drawKey } from './panels/key.js';
import { drawStrip } from './panels/strip.js';
import { createPen, type Pen } from './pen.js';
import { layOver, type Raster, rasterOf } from './raster.js';
import type { Scene } from './scene.js';
import { THEMES } from './theme.js';
import { drawTrail } from './trails.js';
import { drawYear } from './year/draw.js';

function drawForeground(pen: Pen, scene: Scene, { camera, pieces, trails, key, panels }: Layout): void {
  for (const trail of trails) drawTrail(pen, trail);
  for (const piece of pieces) drawTether(pen, piece);
  for (const piece of pieces) drawPiece(pen, scene.view, piece);
  if (key) drawKey(pen, scene, key);
  drawStrip(pen, scene, camera);
  for (const item of panels) drawItem(pen, scene.view, item);
}

/** The plain way: everything, on a new canvas. */
export function drawWhole(scene: Scene, resolution = 1): Pen {
  const layout = layOut(scene);
  const pen = createPen(layout.size, THEMES[scene.theme], layout.camera.density * resolution);
  drawBackdrop(pen, scene.view, layout.camera);
  drawForeground(pen, scene, layout);
  return pen;
}

/** By density. Each is as tall as any picture, so that all tables share it. */
const easels = new Map<number, { readonly pen: Pen; readonly rows: Uint8Array }>();
/** By map, theme and density. */
const backdrops = new Map<string, Raster>();

function backdropFor({ view, theme }: Scene, { camera }: Layout, density: number): Raster {
  const name = `${mapKey(view)} ${theme} ${density}`;
  let backdrop = backdrops.get(name);
  if (!backdrop) {
    const pen = createPen(TALLEST, THEMES[theme], density);
    drawBackdrop(pen, view, camera);
    backdrop = rasterOf(pen);
    backdrops.set(name, backdrop);
  }
  return backdrop;
}

/** The picture of `drawWhole`, with only the foreground drawn anew. It is good until the next call. */
export function drawScene(scene: Scene, resolution = 1): Raster {
  if (scene.year) return rasterOf(drawYear(scene, scene.year, resolution));
  if (scene.closeUp !== undefined) return rasterOf(drawWhole(scene, resolution));
  const layout = layOut(scene);
  const density = layout.camera.density * resolution;
  const theme = THEMES[scene.theme];
  const backdrop = backdropFor(scene, layout, density);
  const easel = easels.get(density) ?? { pen: createPen(TALLEST, theme, density), rows: backdrop.rows.slice() };
  easels.set(density, easel);
  const { pen, rows } = easel;
  pen.theme = theme;
  // Clearing it all also drops the canvas's record of earlier drawing, which would otherwise grow for ever.
  pen.clearRect(0, 0, TALLEST.width, TALLEST.height);
  drawForeground(pen, scene, layout);
  rows.set(backdrop.rows);
  const height = Math.round(layout.size.height * density);
  return layOver({ ...backdrop, height, rows: rows.subarray(0, height * (backdrop.width + 1)) }, pen);
}
