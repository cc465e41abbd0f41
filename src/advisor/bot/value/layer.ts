/** A dense layer: `weights` holds, input by input, one number for each of the `biases`. */
export interface LayerData {
  readonly weights: readonly number[];
  readonly biases: readonly number[];
}

export class Layer {
  readonly output: Float64Array;
  readonly inputs: number;
  readonly weights: Float64Array;
  readonly biases: Float64Array;
  private readonly values: Float64Array;
  private readonly rows: Int32Array;

  constructor({ weights, biases }: LayerData) {
    this.inputs = weights.length / biases.length;
    this.weights = Float64Array.from(weights);
    this.biases = Float64Array.from(biases);
    this.output = new Float64Array(biases.length);
    this.values = new Float64Array(this.inputs + 4);
    this.rows = new Int32Array(this.inputs + 4);
  }

  /** About half of the inputs are zero and are skipped. Taking the rest four at a time doubles the speed again. */
  run(input: Float64Array, start: number, least: number): Float64Array {
    const { weights, biases, output, values, rows, inputs } = this;
    const size = output.length;
    let count = 0;
    for (let index = 0; index < inputs; index += 1) {
      const value = input[start + index] as number;
      values[count] = value;
      rows[count] = index * size;
      count += Number(value !== 0);
    }
    for (let pad = count; pad < count + 4; pad += 1) values[pad] = 0;
    for (let unit = 0; unit < size; unit += 1) output[unit] = biases[unit] as number;
    for (let at = 0; at < count; at += 4) {
      const a = values[at] as number;
      const b = values[at + 1] as number;
      const c = values[at + 2] as number;
      const d = values[at + 3] as number;
      const rowA = rows[at] as number;
      const rowB = rows[at + 1] as number;
      const rowC = rows[at + 2] as number;
      const rowD = rows[at + 3] as number;
      for (let unit = 0; unit < size; unit += 1) {
        output[unit] =
          (output[unit] as number) +
          (a * (weights[rowA + unit] as number) + b * (weights[rowB + unit] as number)) +
          (c * (weights[rowC + unit] as number) + d * (weights[rowD + unit] as number));
      }
    }
    for (let unit = 0; unit < size; unit += 1) if ((output[unit] as number) < least) output[unit] = least;
    return output;
  }
}
