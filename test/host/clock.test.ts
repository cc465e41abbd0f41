import { expect, onTestFinished, test, vi } from 'vitest';
import { backOff, MovableClock, systemClock } from '../../src/host/clock.js';

test('advancing fires timers in order, each at its own time, with those that they set', async () => {
  const clock = new MovableClock({ start: 0, isFrozen: true });
  const fired: number[] = [];
  const note = async () => void fired.push(clock.now());
  clock.at(3e6, note);
  clock.at(1e6, async () => void clock.at(2e6, note));
  clock.at(2.5e6, note)();
  const cancel = clock.at(9e6, note);
  await clock.advance(5e6);
  cancel();
  expect([fired, clock.now()]).toEqual([[2e6, 3e6], 5e6]);
});

test('the system clock waits longer than one of Node’s timeouts can', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const task = vi.fn(async () => {});
  systemClock.at(Date.now() + 2 ** 32, task);
  vi.advanceTimersByTime(600_000);
  expect(task).not.toHaveBeenCalled();
  vi.setSystemTime(Date.now() + 2 ** 32);
  vi.advanceTimersByTime(600_000);
  expect(task).toHaveBeenCalledOnce();
});

test('the pause between tries doubles, up to a limit', () => {
  expect([1, 2, 3, 9, 50].map(backOff)).toEqual([1000, 2000, 4000, 256_000, 256_000]);
});
