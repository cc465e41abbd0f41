import { CITY_COUNT, FAR, filled, scatter } from './atlas.js';
import type { Outlook } from './outlook.js';

/** The research stations, and the distances that they make. */
export class Network {
  readonly stations: readonly number[];
  readonly key: number;
  /** The drives from each city to its nearest station. */
  readonly toStation: readonly number[];
  /** What the remaining distances will cost over the rest of the game. */
  readonly cost: number;
  private readonly outlook: Outlook;
  private readonly drives: Uint8Array;
  private readonly variants: (Network | undefined)[] = [];

  constructor(outlook: Outlook, stations: readonly number[]) {
    const { atlas, odds, weights, turns } = outlook;
    const toStation = filled(CITY_COUNT, FAR);
    let steps = 0;
    let importance = 0;
    for (let city = 0; city < CITY_COUNT; city += 1) {
      let nearest = FAR;
      for (const station of stations) nearest = Math.min(nearest, atlas.drives[station * CITY_COUNT + city] ?? FAR);
      toStation[city] = nearest;
      const weight = 1 + weights.stationByCubes * ((odds.now[city] ?? 0) + (odds.later[city] ?? 0));
      steps += weight * nearest;
      importance += weight;
    }
    this.outlook = outlook;
    this.drives = atlas.drives;
    this.stations = stations;
    this.key = stations.reduce((key, station) => key ^ scatter(station + 9000), 0);
    this.toStation = toStation;
    this.cost = (weights.stationCover * turns * steps) / importance;
  }

  has(city: number): boolean {
    return this.toStation[city] === 0;
  }

  /** The actions from one city to another, with no card spent. */
  distance(from: number, to: number): number {
    const driving = this.drives[from * CITY_COUNT + to] ?? FAR;
    const shuttling = (this.toStation[from] ?? FAR) + 1 + (this.toStation[to] ?? FAR);
    return Math.min(driving, shuttling);
  }

  /** The station that would be missed least. */
  leastUseful(): number {
    const costs = this.stations.map((gone) => new Network(this.outlook, this.without(gone)).cost);
    return this.stations[costs.indexOf(Math.min(...costs))] ?? 0;
  }

  /** With a station in the city. When all are standing, the least useful one moves there. */
  with(city: number, isFull: boolean): Network {
    this.variants[city] ??= new Network(this.outlook, [...this.without(isFull ? this.leastUseful() : -1), city]);
    return this.variants[city];
  }

  private without(gone: number): number[] {
    return this.stations.filter((station) => station !== gone);
  }
}
