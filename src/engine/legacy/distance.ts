import type { Colour } from '../cards.js';
import type { City } from '../cities.js';
import { citiesWith, coloursIn, cubesIn, cubesOnMap, isCured, isEradicated } from '../cubes.js';
import type { Board, Player } from '../game.js';
import { drivesBetween } from '../map.js';
import { cardsOfColour, holderOf } from '../players.js';
import { cardsToCure } from '../traits.js';
import { isMet, progressOf } from './objectives.js';
import { isRioting } from './panic.js';
import { REGIONS } from './regions.js';
import type { Goal } from './script.js';
import { sitesOf } from './structures.js';

/** What a card that nobody holds yet is reckoned at, in actions. */
const CARD = 4;

const sum = (costs: readonly number[]): number => costs.reduce((total, cost) => total + cost, 0);

/** The cheapest `count` of the costs, together; Infinity if there are too few. */
const cheapest = (costs: readonly number[], count: number): number =>
  costs.length < count ? Infinity : sum(costs.toSorted((a, b) => a - b).slice(0, count));

const nearest = (board: Board, to: City): number =>
  Math.min(...board.players.map(({ city }) => drivesBetween(board, city, to)));

const cardsShort = (player: Player, colour: Colour, needed: number): number =>
  Math.max(0, needed - cardsOfColour(player, colour).length);

const toCure = (board: Board, colour: Colour): number =>
  isCured(board, colour)
    ? 0
    : 1 + CARD * Math.min(...board.players.map((who) => cardsShort(who, colour, cardsToCure(board, who, colour))));

const toEradicate = (board: Board, colour: Colour): number =>
  isEradicated(board, colour)
    ? 0
    : toCure(board, colour) + cubesOnMap(board.cubes, colour) + citiesWith(board, colour).length;

function toBuild(board: Board, { structure, cities, count }: Goal & { kind: 'build' }): number {
  const costs = cities.map((city) => {
    if (sitesOf(board, structure).includes(city)) return 0;
    if (structure === 'station' && isRioting(board, city)) return Infinity;
    const holder = board.players[holderOf(board, city) ?? -1];
    return 1 + (holder ? drivesBetween(board, holder.city, city) : nearest(board, city) + CARD);
  });
  return cheapest(costs, count);
}

function toClear(board: Board, cities: readonly City[]): number {
  const infected = cities.filter((city) => board.cubes[city]);
  const treats = infected.flatMap((city) =>
    coloursIn(board, city).map((colour) => (isCured(board, colour) ? 1 : cubesIn(board, city, colour))),
  );
  return Math.min(...infected.map((city) => nearest(board, city))) + infected.length - 1 + sum(treats);
}

/**
 * A rough count of the actions that an objective still takes: 0 once it is met, and Infinity if it cannot be.
 * It reckons with driving alone, and is for comparing two boards.
 */
export function distanceOf(board: Board, index: number): number {
  if (isMet(board, index)) return 0;
  const goal = board.objectives[index] as Goal;
  const { done, total } = progressOf(board, index);
  const byColour = (cost: typeof toCure): number[] => board.colours.map((colour) => cost(board, colour));
  switch (goal.kind) {
    case 'cure-all':
    case 'cure':
      return cheapest(byColour(toCure), total);
    case 'cure-colour':
      return toCure(board, goal.colour);
    case 'eradicate':
      return cheapest(byColour(toEradicate), total);
    case 'network':
      return (total - done) * (CARD + 1);
    case 'build':
      return toBuild(board, goal);
    case 'clear':
      return toClear(board, REGIONS[goal.region]);
    case 'visit':
      return sum(goal.cities.map((city) => (board.visited.includes(city) ? 0 : 1 + nearest(board, city))));
    case 'gather':
      return cheapest(
        board.players.map(({ city }) => drivesBetween(board, city, goal.city)),
        total,
      );
    case 'carry':
      return Math.min(
        ...board.players.map(
          (who) => drivesBetween(board, who.city, goal.city) + CARD * cardsShort(who, goal.colour, goal.count),
        ),
      );
  }
}
