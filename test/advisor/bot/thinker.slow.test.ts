import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it, onTestFinished, vi } from 'vitest';
import { advise, createThinker, hints } from '../../../src/advisor/bot/index.js';
import { openPool } from '../../../src/threads/index.js';
import { midGame, situationOf } from './asking.js';
import { FAULTS } from './faulty-worker.js';

const situation = situationOf(midGame({ cubes: { lima: { yellow: 3 }, paris: { blue: 2 } } }), { budget: 500 });

function thinkerOn(worker: string) {
  const thinker = createThinker({ open: () => openPool(worker, import.meta.url, 1) });
  onTestFinished(() => thinker.close());
  return thinker;
}

it('answers as the main thread does, and rejects once closed', async () => {
  const thinker = createThinker();
  expect(await Promise.all([thinker.advise(situation), thinker.hints(situation)])).toEqual([
    advise(situation),
    hints(situation),
  ]);
  const unfinished = Promise.allSettled([thinker.advise({ ...situation, budget: 1e7 }), thinker.hints(situation)]);
  await Promise.resolve();
  await thinker.close();
  const closed = { status: 'rejected', reason: new Error('The thinker is closed.') };
  expect(await unfinished).toEqual([closed, closed]);
});

it('loses only the question at hand to an error or a crash', async () => {
  const thinker = thinkerOn('faulty-worker');
  const answers = await Promise.allSettled(
    [FAULTS.throws, FAULTS.crashes, FAULTS.exits, 500].map((budget) => thinker.advise({ ...situation, budget })),
  );
  expect(answers).toMatchObject([
    { reason: { message: 'No idea' } },
    { reason: { message: 'Crashed' } },
    { reason: { message: 'A worker thread stopped with code 1.' } },
    { value: advise(situation) },
  ]);
});

it('gives up on a worker that hangs', async () => {
  const thinker = thinkerOn('faulty-worker');
  await thinker.advise(situation);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const answer = thinker.advise({ ...situation, budget: FAULTS.hangs }).catch((error) => error.message);
  await vi.advanceTimersByTimeAsync(60_000);
  vi.useRealTimers();
  expect(await answer).toBe('The thinker took more than 60000 ms.');
  expect(await thinker.advise(situation)).toEqual(advise(situation));
});

it('rejects when its worker cannot be loaded', async () => {
  await expect(thinkerOn('no-such-worker').advise(situation)).rejects.toThrow(/no-such-worker/);
});

it('keeps a process alive for an answer, and no longer', async () => {
  const script = `const { createThinker } = await import(${JSON.stringify(new URL('../../../src/advisor/bot/index.ts', import.meta.url))});
    createThinker();
    createThinker().advise(${JSON.stringify(situation)}).then((advice) => console.log(JSON.stringify(advice)));`;
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--import',
    'tsx',
    '--input-type=module',
    '-e',
    script,
  ]);
  expect(JSON.parse(stdout)).toEqual(advise(situation));
});
