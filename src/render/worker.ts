import { parentPort } from 'node:worker_threads';
import { drawScene } from './draw.js';
import { encodeGif } from './gif.js';
import type { Job } from './painter.js';
import { encodePng } from './png.js';
import type { Reply } from './thread.js';

async function work(job: Job): Promise<Reply> {
  try {
    return { data: 'still' in job ? encodePng(drawScene(job.still)) : await encodeGif(job.frames) };
  } catch (error) {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }
}

parentPort?.on('message', async (job: Job) => parentPort?.postMessage(await work(job)));
