import type { Outlook } from '../model/outlook.js';

/** What is added up to the log odds that are stated. A calibration holds one factor for each. */
export const CALIBRATED = ['logOdds', 'constant', 'turns', 'difficulty'] as const;

export type Calibration = Readonly<Record<(typeof CALIBRATED)[number], number>>;

export const UNCALIBRATED: Calibration = { logOdds: 1, constant: 0, turns: 0, difficulty: 0 };

const USUAL_EPIDEMICS = 5;

/** The shipped bot plays better than in training, and the network makes too little of the level. Both tell over time. */
export function inputsOf({ board, turns }: Outlook, logOdds: number): Calibration {
  const epidemics = board.known.piles.reduce((sum, pile) => sum + pile.epidemics, board.epidemicsDrawn);
  return { logOdds, constant: 1, turns, difficulty: turns * (epidemics - USUAL_EPIDEMICS) };
}

export const calibrated = (factors: Calibration, inputs: Calibration): number =>
  1 / (1 + Math.exp(-CALIBRATED.reduce((sum, name) => sum + factors[name] * inputs[name], 0)));
