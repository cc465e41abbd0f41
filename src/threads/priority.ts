import { constants, getPriority, setPriority } from 'node:os';

/** About a third of the usual share. Any less, and other programs on the host would starve the thread. */
const NICENESS = 5;

/** Lets other threads have the processor first. Only Linux can; elsewhere it would slow the whole process. */
export function lowerThreadPriority(): void {
  if (process.platform === 'linux') setPriority(Math.min(getPriority() + NICENESS, constants.priority.PRIORITY_LOW));
}
