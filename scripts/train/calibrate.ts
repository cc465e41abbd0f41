import type { Calibration } from '../../src/advisor/bot/value/value-network.js';

export interface Forecast {
  readonly logOdds: number;
  readonly isWon: boolean;
}

/** Logistic regression, by Newton's method. */
export function calibrate(forecasts: readonly Forecast[]): Calibration {
  let [slope, shift] = [1, 0];
  for (let step = 0; step < 20; step += 1) {
    let [bySlope, byShift, slopes, mixed, shifts] = [0, 0, 0, 0, 0];
    for (const { logOdds, isWon } of forecasts) {
      const chance = 1 / (1 + Math.exp(-slope * logOdds - shift));
      const [error, weight] = [Number(isWon) - chance, chance * (1 - chance)];
      bySlope += error * logOdds;
      byShift += error;
      slopes += weight * logOdds * logOdds;
      mixed += weight * logOdds;
      shifts += weight;
    }
    const determinant = slopes * shifts - mixed * mixed;
    slope += (shifts * bySlope - mixed * byShift) / determinant;
    shift += (slopes * byShift - mixed * bySlope) / determinant;
  }
  return { slope: Number(slope.toFixed(3)), shift: Number(shift.toFixed(3)) };
}
