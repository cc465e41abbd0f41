import { setFlagsFromString } from 'node:v8';

/**
 * On a machine with memory to spare, V8 lets its heap grow to four times what is in use before it collects. Each query
 * leaves garbage that only a full collection frees, so the bot would always be near that ceiling.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=50');
}
