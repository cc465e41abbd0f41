import type { Board } from '../../../engine/index.js';
import { isWonAt } from '../model/evaluate.js';
import { type BotContext, type Outlook, outlookOf } from '../model/outlook.js';
import { ModelPosition } from '../model/position.js';
import { calibrated, inputsOf } from './calibration.js';
import { featuresOf } from './features.js';
import type { ValueNetwork } from './value-network.js';

/** The log odds of winning. The network has one output for each way to lose: the log of its odds against a win. */
export function logOddsOf(network: ValueNetwork, outlook: Outlook, position: ModelPosition): number {
  if (isWonAt(outlook, position)) return Infinity;
  if (outlook.turns <= 0) return -Infinity;
  let against = 0;
  for (const logOdds of network.run(featuresOf(outlook, position))) against += Math.exp(logOdds);
  return -Math.log(against);
}

/** The bot's chance of winning, if no more is done before the next card is drawn or turned. */
export function chanceOn(board: Board, network: ValueNetwork, context: BotContext): number {
  if (board.status !== 'playing') return Number(board.status === 'won');
  const outlook = outlookOf(board, context);
  return calibrated(network.calibration, inputsOf(outlook, logOddsOf(network, outlook, ModelPosition.of(outlook))));
}
