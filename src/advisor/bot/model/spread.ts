import { COLOURS, MAX_CUBES_IN_CITY, supplyOf } from '../../../engine/index.js';
import { CITY_COUNT, filled, numberOf, SUIT_SIZE, SUITS, scatter, suitOf } from './atlas.js';
import type { Outlook } from './outlook.js';

export const PURPLE = SUITS;
export const HOT_SPOTS = 7;

export interface HotSpot {
  readonly city: number;
  /** What treating it in a later turn would save. */
  readonly gain: number;
  /** What treating it in this turn would save on top. */
  readonly imminent: number;
}

interface Cubes {
  /** For each city, two bits a colour. */
  readonly cubes: readonly number[];
  readonly supply: readonly number[];
  /** One bit a colour. */
  readonly cured: number;
  readonly key: number;
}

const keyOf = (city: number, cubes: number): number => scatter(city * 1024 + cubes + 20_000);

function shortageOf({ odds, weights, turns }: Outlook, colour: number, supply: number): number {
  const spare = supply / (1 + (weights.supplyAhead * (odds.bySuit[colour] ?? 0)) / SUIT_SIZE);
  return turns > 0 ? weights.emptySupply * Math.exp(-spare / weights.supplyScale) : 0;
}

/** The diseases on the map, and what they threaten. Equal ones are shared, so each is weighed once. */
export class Spread implements Cubes {
  readonly cubes: readonly number[];
  readonly supply: readonly number[];
  readonly cured: number;
  readonly key: number;
  readonly onMap: number[] = filled(COLOURS.length, 0);
  /** The worst cities, worst first. */
  readonly hotSpots: HotSpot[] = [];
  readonly purpleCities: number[] = [];
  /** The harm that this turn's infection step is expected to do. */
  imminent = 0;
  /** All the harm that is expected, this turn and later. */
  cost = 0;
  private readonly outlook: Outlook;
  private readonly known: Map<number, Spread>;
  private readonly lasting: number;
  /** By colour, the danger of running out of cubes. */
  private readonly supplyCosts: readonly number[];
  private readonly shielding: (number | undefined)[] = [];

  constructor(outlook: Outlook, { cubes, supply, cured, key }: Cubes, known: Map<number, Spread>) {
    this.outlook = outlook;
    this.cubes = cubes;
    this.supply = supply;
    this.cured = cured;
    this.key = key;
    this.known = known;
    this.lasting = Math.min(1, outlook.turns / outlook.weights.cubeTurns);
    this.supplyCosts = supply.map((left, colour) => shortageOf(outlook, colour, left));
    this.weighCities();
    this.weighColours();
  }

  static of(outlook: Outlook): Spread {
    const { board } = outlook;
    const cubes = filled(CITY_COUNT, 0);
    for (const [city, counts] of Object.entries(board.cubes)) {
      cubes[numberOf(city)] = COLOURS.reduce((bits, colour, index) => bits | ((counts[colour] ?? 0) << (2 * index)), 0);
    }
    const supply = COLOURS.map((colour) => supplyOf(board, colour));
    const cured = board.cured.reduce((bits, colour) => bits | (1 << COLOURS.indexOf(colour)), 0);
    return new Spread(outlook, { cubes, supply, cured, key: 0 }, new Map());
  }

  count(city: number, colour: number): number {
    return ((this.cubes[city] ?? 0) >> (2 * colour)) & 3;
  }

  isCured(colour: number): boolean {
    return (this.cured & (1 << colour)) !== 0;
  }

  get isWon(): boolean {
    const suits = (1 << SUITS) - 1;
    return (this.cured & suits) === suits && (this.isCured(PURPLE) || this.onMap[PURPLE] === 0);
  }

  without(city: number, colour: number, count: number): Spread {
    const before = this.cubes[city] ?? 0;
    const after = before - (count << (2 * colour));
    const key = this.key ^ keyOf(city, before) ^ keyOf(city, after);
    const known = this.known.get(key);
    if (known) return known;
    const cubes = this.cubes.slice();
    const supply = this.supply.slice();
    cubes[city] = after;
    supply[colour] = (supply[colour] ?? 0) + count;
    return this.remember({ cubes, supply, cured: this.cured, key });
  }

  withCure(colour: number): Spread {
    const key = this.key ^ keyOf(CITY_COUNT, colour);
    const { cubes, supply } = this;
    return this.known.get(key) ?? this.remember({ cubes, supply, cured: this.cured | (1 << colour), key });
  }

  /** The harm that the city's infection card would do. */
  harmOfCard(city: number): number {
    const colour = suitOf(city);
    if (this.isCured(colour) && this.onMap[colour] === 0) return 0;
    return this.harmOfCube(city, colour, this.count(city, colour), this.outbreakIn(city, colour));
  }

  /** The harm that is spared while no cube can land in or next to the city. */
  sparedAround(centre: number): number {
    const known = this.shielding[centre];
    if (known !== undefined) return known;
    let spared = this.sparedIn(centre);
    for (const city of this.outlook.atlas.links[centre] ?? []) spared += this.sparedIn(city);
    this.shielding[centre] = spared;
    return spared;
  }

  sparedIn(city: number): number {
    const { odds, weights } = this.outlook;
    return (
      this.harmOfCard(city) *
      (weights.shieldNow * (odds.now[city] ?? 0) + weights.shieldLater * (odds.later[city] ?? 0))
    );
  }

  private remember(cubes: Cubes): Spread {
    const spread = new Spread(this.outlook, cubes, this.known);
    this.known.set(cubes.key, spread);
    return spread;
  }

  private outbreakIn(city: number, colour: number): number {
    const { atlas, weights, outbreakCosts } = this.outlook;
    let size = 1;
    for (const next of atlas.links[city] ?? []) {
      const count = this.count(next, colour);
      size += weights.outbreakPerLink + (count === 3 ? weights.chainOfThree : count === 2 ? weights.chainOfTwo : 0);
    }
    return ((outbreakCosts[colour] ?? 0) + weights.outbreakWhenShort * (this.supplyCosts[colour] ?? 0)) * size;
  }

  /** The harm that so many cubes are expected to do after this turn. */
  private harmLater(city: number, colour: number, count: number, outbreak: number): number {
    const { odds, weights: w } = this.outlook;
    const standing = count === 0 ? 0 : count === 1 ? w.oneCube : count === 2 ? w.twoCubes : w.threeCubes;
    const harm = standing * this.lasting * (this.isCured(colour) ? w.curedCubes : 1);
    if (colour !== suitOf(city) && colour !== PURPLE) return harm;
    const share = count === 0 ? 0 : count === 1 ? w.laterOnOne : count === 2 ? w.laterOnTwo : w.laterOnThree;
    const epidemic = count > 0 ? w.epidemicOnCubes * (odds.epidemic[city] ?? 0) : 0;
    return harm + outbreak * (share * (odds.later[city] ?? 0) + epidemic);
  }

  private harmOfCube(city: number, colour: number, count: number, outbreak: number): number {
    if (count === MAX_CUBES_IN_CITY) return outbreak;
    return this.harmLater(city, colour, count + 1, outbreak) - this.harmLater(city, colour, count, outbreak);
  }

  private weighCities(): void {
    const { odds, weights, outbreakCosts } = this.outlook;
    const outbreakCost = outbreakCosts[0] ?? 0;
    const onEmpty = weights.oneCube * this.lasting;
    for (let city = 0; city < CITY_COUNT; city += 1) {
      const now = odds.now[city] ?? 0;
      const later = odds.later[city] ?? 0;
      const here = this.cubes[city] ?? 0;
      this.cost += weights.laterOnNone * outbreakCost * later;
      if (this.count(city, suitOf(city)) === 0)
        this.imminent += now * (onEmpty + outbreakCost * weights.laterOnOne * later);
      let gain = 0;
      let imminent = 0;
      for (let colour = 0; here >> (2 * colour) !== 0; colour += 1) {
        const count = this.count(city, colour);
        if (count === 0) continue;
        const outbreak = this.outbreakIn(city, colour);
        this.onMap[colour] = (this.onMap[colour] ?? 0) + count;
        if (colour === PURPLE) this.purpleCities.push(city);
        gain += this.harmLater(city, colour, count, outbreak);
        if (now > 0 && (colour === suitOf(city) || colour === PURPLE)) {
          imminent += now * this.harmOfCube(city, colour, count, outbreak);
        }
      }
      if (gain > 0) this.noteHotSpot(city, gain * (this.isCured(suitOf(city)) ? weights.coverOfCured : 1), imminent);
      this.imminent += imminent;
      this.cost += gain;
    }
    this.cost += this.imminent;
  }

  private noteHotSpot(city: number, gain: number, imminent: number): void {
    const spots = this.hotSpots;
    let rank = spots.length;
    if (rank === HOT_SPOTS) {
      rank -= 1;
      if ((spots[rank]?.gain ?? 0) >= gain) return;
    }
    for (; rank > 0 && (spots[rank - 1]?.gain ?? 0) < gain; rank -= 1) spots[rank] = spots[rank - 1] as HotSpot;
    spots[rank] = { city, gain, imminent };
  }

  private weighColours(): void {
    const { board, weights, turns } = this.outlook;
    for (let colour = 0; colour < board.colours.length; colour += 1) {
      const cubes = this.onMap[colour] ?? 0;
      if (cubes > 0) this.cost += this.supplyCosts[colour] ?? 0;
      if (this.isCured(colour)) {
        this.cost -= weights.eradicated * turns * (cubes === 0 ? 1 : weights.nearlyEradicated / cubes);
      }
    }
  }
}
