import { coloursIn, cubesIn, treatCubes } from '../cubes.js';
import { playerAt } from '../players.js';
import { oneOf } from '../question.js';
import type { Rule } from '../rule.js';
import { cubesTreated } from '../traits.js';

export const treat: Rule<'colour'> = {
  takes: ['colour'],
  ask: (board, seat, move) => (move.colour ? null : oneOf('colour', coloursIn(board, playerAt(board, seat).city))),
  check(board, seat, { colour }) {
    const { city } = playerAt(board, seat);
    return cubesIn(board, city, colour) > 0 ? null : { rule: 'no-cubes', city, colour };
  },
  play(draft, seat, { colour }) {
    const player = playerAt(draft, seat);
    const count = cubesTreated(draft, player, colour);
    draft.facts.push({ kind: 'treated', seat, city: player.city, colour, count });
    treatCubes(draft, player.city, colour, count);
  },
};
