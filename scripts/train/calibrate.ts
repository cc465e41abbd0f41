import { advise, playOn } from '../../src/advisor/bot/index.js';
import { outlookOf } from '../../src/advisor/bot/model/outlook.js';
import { ModelPosition } from '../../src/advisor/bot/model/position.js';
import {
  CALIBRATED,
  type Calibration,
  calibrated,
  inputsOf,
  UNCALIBRATED,
} from '../../src/advisor/bot/value/calibration.js';
import { logOddsOf } from '../../src/advisor/bot/value/chance.js';
import { TRAINED } from '../../src/advisor/bot/value/trained.js';
import { WEIGHTS } from '../../src/advisor/bot/weights.js';
import { type Game, publicView, seatsOf } from '../../src/engine/index.js';
import { statesAlong } from './records.js';

/** What the network said as a turn's actions ended, and what came of the game. */
export interface Forecast extends Calibration {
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
      return { ...inputsOf(outlook, logOdds), isWon: game.status === 'won' };
    });
  return { game, forecasts: forecasts.filter(({ logOdds }) => Number.isFinite(logOdds)) };
}

const SWEEPS = 300;

/** Logistic regression, by Newton's method on one coefficient at a time. */
export function calibrate(forecasts: readonly Forecast[]): Calibration {
  const factors = { ...UNCALIBRATED };
  for (let sweep = 0; sweep < SWEEPS; sweep += 1) {
    for (const name of CALIBRATED) {
      let [gradient, curvature] = [0, 0];
      for (const forecast of forecasts) {
        const chance = calibrated(factors, forecast);
        gradient += (Number(forecast.isWon) - chance) * forecast[name];
        curvature += chance * (1 - chance) * forecast[name] ** 2;
      }
      if (curvature > 0) factors[name] += gradient / curvature;
    }
  }
  for (const name of CALIBRATED) factors[name] = Number(factors[name].toFixed(3));
  return factors;
}
