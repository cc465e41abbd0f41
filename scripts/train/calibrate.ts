import { advise, playOn } from '../../src/advisor/bot/index.js';
import { outlookOf } from '../../src/advisor/bot/model/outlook.js';
import { ModelPosition } from '../../src/advisor/bot/model/position.js';
import { logOddsOf } from '../../src/advisor/bot/value/chance.js';
import { TRAINED } from '../../src/advisor/bot/value/trained.js';
import type { Calibration } from '../../src/advisor/bot/value/value-network.js';
import { WEIGHTS } from '../../src/advisor/bot/weights.js';
import { type Game, publicView, seatsOf } from '../../src/engine/index.js';
import { statesAlong } from './records.js';

/** What the network said as a turn's actions ended, and what came of the game. */
export interface Forecast {
  readonly logOdds: number;
  readonly turns: number;
  readonly isWon: boolean;
}

/** Plays a game with the bot as it ships. */
export function forecastsIn(start: Game, budget: number): { game: Game; forecasts: Forecast[] } {
  const { game, moves } = playOn(
    start,
    (state, seat) => advise({ view: publicView(state), seat, willing: seatsOf(state), budget }).moves,
  );
  const forecasts = statesAlong(start, moves)
    .filter((_, index) => moves[index]?.verb === 'end')
    .map((state): Forecast => {
      const outlook = outlookOf(state, { weights: WEIGHTS, usable: seatsOf(state) });
      const logOdds = logOddsOf(TRAINED, outlook, ModelPosition.of(outlook));
      return { logOdds, turns: outlook.turns, isWon: game.status === 'won' };
    });
  return { game, forecasts: forecasts.filter(({ logOdds }) => Number.isFinite(logOdds)) };
}

const SWEEPS = 300;

/** Logistic regression, by Newton's method on one coefficient at a time. */
export function calibrate(forecasts: readonly Forecast[]): Calibration {
  const fitted = { slope: 1, shift: 0, shiftPerTurn: 0 };
  for (let sweep = 0; sweep < SWEEPS; sweep += 1) {
    for (const name of ['slope', 'shift', 'shiftPerTurn'] as const) {
      let [gradient, curvature] = [0, 0];
      for (const { logOdds, turns, isWon } of forecasts) {
        const input = name === 'slope' ? logOdds : name === 'shift' ? 1 : turns;
        const chance = 1 / (1 + Math.exp(-fitted.slope * logOdds - fitted.shift - fitted.shiftPerTurn * turns));
        gradient += (Number(isWon) - chance) * input;
        curvature += chance * (1 - chance) * input * input;
      }
      fitted[name] += gradient / curvature;
    }
  }
  const rounded = (value: number): number => Number(value.toFixed(3));
  return { slope: rounded(fitted.slope), shift: rounded(fitted.shift), shiftPerTurn: rounded(fitted.shiftPerTurn) };
}
