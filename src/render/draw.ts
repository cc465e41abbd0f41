import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { drawBackdrop } from './backdrop.js';
import type { Camera } from './camera.js';
import { drawKey, drawLegend } from './key.js';
import { type Layout, layOut } from './layout.js';
import { drawPiece, drawTether } from './marks.js';
import type { Pen } from './pen.js';
import { blankRaster, layOver, type Raster } from './raster.js';
import type { Scene } from './scene.js';
import { drawStrip } from './strip.js';
import { drawTrail } from './trails.js';

export function penFor({ width, height, density }: Camera, resolution = 1): Pen {
  const scale = density * resolution;
  const pen = createCanvas(Math.round(width * scale), Math.round(height * scale)).getContext('2d');
  pen.scale(scale, scale);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  return pen;
}

function drawForeground(pen: Pen, scene: Scene, { camera, pieces, trails, key, legend }: Layout): void {
  for (const trail of trails) drawTrail(pen, trail);
  for (const piece of pieces) drawTether(pen, piece);
  for (const piece of pieces) drawPiece(pen, scene.view, piece);
  if (key) drawKey(pen, scene, key);
  if (legend) drawLegend(pen, scene, legend);
  drawStrip(pen, scene, camera);
}

/** The plain way: everything, on a new canvas. */
export function drawWhole(scene: Scene, resolution = 1): Canvas {
  const layout = layOut(scene);
  const pen = penFor(layout.camera, resolution);
  drawBackdrop(pen, scene.view, layout.camera);
  drawForeground(pen, scene, layout);
  return pen.canvas;
}

const rasterOf = (canvas: Canvas): Raster => layOver(blankRaster(canvas), canvas);

interface Easel {
  readonly pen: Pen;
  readonly backdrop: Raster;
  readonly picture: Raster;
}

/** One for each map and resolution in use. */
const easels = new Map<string, Easel>();

/** The picture of `drawWhole`, with only the foreground drawn anew. It is good until the next call. */
export function drawScene(scene: Scene, resolution = 1): Raster {
  if (scene.closeUp !== undefined) return rasterOf(drawWhole(scene, resolution));
  const layout = layOut(scene);
  const name = `${scene.view.map} ${resolution}`;
  let easel = easels.get(name);
  if (!easel) {
    const pen = penFor(layout.camera, resolution);
    drawBackdrop(pen, scene.view, layout.camera);
    easel = { pen, backdrop: rasterOf(pen.canvas), picture: blankRaster(pen.canvas) };
    easels.set(name, easel);
  }
  const { pen, backdrop, picture } = easel;
  // Clearing it all also drops the canvas's record of earlier drawing, which would otherwise grow for ever.
  pen.clearRect(0, 0, layout.camera.width, layout.camera.height);
  drawForeground(pen, scene, layout);
  picture.rows.set(backdrop.rows);
  return layOver(picture, pen.canvas);
}
