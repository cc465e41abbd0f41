import { setImmediate } from 'node:timers/promises';

/**
 * Lets one caller through for each turn of the event loop. SQLite answers without ever yielding to the network, so a
 * crowd let in together would keep the acknowledgements of those behind it from going out.
 */
export class Turnstile {
  private last: Promise<void> = Promise.resolve();

  pass(): Promise<void> {
    this.last = this.last.then(() => setImmediate());
    return this.last;
  }
}
