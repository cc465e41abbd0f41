import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Thread } from '../../src/render/thread.js';

const source = `import { parentPort, threadId } from 'node:worker_threads';
  parentPort.on('message', (job) => {
    if (job === 'exit') process.exit(3);
    if (job === 'throw') throw new Error('Broken');
    if (job !== 'hang') parentPort.postMessage({ data: Buffer.from(job === 'id' ? String(threadId) : job) });
  });`;

let thread: Thread<unknown>;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  thread = new Thread(new URL(`data:text/javascript,${encodeURIComponent(source)}`), { timeoutMs: 1000, idleMs: 500 });
});
afterEach(async () => {
  vi.useRealTimers();
  await thread.close();
});

test.each([
  ['exit', 'stopped with code 3'],
  ['throw', 'Broken'],
  [() => 'a job that cannot be sent', 'could not start'],
])('a failure costs only the job at hand: %s', async (job, message) => {
  const [failed, next] = [thread.run(job), thread.run('next')];
  await expect(failed).rejects.toThrow(message);
  expect(String(await next)).toBe('next');
});

test('a job that hangs is rejected in time', async () => {
  const [hung, next] = [thread.run('hang'), thread.run('next')];
  vi.advanceTimersByTime(1000);
  await expect(hung).rejects.toThrow('more than 1000 ms');
  expect(String(await next)).toBe('next');
});

test('a worker is kept between jobs, and replaced after an idle spell', async () => {
  const id = String(await thread.run('id'));
  expect(String(await thread.run('id'))).toBe(id);
  vi.advanceTimersByTime(500);
  expect(String(await thread.run('id'))).not.toBe(id);
});

test('closing rejects waiting and later jobs', async () => {
  const waiting = expect(thread.run('hang')).rejects.toThrow('closed');
  await thread.close();
  await waiting;
  await expect(thread.run('late')).rejects.toThrow('closed');
});
