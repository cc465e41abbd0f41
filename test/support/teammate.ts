import { advise, hints, type Situation, type Thinker } from '../../src/advisor/bot/index.js';

const BUDGET = 150;

/** The real mind on a small budget and this thread. `asked` keeps every question. */
export function quickThinker(): Thinker & { asked: Situation[] } {
  const asked: Situation[] = [];
  const small = (situation: Situation) => {
    asked.push(situation);
    return { ...situation, budget: BUDGET };
  };
  return {
    asked,
    advise: async (situation) => advise(small(situation)),
    hints: async (situation) => hints(small(situation)),
    close: async () => {},
  };
}
