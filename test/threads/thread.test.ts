import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openPool, Thread } from '../../src/threads/index.js';

/** These tests start dozens of workers, and one for TypeScript spends most of its life on its loader. */
const PLAIN_JS = new URL('faulty-worker.js', import.meta.url).href;

let thread: Thread;
let pool: ReturnType<typeof openPool>;
let module: string;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  module = 'faulty-worker';
  const open = () => {
    pool = openPool(module, PLAIN_JS, 1);
    return pool;
  };
  thread = new Thread({ title: 'The tester', open, timeoutMs: 1000, idleMs: 500 });
});
afterEach(async () => {
  vi.useRealTimers();
  await thread.close();
});

test.each([
  ['exit', null, 'stopped with code 3'],
  ['crash', null, 'Broken'],
  ['fail', null, 'No idea'],
  ['echo', () => 'a job that cannot be sent', 'could not be cloned'],
])('a failure costs only the job at hand, time after time: %s', async (name, job, message) => {
  for (let round = 0; round < 2; round += 1) {
    const [failed, next] = [thread.run(name, job), thread.run('echo', 'next')];
    await expect(failed).rejects.toThrow(message);
    expect(await next).toBe('next');
  }
});

test('a worker that dies between jobs costs none', async () => {
  for (let round = 0; round < 2; round += 1) {
    const id = await thread.run('id', null);
    await pool.threads[0].terminate();
    expect(await thread.run('id', null)).not.toBe(id);
  }
});

test('a worker that could not be loaded is tried again', async () => {
  module = 'no-such-worker';
  await expect(thread.run('echo', 'first')).rejects.toThrow('no-such-worker');
  await expect(thread.run('echo', 'second')).rejects.toThrow('no-such-worker');
  module = 'faulty-worker';
  expect(await thread.run('echo', 'third')).toBe('third');
});

test('a job that hangs is rejected in time', async () => {
  const [hung, next] = [thread.run('hang', null), thread.run('echo', 'next')];
  vi.advanceTimersByTime(1000);
  await expect(hung).rejects.toThrow('more than 1000 ms');
  expect(await next).toBe('next');
});

test('a worker is kept between jobs, even one that fails, and replaced after an idle spell', async () => {
  const id = await thread.run('id', null);
  await expect(thread.run('fail', null)).rejects.toThrow('No idea');
  expect(await thread.run('id', null)).toBe(id);
  vi.advanceTimersByTime(500);
  expect(await thread.run('id', null)).not.toBe(id);
});

test('closing rejects waiting and later jobs', async () => {
  const waiting = expect(thread.run('hang', null)).rejects.toThrow('closed');
  await thread.close();
  await waiting;
  await expect(thread.run('echo', 'late')).rejects.toThrow('closed');
});

test('live jobs go first, and owners take turns', async () => {
  const done = [];
  const ask = (job, owner, isLive) => thread.run('echo', job, { owner, isLive }).then((answer) => done.push(answer));
  await Promise.all([
    ...['a1', 'a2', 'a3', 'a4'].map((job) => ask(job, 'a', false)),
    ask('b1', 'b', false),
    ...['c1', 'c2'].map((job) => ask(job, 'c', true)),
    ask('a-live', 'a', true),
  ]);
  expect(done).toEqual(['a1', 'c1', 'a-live', 'c2', 'b1', 'a2', 'a3', 'a4']);
});

test('the same question is worked out once, unless it failed or is long ago', async () => {
  const jobs = [];
  const open = () => {
    const counted = openPool(module, PLAIN_JS, 1);
    const run = counted.run.bind(counted);
    return Object.assign(counted, { run: (job, options) => jobs.push(job) && run(job, options) });
  };
  thread = new Thread({ title: 'The tester', open, timeoutMs: 1000, remembers: 2 });
  const ask = (job, name = 'echo') => thread.run(name, job, { owner: job, isLive: false });
  expect(await Promise.all([ask('a'), ask('a')])).toEqual(['a', 'a']);
  for (const job of ['a', 'b', 'c', 'a']) await ask(job);
  for (let times = 0; times < 2; times += 1) await expect(ask('x', 'fail')).rejects.toThrow();
  expect(jobs).toEqual(['a', 'b', 'c', 'a', 'x', 'x']);
});
