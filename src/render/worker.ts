import { drawScene } from './draw.js';
import { encodePng } from './png.js';
import { drawGraph } from './review/draw-graph.js';
import type { Graph } from './review/graph.js';
import type { Scene } from './scene.js';

export const paint = (scene: Scene): Uint8Array => encodePng(drawScene(scene));

export const plot = (graph: Graph): Uint8Array => encodePng(drawGraph(graph));

export { encodeFrame } from './gif.js';
