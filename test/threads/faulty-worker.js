import { threadId } from 'node:worker_threads';

export const echo = (text) => text;
export const id = () => threadId;
export const exit = () => process.exit(3);
export const fail = () => Promise.reject(new Error('No idea'));
export const crash = () =>
  new Promise(() =>
    setImmediate(() => {
      throw new Error('Broken');
    }),
  );
export function hang() {
  for (;;);
}
