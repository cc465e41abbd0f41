import { constants, getPriority, setPriority } from 'node:os';

/** Lets other threads have the processor first. Only Linux can; elsewhere it would slow the whole process. */
export function lowerThreadPriority(): void {
  if (process.platform === 'linux') setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
}
