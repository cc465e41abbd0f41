import { Layer, type LayerData } from '../../src/advisor/bot/value/layer.js';

/** Of each input. A layer learns as if its inputs were standardised, and still takes them as they come. */
export interface Scale {
  readonly mean: Float64Array;
  readonly spread: Float64Array;
}

export interface Step {
  readonly rate: number;
  /** Weight decay. */
  readonly shrink: number;
  /** How many steps there have been, with this one. */
  readonly count: number;
}

/** Adam's usual settings. */
const [MOMENTUM, MEMORY, TINY] = [0.9, 0.999, 1e-8];
const DIGITS = 4;

/** A layer that gathers gradients, and follows them with AdamW. */
export class LearningLayer extends Layer {
  private readonly scale: Scale | null;
  /** These three have a row for each input, and a last one for the biases. */
  private readonly gradient: Float64Array;
  private readonly means: Float64Array;
  private readonly squares: Float64Array;

  constructor(data: LayerData, scale: Scale | null) {
    super(data);
    this.scale = scale;
    this.gradient = new Float64Array(data.weights.length + data.biases.length);
    this.means = this.gradient.slice();
    this.squares = this.gradient.slice();
  }

  get data(): LayerData {
    const rounded = (values: Float64Array): number[] =>
      Array.from(values, (value) => Number(value.toPrecision(DIGITS)));
    return { biases: rounded(this.biases), weights: rounded(this.weights) };
  }

  /** Takes the loss's gradient by the outputs, and gives that by the first `wanted` inputs, which came from ReLUs. */
  back(input: Float64Array, start: number, errors: readonly number[], wanted: number): number[] {
    const { weights, gradient, inputs } = this;
    const size = errors.length;
    const units: number[] = [];
    for (let unit = 0; unit < size; unit += 1) if (errors[unit] !== 0) units.push(unit);
    const earlier = new Array<number>(wanted).fill(-0);
    for (let index = 0; index <= inputs; index += 1) {
      const value = index < inputs ? (input[start + index] as number) : 1;
      if (value === 0) continue;
      const row = index * size;
      for (const unit of units)
        gradient[row + unit] = (gradient[row + unit] as number) + value * (errors[unit] as number);
      if (index >= wanted) continue;
      let sum = 0;
      for (const unit of units) sum += (weights[row + unit] as number) * (errors[unit] as number);
      earlier[index] = sum;
    }
    return earlier;
  }

  learn({ rate, shrink, count }: Step): void {
    const { weights, biases, gradient, means, squares, inputs, scale } = this;
    const size = biases.length;
    const unbiased = (rate * Math.sqrt(1 - MEMORY ** count)) / (1 - MOMENTUM ** count);
    const adam = (at: number, slope: number): number => {
      const mean = MOMENTUM * (means[at] as number) + (1 - MOMENTUM) * slope;
      const square = MEMORY * (squares[at] as number) + (1 - MEMORY) * slope * slope;
      means[at] = mean;
      squares[at] = square;
      return (-unbiased * mean) / (Math.sqrt(square) + TINY);
    };
    for (let unit = 0; unit < size; unit += 1) {
      const byBias = gradient[weights.length + unit] as number;
      let shift = adam(weights.length + unit, byBias);
      for (let index = 0; index < inputs; index += 1) {
        const at = index * size + unit;
        const mean = scale?.mean[index] ?? 0;
        const spread = scale?.spread[index] ?? 1;
        const slope = ((gradient[at] as number) - mean * byBias) / spread;
        const change = adam(at, slope) / spread - rate * shrink * (weights[at] as number);
        weights[at] = (weights[at] as number) + change;
        shift -= mean * change;
      }
      biases[unit] = (biases[unit] as number) + shift;
    }
    gradient.fill(0);
  }
}
