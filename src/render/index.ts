export { createPainter, type Painter, type Picture } from './painter.js';
export type { Scene } from './scene.js';
