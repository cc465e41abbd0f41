import { FEATURE_COUNT, GROUPS } from '../../src/advisor/bot/value/features.js';
import type { LayerData } from '../../src/advisor/bot/value/layer.js';
import type { NetworkData } from '../../src/advisor/bot/value/value-network.js';
import { Dice, seedRandom } from '../../src/engine/index.js';
import { LearningLayer, type Scale, type Step } from './learning-layer.js';

const GROUP_LAYERS = [[20], [40, 20], [20]];
const TRUNK_LAYERS = [48, 24, 3];
/** Of the sums that the groups hand to the trunk. */
const POOLED = GROUP_LAYERS.reduce((sum, sizes) => sum + (sizes.at(-1) as number), 0);
const POOLED_SPREAD = 2;

/** Where each member of each group starts in a row of features, and where the rest of the row does. */
const STARTS: number[][] = [];
let TABLE_START = 0;
for (const { members, width } of GROUPS) {
  STARTS.push(Array.from({ length: members }, (_, member) => TABLE_START + member * width));
  TABLE_START += members * width;
}

/** A rare feature is not blown up to the spread of a common one. */
function scaleOf(samples: readonly Float64Array[], width: number): Scale {
  const [mean, spread] = [new Float64Array(width), new Float64Array(width)];
  for (let index = 0; index < width; index += 1) {
    const values = samples.map((sample) => sample[index] as number).filter((value) => value !== 0);
    const squares = values.reduce((sum, value) => sum + value * value, 0);
    const middle = values.reduce((sum, value) => sum + value, 0) / samples.length;
    const variance = squares / samples.length - middle ** 2;
    mean[index] = middle;
    spread[index] = values.length > 0 ? Math.sqrt(Math.max(variance, (0.09 * squares) / values.length)) : 1;
  }
  return { mean, spread };
}

/** For the first layer of each group, and then of the trunk. */
function scalesOf(rows: readonly Float64Array[]): Scale[] {
  const groups = GROUPS.map(({ width }, group) => {
    const members = rows.flatMap((row) => (STARTS[group] ?? []).map((start) => row.subarray(start)));
    return scaleOf(
      members.filter(([isThere]) => isThere),
      width,
    );
  });
  const { mean, spread } = scaleOf(
    rows.map((row) => row.subarray(TABLE_START)),
    FEATURE_COUNT - TABLE_START,
  );
  const afterPooled = (values: Float64Array, filler: number): Float64Array =>
    Float64Array.from([...new Array<number>(POOLED).fill(filler), ...values]);
  return [...groups, { mean: afterPooled(mean, 0), spread: afterPooled(spread, POOLED_SPREAD) }];
}

function randomStack({ mean, spread }: Scale, sizes: readonly number[], dice: Dice): LayerData[] {
  return sizes.map((size, depth) => {
    const inputs = sizes[depth - 1] ?? mean.length;
    const biases = new Array<number>(size).fill(0);
    const weights = Array.from({ length: inputs * size }, (_, at) => {
      const [index, unit] = [Math.floor(at / size), at % size];
      const weight = (dice.below(2001) / 1000 - 1) * Math.sqrt(3 / inputs);
      if (depth > 0) return weight;
      biases[unit] = (biases[unit] as number) - (weight * (mean[index] as number)) / (spread[index] as number);
      return weight / (spread[index] as number);
    });
    return { weights, biases };
  });
}

/** What went into a stack of layers, from `start` on, and what came out of each. */
interface Pass {
  readonly layers: readonly LearningLayer[];
  readonly start: number;
  readonly values: readonly Float64Array[];
}

function forward(layers: readonly LearningLayer[], input: Float64Array, start: number, least: number): Pass {
  const values = [input];
  for (const [depth, layer] of layers.entries()) {
    const isLast = depth === layers.length - 1;
    values.push(layer.run(values[depth] as Float64Array, depth === 0 ? start : 0, isLast ? least : 0).slice());
  }
  return { layers, start, values };
}

function backward({ layers, start, values }: Pass, errors: number[], wanted: number): number[] {
  return layers.reduceRight(
    (later, layer, depth) =>
      layer.back(values[depth] as Float64Array, depth === 0 ? start : 0, later, depth === 0 ? wanted : layer.inputs),
    errors,
  );
}

export interface Prediction {
  /** As `ValueNetwork.run` gives them. */
  readonly outputs: Float64Array;
  /** Adds the gradient of a loss, given by the outputs, to the next step. */
  back(errors: number[]): void;
}

/** The sums of `ValueNetwork`, with backpropagation. */
export class LearningNetwork {
  private readonly groups: readonly (readonly LearningLayer[])[];
  private readonly trunk: readonly LearningLayer[];

  /** `rows` is a sample of the features. With no `data` the weights are random. */
  constructor(data: NetworkData | null, rows: readonly Float64Array[]) {
    const dice = new Dice(seedRandom('network'));
    const stacks = scalesOf(rows).map((scale, index) => {
      const layers = data
        ? (data.groups[index] ?? data.trunk)
        : randomStack(scale, GROUP_LAYERS[index] ?? TRUNK_LAYERS, dice);
      return layers.map((layer, depth) => new LearningLayer(layer, depth === 0 ? scale : null));
    });
    this.trunk = stacks.pop() ?? [];
    this.groups = stacks;
  }

  get data(): NetworkData {
    const dataOf = (layers: readonly LearningLayer[]): LayerData[] => layers.map(({ data }) => data);
    return { groups: this.groups.map(dataOf), trunk: dataOf(this.trunk) };
  }

  predict(row: Float64Array): Prediction {
    const pooled = new Float64Array(POOLED + FEATURE_COUNT - TABLE_START);
    pooled.set(row.subarray(TABLE_START), POOLED);
    const members: { pass: Pass; output: Float64Array; at: number }[] = [];
    let at = 0;
    for (const [group, layers] of this.groups.entries()) {
      for (const start of STARTS[group] ?? []) {
        if (row[start] === 0) continue;
        const pass = forward(layers, row, start, 0);
        const output = pass.values.at(-1) as Float64Array;
        for (let unit = 0; unit < output.length; unit += 1)
          pooled[at + unit] = (pooled[at + unit] as number) + (output[unit] as number);
        members.push({ pass, output, at });
      }
      at += layers.at(-1)?.biases.length ?? 0;
    }
    const trunk = forward(this.trunk, pooled, 0, -Infinity);
    return {
      outputs: trunk.values.at(-1) as Float64Array,
      back(errors): void {
        const bySum = backward(trunk, errors, POOLED);
        for (const { pass, output, at } of members) {
          const own = bySum.slice(at, at + output.length).map((error, unit) => (output[unit] === 0 ? -0 : error));
          backward(pass, own, 0);
        }
      },
    };
  }

  learn(step: Step): void {
    for (const layer of [...this.groups.flat(), ...this.trunk]) layer.learn(step);
  }
}
