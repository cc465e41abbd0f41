import { CITY_IDS, type City, neighbours, type PublicView, playerAt } from '../engine/index.js';
import { type Box, clamp, contains, distance, leaving, type Point, type Segment, type Size } from './geometry.js';
import { PACIFIC_ENDS, PLACES, WORLD } from './places.js';
import type { Scene } from './scene.js';

/** What part of the world a picture shows. Pieces keep their size in its units, whatever the zoom. */
export interface Camera extends Size {
  /** Pixels a unit. */
  readonly density: number;
  readonly zoom: number;
  /** Where the world's top left corner falls. */
  readonly origin: Point;
  /** The picture less its strip. */
  readonly map: Box;
}

export const STRIP_ROW = 84;
/** The largest mark on a city. No two cities are closer. */
export const CITY_ROOM = 96;

const CLOSE_UP = { width: 800, height: 960, density: 1.25, margin: 95, leastZoom: 1.15, mostZoom: 1.45 };

const below = (strip: number, { width, height }: Size): Box => ({
  x: width / 2,
  y: (height + strip) / 2,
  width,
  height: height - strip,
});

const WHOLE_WORLD: Camera = {
  ...WORLD,
  // Still over three pixels for each one that a phone or a desktop shows, and a third quicker to draw than 1.
  density: 0.8,
  zoom: 1,
  origin: { x: 0, y: 0 },
  map: below(STRIP_ROW, WORLD),
};

const crossesPacific = (a: City, b: City): boolean => Math.abs(PLACES[a].x - PLACES[b].x) > WORLD.width / 2;

export function cameraFor({ view, closeUp }: Scene): Camera {
  if (closeUp === undefined) return WHOLE_WORLD;
  const { width, height, density, margin, leastZoom, mostZoom } = CLOSE_UP;
  const { city } = playerAt(view, closeUp);
  const map = below(2 * STRIP_ROW, CLOSE_UP);
  const near = [city, ...neighbours(view, city)].filter((other) => !crossesPacific(city, other));
  const spanOf = (axis: 'x' | 'y'): { middle: number; length: number } => {
    const values = near.map((other) => PLACES[other][axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, length: most - least };
  };
  const [across, down] = [spanOf('x'), spanOf('y')];
  const fit = Math.min((map.width - 2 * margin) / across.length, (map.height - 2 * margin) / down.length);
  const zoom = clamp(fit, leastZoom, mostZoom);
  const origin = {
    x: clamp(map.x - across.middle * zoom, width - WORLD.width * zoom, 0),
    y: clamp(map.y - down.middle * zoom, height - WORLD.height * zoom, (2 - zoom) * STRIP_ROW),
  };
  return { width, height, density, zoom, origin, map };
}

const project = ({ origin, zoom }: Camera, { x, y }: Point): Point => ({
  x: origin.x + x * zoom,
  y: origin.y + y * zoom,
});

export const placeOf = (camera: Camera, city: City): Point => project(camera, PLACES[city]);

/** A close-up may cut a city's mark at its edge. Leaving the city out would make it look healthy. */
export const citiesInSight = (camera: Camera): City[] =>
  CITY_IDS.filter((city) => {
    const { x, y } = placeOf(camera, city);
    return contains(camera.map, { x, y, width: 0, height: 0 });
  });

/** Where a link from a city ends: at the other city, or at the edge of the world if it crosses the Pacific. */
function linkEnd(camera: Camera, from: City, to: City): Point {
  if (!crossesPacific(from, to)) return placeOf(camera, to);
  const [here, there] = [PLACES[from], PLACES[to]];
  return project(camera, { x: here.x < there.x ? 0 : WORLD.width, y: PACIFIC_ENDS[from]?.[to] ?? here.y });
}

/** A link as drawn, in its direction: one segment, or two if it crosses the Pacific. */
export function linkSegments(camera: Camera, from: City, to: City): Segment[] {
  const out: Segment = [placeOf(camera, from), linkEnd(camera, from, to)];
  return crossesPacific(from, to) ? [out, [linkEnd(camera, to, from), placeOf(camera, to)]] : [out];
}

export const allLinks = (camera: Camera, view: PublicView): Segment[] =>
  CITY_IDS.flatMap((from) => neighbours(view, from).flatMap((to) => (from < to ? linkSegments(camera, from, to) : [])));

export interface Exit {
  readonly from: City;
  readonly to: City;
  readonly at: Point;
}

/** The links that need a label at the edge: those across the Pacific, and any from a close-up's own city. */
export function exitsOf(camera: Camera, { view, closeUp }: Scene): Exit[] {
  const inSight = citiesInSight(camera);
  const focus = closeUp === undefined ? null : playerAt(view, closeUp).city;
  return inSight.flatMap((from) =>
    neighbours(view, from).flatMap((to) => {
      const isCutOff = from === focus && !inSight.includes(to);
      if (!isCutOff && !crossesPacific(from, to)) return [];
      const end = linkEnd(camera, from, to);
      const at = leaving([placeOf(camera, from), end], camera.map);
      return isCutOff || distance(at, end) < 1 ? [{ from, to, at }] : [];
    }),
  );
}
