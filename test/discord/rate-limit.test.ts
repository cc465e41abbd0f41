import { expect, test } from 'vitest';
import { RateLimit } from '../../src/discord/in/rate-limit.js';

test('the limit holds over any minute, and being turned away does not prolong the wait', () => {
  const throttle = new RateLimit(2);
  const answers = [0, 50_000, 59_999, 60_000, 60_001, 110_000].map((now) => throttle.admit('ann', now));
  expect(answers).toEqual([null, null, 60_000, null, 110_000, null]);
});

test('only the users of the last minute are remembered, and none without a limit', () => {
  const [limited, free] = [new RateLimit(5), new RateLimit(0)];
  for (let second = 0; second < 600; second++) {
    limited.admit('regular', second * 1000);
    limited.admit(`user ${second}`, second * 1000);
    expect(free.admit('ann', 0)).toBeNull();
  }
  expect([limited.size, free.size]).toEqual([61, 0]);
});

test('a clock that is put back locks nobody out', () => {
  const throttle = new RateLimit(1);
  throttle.admit('ann', 3_600_000);
  expect(throttle.admit('ann', 0)).toBeNull();
});
