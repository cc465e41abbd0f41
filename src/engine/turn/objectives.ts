import { sealLeaks } from '../legacy/leaks.js';
import { REGIONS, regionOf } from '../legacy/regions.js';
import type { Goal } from '../legacy/script.js';
import { sitesOf } from '../legacy/structures.js';
import type { Colour } from '../state/cards.js';
import { cubesOnMap, isCured } from '../state/cubes.js';
import type { Board, Draft } from '../state/game.js';
import { cardsOfColour } from '../state/players.js';
import { diseaseTraits } from '../traits/combined.js';

export interface Progress {
  readonly done: number;
  readonly total: number;
}

const isBeaten = (board: Board, colour: Colour): boolean =>
  isCured(board, colour) ||
  (diseaseTraits(board, colour).some((trait) => trait.isBeatenWhenCleared) && cubesOnMap(board.cubes, colour) === 0);

const upTo = (done: number, total: number): Progress => ({ done: Math.min(done, total), total });

function share<T>(items: readonly T[], isDone: (item: T) => boolean, total = items.length): Progress {
  let done = 0;
  for (const item of items) if (isDone(item)) done += 1;
  return upTo(done, total);
}

/** How today's board measures up, whatever has been met before. */
function measure(board: Board, goal: Goal): Progress {
  switch (goal.kind) {
    case 'cure-all':
      return share(board.colours, (colour) => isBeaten(board, colour));
    case 'cure':
      return upTo(board.cured.length, goal.count);
    case 'cure-colour':
      return share([goal.colour], (colour) => isCured(board, colour));
    case 'eradicate':
      return upTo(board.eradicated.length, goal.count);
    case 'network':
      return upTo(new Set(board.stations.map(regionOf)).size, goal.count);
    case 'build':
      return share(sitesOf(board, goal.structure), (city) => goal.cities.includes(city), goal.count);
    case 'clear':
      return share(REGIONS[goal.region], (city) => !board.cubes[city]);
    case 'visit':
      return share(goal.cities, (city) => board.visited.includes(city));
    case 'gather':
      return share(board.players, ({ city }) => city === goal.city, Math.min(goal.count, board.players.length));
    case 'carry': {
      // The cards count one each, and being there counts as the last.
      const steps = board.players.map((player) => {
        const held = cardsOfColour(player, goal.colour).length;
        return held < goal.count ? held : goal.count + (player.city === goal.city ? 1 : 0);
      });
      return upTo(Math.max(...steps), goal.count + 1);
    }
    case 'seal':
      return share(goal.cities, (city) => board.sealed.includes(city), goal.count);
    case 'escort':
      return upTo(board.convoy.legs, goal.route.length - 1);
    case 'hold-out':
      return upTo(board.turn - 1, goal.turns);
  }
}

/** Of the objective at this place in `board.objectives`. */
export function progressOf(board: Board, index: number): Progress {
  const objective = board.objectives[index];
  if (!objective) throw new RangeError(`No objective ${index + 1} in this game`);
  const progress = measure(board, objective);
  return board.objectivesMet.includes(index) ? upTo(progress.total, progress.total) : progress;
}

export function isMet(board: Board, index: number): boolean {
  const { done, total } = progressOf(board, index);
  return done === total;
}

/** Whether enough objectives are met, every mandatory one among them. */
export function isComplete(board: Board): boolean {
  let met = 0;
  for (let index = 0; index < board.objectives.length; index += 1) {
    if (isMet(board, index)) met += 1;
    else if (board.objectives[index]?.isMandatory) return false;
  }
  return met >= board.objectivesNeeded;
}

/** Writes down the sealed leaks, the visits and the objectives that are met now, so that they stay so. */
export function noteProgress(draft: Draft): void {
  sealLeaks(draft);
  draft.objectives.forEach((objective, index) => {
    if (draft.objectivesMet.includes(index)) return;
    for (const { city } of objective.kind === 'visit' ? draft.players : []) {
      const isNew = objective.kind === 'visit' && objective.cities.includes(city) && !draft.visited.includes(city);
      if (isNew) draft.visited = [...draft.visited, city];
    }
    if (!isMet(draft, index)) return;
    draft.objectivesMet = [...draft.objectivesMet, index];
    draft.facts.push({ kind: 'objective-met', index, objective });
  });
}
