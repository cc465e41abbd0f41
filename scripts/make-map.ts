// Writes assets/map/land.json: Natural Earth's land, bent to lie under the cities of src/render/places.ts.
// Run it with `npx tsx scripts/make-map.ts`.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { feature } from 'topojson-client';
import { CITY_IDS, type City } from '../src/engine/index.js';
import { distance, type Point } from '../src/render/geometry.js';
import { PLACES, WORLD } from '../src/render/places.js';

type LonLat = readonly [number, number];

const TRUE_PLACES: Record<City, LonLat> = {
  'san-francisco': [-122.42, 37.77],
  chicago: [-87.63, 41.88],
  atlanta: [-84.39, 33.75],
  montreal: [-73.57, 45.5],
  'new-york': [-74.01, 40.71],
  washington: [-77.04, 38.91],
  london: [-0.13, 51.51],
  madrid: [-3.7, 40.42],
  paris: [2.35, 48.86],
  essen: [7.01, 51.46],
  milan: [9.19, 45.46],
  'st-petersburg': [30.34, 59.93],
  'los-angeles': [-118.24, 34.05],
  'mexico-city': [-99.13, 19.43],
  miami: [-80.19, 25.76],
  bogota: [-74.07, 4.71],
  lima: [-77.04, -12.05],
  santiago: [-70.67, -33.45],
  'buenos-aires': [-58.38, -34.6],
  'sao-paulo': [-46.63, -23.55],
  lagos: [3.38, 6.52],
  kinshasa: [15.31, -4.32],
  johannesburg: [28.05, -26.2],
  khartoum: [32.56, 15.5],
  algiers: [3.06, 36.75],
  cairo: [31.24, 30.04],
  istanbul: [28.98, 41.01],
  moscow: [37.62, 55.76],
  baghdad: [44.36, 33.31],
  riyadh: [46.68, 24.71],
  tehran: [51.39, 35.69],
  karachi: [67, 24.86],
  mumbai: [72.88, 19.08],
  delhi: [77.23, 28.66],
  chennai: [80.27, 13.08],
  kolkata: [88.36, 22.57],
  beijing: [116.41, 39.9],
  seoul: [126.98, 37.57],
  tokyo: [139.69, 35.68],
  osaka: [135.5, 34.69],
  shanghai: [121.47, 31.23],
  taipei: [121.57, 25.03],
  'hong-kong': [114.17, 22.32],
  bangkok: [100.5, 13.76],
  'ho-chi-minh-city': [106.63, 10.82],
  manila: [120.98, 14.6],
  jakarta: [106.85, -6.21],
  sydney: [151.21, -33.87],
};

/** Capes that hold the continents in shape where there is no city. */
const CAPES: readonly (readonly [LonLat, Point])[] = [
  [[-53, 47], { x: 520, y: 170 }],
  [[-35, -7], { x: 545, y: 720 }],
  [[18, 40], { x: 850, y: 405 }],
  [[-5, 58], { x: 590, y: 115 }],
  [[-17, 15], { x: 590, y: 615 }],
  [[20, -35], { x: 805, y: 1005 }],
  [[51, 12], { x: 1015, y: 725 }],
  [[104, 1], { x: 1345, y: 825 }],
  [[114, -22], { x: 1400, y: 975 }],
  [[142, -11], { x: 1530, y: 885 }],
];

/** Wide pulls move whole continents, and narrower ones then settle the coasts. */
const REACHES = [400, 240, 150];
const STEPS_A_REACH = 14;
const TOLERANCE = 0.6;
const SMALLEST_ISLAND = 60;

function project([lon, lat]: LonLat): Point {
  const miller = 1.25 * Math.log(Math.tan(Math.PI / 4 + (0.4 * lat * Math.PI) / 180));
  return { x: 730 + lon * 5.5, y: 720 - miller * 450 };
}

/** Many small smooth pushes, since one large one would fold the land over itself. */
function makeBend(): (point: Point) => Point {
  let pins = [...CITY_IDS.map((city) => [TRUE_PLACES[city], PLACES[city]] as const), ...CAPES].map(([from, to]) => ({
    from: project(from),
    to,
  }));
  const pushes = REACHES.flatMap((reach) => Array<number>(STEPS_A_REACH).fill(reach)).map((reach) => {
    const held = pins;
    const push = (point: Point): Point => {
      const sum = { x: 0, y: 0, weight: 0.3 };
      for (const { from, to } of held) {
        const weight = Math.exp(-((distance(point, from) / reach) ** 2) * 2);
        sum.x += weight * (to.x - from.x);
        sum.y += weight * (to.y - from.y);
        sum.weight += weight;
      }
      return { x: point.x + (0.5 * sum.x) / sum.weight, y: point.y + (0.5 * sum.y) / sum.weight };
    };
    pins = held.map(({ from, to }) => ({ from: push(from), to }));
    return push;
  });
  return (point) => pushes.reduce((moved, push) => push(moved), point);
}

/** Ramer–Douglas–Peucker. */
function simplify(line: readonly Point[]): Point[] {
  const [a, b] = [line[0] as Point, line.at(-1) as Point];
  const length = distance(a, b);
  const offsets = line.map((p) =>
    length === 0 ? distance(a, p) : Math.abs((p.x - a.x) * (b.y - a.y) - (p.y - a.y) * (b.x - a.x)) / length,
  );
  const most = Math.max(...offsets);
  if (most <= TOLERANCE) return [a, b];
  const split = offsets.indexOf(most);
  return [...simplify(line.slice(0, split + 1)).slice(0, -1), ...simplify(line.slice(split))];
}

const areaOf = (ring: readonly Point[]): number =>
  Math.abs(ring.reduce((sum, p, i) => sum + p.x * (ring.at(i - 1) as Point).y - p.y * (ring.at(i - 1) as Point).x, 0)) /
  2;

const isInSight = ({ x, y }: Point): boolean => x > 0 && x < WORLD.width && y > 0 && y < WORLD.height;

/** Keeps land that straddles the date line in one piece, in the east. */
function unwrapped(ring: readonly LonLat[]): readonly LonLat[] {
  const straddles = ring.some(([lon]) => lon > 170) && ring.some(([lon]) => lon < -170);
  return straddles ? ring.map(([lon, lat]) => [lon < -160 ? lon + 360 : lon, lat]) : ring;
}

const atlas = JSON.parse(readFileSync(createRequire(import.meta.url).resolve('world-atlas/land-50m.json'), 'utf8'));
const land = feature(atlas, atlas.objects.land) as unknown as {
  features: { geometry: { coordinates: LonLat[][][] } }[];
};
const bend = makeBend();
const rings = land.features
  .flatMap(({ geometry }) => geometry.coordinates.flat())
  .filter((ring) => ring.some(([, lat]) => lat > -60))
  .map((ring) => simplify(unwrapped(ring).map(project).map(bend)))
  .filter((ring) => ring.some(isInSight) && areaOf(ring) >= SMALLEST_ISLAND);
const paths = rings.map((ring) => `M${ring.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(' ')}Z`);
writeFileSync(new URL('../assets/map/land.json', import.meta.url), `${JSON.stringify(paths, null, 1)}\n`);
console.log(`Wrote ${rings.length} coasts with ${rings.flat().length} points.`);
