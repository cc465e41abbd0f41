import { drawScene } from './draw.js';
import { encodeGif } from './gif.js';
import { encodePng } from './png.js';
import type { Scene } from './scene.js';

export const paint = (scene: Scene): Uint8Array => encodePng(drawScene(scene));

export const animate = (scenes: readonly Scene[]): Promise<Uint8Array> => encodeGif(scenes);
