export { diseaseEmoji } from './emoji.js';
export { proportionOf } from './layout.js';
export { createPainter, type Painter, type Picture, warmUp } from './painter.js';
export type { Graph } from './review/graph.js';
export type { Scene, YearSummary } from './scene.js';
