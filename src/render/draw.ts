import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { drawBackdrop } from './backdrop.js';
import type { Camera } from './camera.js';
import { drawKey } from './key.js';
import { type Layout, layOut } from './layout.js';
import { drawPiece, drawTether } from './marks.js';
import type { Pen } from './pen.js';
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

function drawForeground(pen: Pen, scene: Scene, { camera, pieces, trails, key }: Layout): void {
  for (const trail of trails) drawTrail(pen, trail);
  for (const piece of pieces) drawTether(pen, piece);
  for (const piece of pieces) drawPiece(pen, scene.view, piece);
  if (key) drawKey(pen, scene, key);
  drawStrip(pen, scene, camera);
}

export function drawScene(scene: Scene, resolution = 1): Canvas {
  const layout = layOut(scene);
  const pen = penFor(layout.camera, resolution);
  drawBackdrop(pen, scene.view, layout.camera);
  drawForeground(pen, scene, layout);
  return pen.canvas;
}
