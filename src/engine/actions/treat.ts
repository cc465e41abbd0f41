import type { Seat } from '../moves/move.js';
import { oneOf } from '../moves/question.js';
import type { Refusal } from '../moves/refusal.js';
import type { Rule } from '../moves/rule.js';
import type { Colour } from '../state/cards.js';
import type { City } from '../state/cities.js';
import { coloursIn, cubesIn, treatCubes } from '../state/cubes.js';
import type { Board, Draft } from '../state/game.js';
import { neighbours } from '../state/map.js';
import { playerAt } from '../state/players.js';
import { cubesTreated, isGranted } from '../traits/combined.js';

const checkTreat = (board: Board, city: City, colour: Colour): Refusal | null =>
  cubesIn(board, city, colour) > 0 ? null : { rule: 'no-cubes', city, colour };

function treatIn(draft: Draft, seat: Seat, city: City, colour: Colour): void {
  const count = cubesTreated(draft, playerAt(draft, seat), colour, city);
  draft.facts.push({ kind: 'treated', seat, city, colour, count });
  treatCubes(draft, city, colour, count);
}

export const treat: Rule<'colour'> = {
  takes: ['colour'],
  ask: (board, seat, move) => (move.colour ? null : oneOf('colour', coloursIn(board, playerAt(board, seat).city))),
  check: (board, seat, { colour }) => checkTreat(board, playerAt(board, seat).city, colour),
  play: (draft, seat, { colour }) => treatIn(draft, seat, playerAt(draft, seat).city, colour),
};

export const treatNearby: Rule<'city' | 'colour'> = {
  takes: ['city', 'colour'],
  isInGame: (board) => board.players.some((player) => isGranted(player, 'treat-nearby')),
  isAbility: true,
  isOnceATurn: true,
  treatsNeighbour: true,
  ask(board, seat, { city, colour }) {
    if (city) return colour ? null : oneOf('colour', coloursIn(board, city));
    const infected = neighbours(board, playerAt(board, seat).city).filter((next) => board.cubes[next]);
    return oneOf('city', infected);
  },
  check(board, seat, { city, colour }) {
    const from = playerAt(board, seat).city;
    if (!neighbours(board, from).includes(city)) return { rule: 'not-linked', from, to: city };
    return checkTreat(board, city, colour);
  },
  play: (draft, seat, { city, colour }) => treatIn(draft, seat, city, colour),
};
