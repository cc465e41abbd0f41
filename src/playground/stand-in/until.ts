import type { World } from './world.js';

export type Found<Value> = Exclude<Value, false | null | undefined>;

const PATIENCE_MS = 10_000;
const POLL_MS = 10;

/** Resolves with the first truthy result. Looks after every change, and polls for what changes elsewhere. */
export function until<Value>(
  world: World,
  look: () => Value,
  { what = String(look), timeoutMs = PATIENCE_MS }: { what?: string; timeoutMs?: number } = {},
): Promise<Found<Value>> {
  // Made here, so that its stack shows who was waiting.
  const timeout = new Error(`Waited ${timeoutMs} ms in vain for ${what}`);
  const deadline = performance.now() + timeoutMs;
  return new Promise((resolve, reject) => {
    const poll = setInterval(attempt, POLL_MS);
    world.on('change', attempt);
    attempt();

    function attempt(): void {
      try {
        const value = look();
        if (value) resolve(value as Found<Value>);
        else if (performance.now() < deadline) return;
        else reject(timeout);
      } catch (error) {
        reject(error);
      }
      clearInterval(poll);
      world.off('change', attempt);
    }
  });
}
