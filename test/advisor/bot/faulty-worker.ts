import { advise as adviseWell, type Situation } from '../../../src/advisor/bot/index.js';

export const FAULTS = { throws: -1, crashes: -2, exits: -3, hangs: -4 };

/** Fails in the way that the budget names. */
export async function advise(situation: Situation) {
  if (situation.budget === FAULTS.throws) throw new Error('No idea');
  if (situation.budget === FAULTS.exits) process.exit(1);
  if (situation.budget === FAULTS.crashes) {
    await new Promise(() =>
      setImmediate(() => {
        throw new Error('Crashed');
      }),
    );
  }
  while (situation.budget === FAULTS.hangs);
  return adviseWell(situation);
}
