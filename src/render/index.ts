export { diseaseEmoji } from './emoji.js';
export { createPainter, type Painter, type Picture, warmUp } from './painter.js';
export type { Scene } from './scene.js';
