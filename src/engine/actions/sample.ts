import { oneOf } from '../moves/question.js';
import type { Rule } from '../moves/rule.js';
import { removeCubes } from '../state/cubes.js';
import { playerAt } from '../state/players.js';
import { changeSamples, returnSamples, samplesOf } from '../state/samples.js';
import { treat } from './treat.js';

export const sample: Rule<'colour'> = {
  // It asks for a cube just as Treat does.
  ...treat,
  takesSample: true,
  isAbility: true,
  isOnceATurn: true,
  play(draft, seat, { colour }) {
    const { city } = playerAt(draft, seat);
    draft.facts.push({ kind: 'sampled', seat, city, colour });
    removeCubes(draft, city, colour, 1);
    changeSamples(draft, seat, colour, 1);
  },
};

export const returnSample: Rule<'colour'> = {
  takes: ['colour'],
  when: ['action', 'draw', 'infection'],
  softensInfection: true,
  isAbility: true,
  isOffTurn: true,
  mattersBeforeInfection: true,
  ask(board, seat, move) {
    const held = board.colours.filter((colour) => samplesOf(playerAt(board, seat), colour) > 0);
    return move.colour ? null : oneOf('colour', held);
  },
  check: (board, seat, { colour }) =>
    samplesOf(playerAt(board, seat), colour) > 0 ? null : { rule: 'no-sample', colour },
  play: (draft, seat, { colour }) => returnSamples(draft, seat, colour, 1),
};
