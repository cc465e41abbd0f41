import { mapKey } from '../engine/index.js';
import { drawBackdrop } from './backdrop.js';
import { type Layout, layOut, TALLEST } from './layout.js';
import { partsOf } from './parts.js';
import { createPen, type Pen } from './pen.js';
import { type Raster, rasterOf } from './raster.js';
import type { Scene } from './scene.js';
import { drawPart, stamp } from './sprites.js';
import { THEMES } from './theme.js';
import { drawYear } from './year/draw.js';

/** The plain way: everything, on a new canvas. */
export function drawWhole(scene: Scene, resolution = 1): Pen {
  const layout = layOut(scene);
  const pen = createPen(layout.size, THEMES[scene.theme], layout.camera.density * resolution);
  drawBackdrop(pen, scene.view, layout.camera);
  for (const part of partsOf(scene, layout)) drawPart(pen, part);
  return pen;
}

/** By density. Each is as tall as any picture, so that all tables share it. */
const sheets = new Map<number, Uint8Array>();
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

/** The picture of `drawWhole`, put together from parts that are kept. It is good until the next call. */
export function drawScene(scene: Scene, resolution = 1): Raster {
  if (scene.year) return rasterOf(drawYear(scene, scene.year, resolution));
  if (scene.closeUp !== undefined) return rasterOf(drawWhole(scene, resolution));
  const layout = layOut(scene);
  const density = layout.camera.density * resolution;
  const theme = THEMES[scene.theme];
  const backdrop = backdropFor(scene, layout, density);
  const rows = sheets.get(density) ?? new Uint8Array(backdrop.rows.length);
  sheets.set(density, rows);
  rows.set(backdrop.rows);
  const height = Math.round(layout.size.height * density);
  const raster = { ...backdrop, height, rows: rows.subarray(0, height * (backdrop.width + 1)) };
  for (const part of partsOf(scene, layout)) stamp(raster, part, theme, density);
  return raster;
}
