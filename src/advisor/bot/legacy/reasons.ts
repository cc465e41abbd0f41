import { type Game, isMet, type Objective, progressOf } from '../../../engine/index.js';
import type { Reason } from '../advice.js';
import { type BotContext, outlookOf } from '../model/outlook.js';
import { ModelPosition } from '../model/position.js';
import { taskCosts } from './tasks.js';

/** In actions. A smaller gain is a side effect of the moves, and no reason for them. */
const LEAST_GAIN = 1;

/** The actions that an objective still takes apart from cures, which have reasons of their own. */
function workLeft(game: Game, objective: Objective, context: BotContext): number {
  const outlook = outlookOf({ ...game, objectives: [objective], objectivesNeeded: 1, objectivesMet: [] }, context);
  if (!outlook.legacy) return 0;
  const costs = taskCosts(outlook, outlook.legacy, ModelPosition.of(outlook));
  const ways = outlook.legacy.open.ways.map(({ tasks }) => tasks.reduce((sum, task) => sum + (costs[task] ?? 0), 0));
  return Math.min(...ways);
}

/** The open objective that the moves between two states did most for, if they did enough for any. */
export function objectiveNeared(before: Game, after: Game, context: BotContext): Reason | null {
  const gains = before.objectives.flatMap((objective, index) => {
    if (isMet(after, index) || objective.kind.startsWith('cure')) return [];
    // Any cube that is treated is one fewer to eradicate, which says nothing until a cure is there.
    if (objective.kind === 'eradicate' && after.cured.length === 0) return [];
    const steps = progressOf(after, index).done - progressOf(before, index).done;
    const gain = steps + workLeft(before, objective, context) - workLeft(after, objective, context);
    return gain >= LEAST_GAIN ? [{ objective, gain }] : [];
  });
  const [best] = gains.sort((a, b) => b.gain - a.gain);
  return best ? { kind: 'nears-objective', objective: best.objective } : null;
}
