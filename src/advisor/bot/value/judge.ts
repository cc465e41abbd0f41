import { WON } from '../model/evaluate.js';
import type { BotContext, Outlook } from '../model/outlook.js';
import type { ModelPosition } from '../model/position.js';
import { logOddsOf } from './chance.js';

/** One unit of log odds, on the scale of the model's terms. */
export const LOG_ODDS = 100;
/** Beyond this the network has seen too few games to tell positions apart. */
const SUREST = 12;

/** What decides between positions: a weighted mean of the network and `terms`, which is what `evaluate` made of it. */
export function judge({ network }: BotContext, outlook: Outlook, position: ModelPosition, terms: number): number {
  if (!network || terms >= WON) return terms;
  const logOdds = Math.max(-SUREST, Math.min(SUREST, logOddsOf(network, outlook, position)));
  const weight = outlook.weights.network;
  return (terms + weight * LOG_ODDS * logOdds) / (1 + weight);
}
