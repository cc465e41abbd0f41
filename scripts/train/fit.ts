import { FEATURE_COUNT } from '../../src/advisor/bot/value/features.js';
import type { NetworkData } from '../../src/advisor/bot/value/value-network.js';
import { Dice, seedRandom } from '../../src/engine/index.js';
import { type Dataset, type Pair, UNKNOWN } from './dataset.js';
import { LearningNetwork } from './learning-network.js';

// Each position learns the lambda-return of what followed it. Each pair of positions that one choice could lead to also
// learns the difference between the two a turn later. Both saw the same cards, so most luck cancels out of that
// difference, and it is the difference that picks a move.

export interface Fitting {
  readonly epochs: number;
  readonly rate: number;
  /** The lambda of TD(lambda). */
  readonly decay: number;
  /** How much a pair's difference counts. */
  readonly pairs: number;
  readonly shrink: number;
}

export const USUAL_FITTING: Fitting = { epochs: 3, rate: 1e-3, decay: 0.7, pairs: 10, shrink: 0.1 };

const PAIRS_A_STEP = 128;
const WARM_UP_STEPS = 50;
/** One game in so many. */
const HELD_OUT = 20;
const ROWS_FOR_SCALES = 3000;
/** Keeps the differences in games that are all but decided from counting for too much. */
const LEAST_VARIANCE = 0.03;

/** Of a win, and of each way to lose. */
type Chances = readonly number[];

function chancesOf(outputs: Float64Array): Chances {
  const odds = [1, ...Array.from(outputs, Math.exp)];
  const sum = odds.reduce((a, b) => a + b);
  return odds.map((each) => each / sum);
}

interface Targets {
  /** For each position, the chances one turn later. */
  readonly later: readonly Chances[];
  readonly returns: readonly Chances[];
}

function targetsOf({ next }: Dataset, chancesIn: (position: number) => Chances, decay: number): Targets {
  const later: Chances[] = [];
  const returns: Chances[] = [];
  const known = new Map<number, Chances>();
  for (const following of next) {
    const ending = [-1, -2, -3, -4].map((outcome) => Number(outcome === following));
    const step = following < 0 ? ending : (known.get(following) ?? chancesIn(following));
    known.set(following, step);
    const rest = next[following] === UNKNOWN ? undefined : returns[following];
    later.push(step);
    returns.push(rest ? step.map((chance, at) => (1 - decay) * chance + decay * (rest[at] as number)) : step);
  }
  return { later, returns };
}

/** From a gradient by the chances to one by the network's outputs. */
function byOutputs(chances: Chances, slopes: readonly number[]): number[] {
  const mean = chances.reduce((sum, chance, at) => sum + chance * (slopes[at] as number), 0);
  return chances.map((chance, at) => chance * ((slopes[at] as number) - mean)).slice(1);
}

const minus = (a: Chances, b: Chances): number[] => a.map((chance, at) => chance - (b[at] as number));
const rootMeanSquare = (values: readonly number[]): string =>
  Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / values.length).toFixed(4);

/** By random keys, since `Dice.shuffle` is made for a deck of cards and would take minutes here. */
const shuffled = <T>(items: readonly T[], dice: Dice): T[] =>
  items
    .map((item) => ({ item, key: dice.below(2 ** 30) }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);

/** Goes on from `start`, or from random weights, and reports the errors on held-out games before each epoch. */
export function fit(
  data: Dataset,
  start: NetworkData | null,
  fitting: Fitting,
  log: (line: string) => void,
): NetworkData {
  const dice = new Dice(seedRandom('fit'));
  const sample = shuffled(data.rows, dice).slice(0, ROWS_FOR_SCALES);
  const network = new LearningNetwork(
    start,
    sample.map((row) => Float64Array.from(row)),
  );
  // A prediction holds on to its row until it has been learnt from, so each of a pair has its own.
  const rows = [new Float64Array(FEATURE_COUNT), new Float64Array(FEATURE_COUNT)] as const;
  const predict = (position: number, side: 0 | 1): ReturnType<LearningNetwork['predict']> => {
    rows[side].set(data.rows[position] as Float32Array);
    return network.predict(rows[side]);
  };
  const chancesIn = (position: number): Chances => chancesOf(predict(position, 0).outputs);

  function learnFrom({ played, other }: Pair, { later, returns }: Targets): void {
    const [first, second] = [predict(played, 0), predict(other, 1)];
    const [a, b] = [chancesOf(first.outputs), chancesOf(second.outputs)];
    const slopes = minus(minus(a, later[played] as Chances), minus(b, later[other] as Chances)).map(
      (error, at) => (fitting.pairs * error) / (((a[at] as number) + (b[at] as number)) / 2 + LEAST_VARIANCE),
    );
    // The other line ends too soon to have a lambda-return.
    const ownErrors = minus(a, returns[played] as Chances);
    first.back(byOutputs(a, slopes).map((slope, at) => slope + (ownErrors[at + 1] as number)));
    second.back(byOutputs(b, slopes).map((slope) => -slope));
  }

  function report(pairs: readonly Pair[], { later, returns }: Targets): string {
    const win = (chances: Chances | undefined): number => chances?.[0] as number;
    const errors = pairs.map(({ played, other }) => {
      const [a, b] = [win(chancesIn(played)), win(chancesIn(other))];
      const lead = win(later[played]) - win(later[other]);
      return { own: a - win(returns[played]), lead, ofLead: a - b - lead };
    });
    const off = (key: keyof (typeof errors)[number]): string => rootMeanSquare(errors.map((error) => error[key]));
    return `On held-out games the chance is off by ${off('own')}, and differences of ${off('lead')} by ${off('ofLead')}.`;
  }

  const training = data.pairs.filter(({ game }) => game % HELD_OUT !== 0);
  const heldOut = data.pairs.filter(({ game }) => game % HELD_OUT === 0);
  const steps = fitting.epochs * Math.floor(training.length / PAIRS_A_STEP);
  for (let epoch = 0, count = 0; epoch < fitting.epochs; epoch += 1) {
    // A network that knows nothing first learns from the results alone.
    const targets = targetsOf(data, chancesIn, start || epoch > 0 ? fitting.decay : 1);
    log(report(heldOut, targets));
    for (const [index, pair] of shuffled(training, dice).entries()) {
      learnFrom(pair, targets);
      if ((index + 1) % PAIRS_A_STEP !== 0) continue;
      count += 1;
      const share = Math.min(count / WARM_UP_STEPS, (1 + Math.cos((Math.PI * count) / steps)) / 2);
      network.learn({ rate: fitting.rate * share, shrink: fitting.shrink, count });
    }
    if (epoch === fitting.epochs - 1) log(report(heldOut, targets));
  }
  return network.data;
}
