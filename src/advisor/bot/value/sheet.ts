/** The numbers that describe one position, as they are written one after the other. */
export class FeatureSheet {
  readonly values: Float64Array;
  private at = 0;

  constructor(size: number) {
    this.values = new Float64Array(size);
  }

  get written(): number {
    return this.at;
  }

  clear(): void {
    this.values.fill(0);
    this.at = 0;
  }

  put(value: number): void {
    this.values[this.at] = value;
    this.at += 1;
  }

  flag(isSo: boolean): void {
    this.put(isSo ? 1 : 0);
  }

  /** So many numbers, all 0 but the one at `index`, if there is one. */
  oneOf(size: number, index: number): void {
    if (index >= 0 && index < size) this.values[this.at + index] = 1;
    this.at += size;
  }

  /** Adds to a number that is yet to be passed, for counting. */
  add(ahead: number, value: number): void {
    this.values[this.at + ahead] = (this.values[this.at + ahead] as number) + value;
  }

  skip(count: number): void {
    this.at += count;
  }
}
