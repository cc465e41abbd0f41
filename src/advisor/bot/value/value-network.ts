import { type Calibration, UNCALIBRATED } from './calibration.js';
import { Layer, type LayerData } from './layer.js';

/** What the training script writes. */
export interface NetworkData {
  /** For each group of features, the layers that every one of its members passes through. */
  readonly groups: readonly (readonly LayerData[])[];
  readonly trunk: readonly LayerData[];
  readonly calibration?: Calibration;
}

/** Like things, such as the seats, each described by as many numbers. The first is 0 where there is no such member. */
export interface Group {
  readonly members: number;
  readonly width: number;
}

/**
 * Every member of a group passes through the same layers, and the results are summed, so the order of the colours and
 * of the seats cannot matter. The sums and the features that follow the groups then pass through the trunk.
 */
export class ValueNetwork {
  readonly calibration: Calibration;
  private readonly groups: readonly (Group & { readonly layers: readonly Layer[] })[];
  private readonly trunk: readonly Layer[];
  private readonly pooled: Float64Array;

  constructor(data: NetworkData, groups: readonly Group[]) {
    this.calibration = data.calibration ?? UNCALIBRATED;
    this.groups = groups.map((group, index) => ({
      ...group,
      layers: (data.groups[index] ?? []).map((layer) => new Layer(layer)),
    }));
    this.trunk = data.trunk.map((layer) => new Layer(layer));
    this.pooled = new Float64Array(this.trunk[0]?.inputs ?? 0);
  }

  /** The last layer's numbers, which the next call overwrites. */
  run(features: Float64Array): Float64Array {
    const { pooled, trunk } = this;
    pooled.fill(0);
    let start = 0;
    let filled = 0;
    for (const { members, width, layers } of this.groups) {
      const size = layers[layers.length - 1]?.output.length ?? 0;
      for (let member = 0; member < members; member += 1, start += width) {
        if (features[start] === 0) continue;
        let values = features;
        for (const layer of layers) values = layer.run(values, values === features ? start : 0, 0);
        for (let unit = 0; unit < size; unit += 1) {
          pooled[filled + unit] = (pooled[filled + unit] as number) + (values[unit] as number);
        }
      }
      filled += size;
    }
    for (; start < features.length; start += 1, filled += 1) pooled[filled] = features[start] as number;
    let values = pooled;
    for (const layer of trunk) values = layer.run(values, 0, layer === trunk[trunk.length - 1] ? -Infinity : 0);
    return values;
  }
}
