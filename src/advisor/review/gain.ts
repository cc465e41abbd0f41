import type { Move } from '../../engine/index.js';
import type { Decision } from './decisions.js';
import { gameLater, imagined } from './lines.js';
import { leadOf, standingIn } from './standing.js';

// The bot's word alone does not make a turning point. Both lines are also played on, on the same imagined deals.

const TURNS_AHEAD = 2;
const DEALS_A_BATCH = 12;
const FEWEST_DEALS = 24;
const MOST_DEALS = 96;
/** In standard errors: enough to stop early, and enough once the deals are used up. */
const CLEAR = 3;
const ENOUGH = 2;
/** In times the noise: enough when there is no time left to play the lines on. */
const UNCHECKED = 2;
/** The bot's own noise: so many points of chance, and in an open game so much of the log odds. */
const LEAST_GAIN = 0.015;
const LEAST_LOG_ODDS = 0.16;

export const noiseAt = (chance: number): number => Math.max(LEAST_GAIN, LEAST_LOG_ODDS * chance * (1 - chance));

/** A decision in which the bot would have played otherwise. */
export interface Doubt {
  readonly decision: Decision;
  readonly better: readonly Move[];
  /** After the better line, and what the played one falls short of that, at first sight. */
  readonly chance: number;
  readonly gain: number;
  /** The same, or less if the network alone makes less of it. It is what counts where the lines are not played on. */
  readonly leastGain: number;
}

export interface Verdict {
  readonly gain: number;
  /** Whether the gain stands out from the noise. */
  readonly isClear: boolean;
  readonly deals: number;
}

export function verify(
  { decision, better, chance, gain, leastGain }: Doubt,
  mayGoOn: (deals: number) => boolean,
): Verdict {
  const noise = noiseAt(chance);
  let [deals, sum, squares, open, mean, error] = [0, 0, 0, 0, gain, Infinity];
  while (deals < MOST_DEALS && mayGoOn(deals)) {
    for (const end = deals + DEALS_A_BATCH; deals < end; deals += 1) {
      const deal = imagined(decision.game, `review ${deals}`);
      const [ofBetter, ofPlayed] = [
        gameLater(deal, better, TURNS_AHEAD),
        gameLater(deal, decision.played, TURNS_AHEAD),
      ];
      const lead = leadOf(standingIn(ofBetter), standingIn(ofPlayed));
      open += Number(ofBetter.status === 'playing' || ofPlayed.status === 'playing');
      sum += lead;
      squares += lead * lead;
    }
    mean = sum / deals;
    error = Math.sqrt(Math.max(0, squares / deals - mean * mean) / (deals - 1));
    if (deals >= FEWEST_DEALS && (mean > CLEAR * error || mean + error < noise / 2)) break;
  }
  if (deals < FEWEST_DEALS) return { gain: leastGain, isClear: leastGain >= UNCHECKED * noise, deals };
  // The two estimates err in different ways, so their mean is better than either, unless the deals were played out.
  const both = Math.min(chance, open > 0 ? (gain + mean) / 2 : mean);
  const isClear = mean > ENOUGH * error && both >= noise;
  return { gain: both, isClear, deals };
}
