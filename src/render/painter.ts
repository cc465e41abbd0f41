import type { Tinypool } from 'tinypool';
import { deal, publicView } from '../engine/index.js';
import type { Share } from '../threads/index.js';
import { openPool, Thread } from '../threads/index.js';
import { describe, describeReplay } from './alt.js';
import type { Frame } from './gif.js';
import { describeGraph, type Graph } from './review/graph.js';
import type { Scene } from './scene.js';

export interface Picture {
  /** A file name. */
  readonly name: string;
  readonly data: Buffer;
  /** At most 1,024 characters. */
  readonly alt: string;
}

export interface Painter {
  paint(scene: Scene, share?: Share): Promise<Picture>;
  /** One frame a scene, always of the whole map. */
  animate(scenes: readonly Scene[]): Promise<Picture>;
  plot(graph: Graph, share?: Share): Promise<Picture>;
  /** Rejects whatever is unfinished, and all later calls. */
  close(): Promise<void>;
}

/** About twice the turns that the player deck allows. */
export const MAX_FRAMES = 64;
const MAX_REPLAY_BYTES = 8_000_000;

/** Each picture leaves megabytes of pixels behind, which a small nursery gets rid of sooner. */
const resourceLimits = { maxYoungGenerationSizeMb: 12 };

export function createPainter(): Painter {
  const open = (): Tinypool => openPool('worker', import.meta.url, 1, { resourceLimits });
  const thread = new Thread({ title: 'The painter', open, timeoutMs: 20_000, remembers: 10 });
  return {
    async paint(scene, share): Promise<Picture> {
      const name = scene.year ? 'year.png' : scene.closeUp === undefined ? 'board.png' : 'close-up.png';
      return { name, alt: describe(scene), data: Buffer.from(await thread.run<Uint8Array>('paint', scene, share)) };
    },
    async animate(scenes): Promise<Picture> {
      const last = scenes.at(-1);
      if (!last || scenes.length > MAX_FRAMES) {
        throw new RangeError(`A replay takes 1 to ${MAX_FRAMES} scenes, not ${scenes.length}.`);
      }
      const frames: Uint8Array[] = [];
      // A job a frame, so that no board waits for a whole replay.
      for (const [at, scene] of scenes.entries()) {
        const frame: Frame = { scene, before: scenes[at - 1], isLast: at === scenes.length - 1 };
        frames.push(await thread.run('encodeFrame', frame, { owner: 'replays', isLive: false }));
      }
      const data = Buffer.concat(frames);
      if (data.length > MAX_REPLAY_BYTES) {
        throw new RangeError(`The replay would take ${data.length} bytes, and the limit is ${MAX_REPLAY_BYTES}.`);
      }
      return { name: 'replay.gif', alt: describeReplay(last), data };
    },
    async plot(graph, share): Promise<Picture> {
      const data = Buffer.from(await thread.run<Uint8Array>('plot', graph, share));
      return { name: 'review.png', alt: describeGraph(graph), data };
    },
    close: (): Promise<void> => thread.close(),
  };
}

/** The first pictures of a thread take several times as long, until V8 has compiled their code. */
const PRACTICE = 8;

/** Starts the thread and has it practise, so that the first boards after a restart do not wait for that. */
export async function warmUp(painter: Painter): Promise<void> {
  const { game, facts } = deal({ seed: 'warm-up', epidemics: 4, roles: [null, null] });
  const scene: Scene = { view: publicView(game), language: 'en', theme: 'light', changes: facts };
  // A failure here shows again, and is dealt with, when a real board is drawn.
  await Promise.allSettled(Array.from({ length: PRACTICE }, () => painter.paint(scene)));
}
