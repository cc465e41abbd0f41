import {
  CITY_IDS,
  type City,
  COLLAPSING,
  colourOf,
  FALLEN,
  isRioting,
  type LinkChange,
  panicIn,
} from '../../engine/index.js';
import { LANGUAGES } from '../../text/index.js';
import { arrange } from '../arrange.js';
import { drawBackdrop } from '../backdrop.js';
import { type Camera, linkSegments, placeOf, STRIP_ROW } from '../camera.js';
import type { Box, Point } from '../geometry.js';
import { bold, fill, medium, type Pen, stroke, traceCircle, traceLine, widthOf, write } from '../pen.js';
import { WORLD } from '../places.js';
import type { Scene } from '../scene.js';
import { drawShape, drawStation } from '../shapes.js';
import { drawSign } from '../signs.js';
import { COMMON } from '../theme.js';

const NAME = bold(34);

export const mapHeight = (width: number): number => Math.round(((WORLD.height - STRIP_ROW) * width) / WORLD.width);

function drawFlame(pen: Pen, at: Point, size: number, isFallen: boolean): void {
  traceCircle(pen, at, size / 2);
  fill(pen, isFallen ? COMMON.ink : COMMON.alarmLight);
  stroke(pen, isFallen ? COMMON.alarm : COMMON.urgent, isFallen ? 5 : 2);
  drawSign(pen, 'panic', at, size * 0.6, isFallen ? COMMON.paper : COMMON.urgent);
}

function sizeOf({ view }: Scene, city: City): number {
  if (panicIn(view, city) >= COLLAPSING) return 50;
  return isRioting(view, city) || view.stations.includes(city) ? 36 : 20;
}

function drawCity(pen: Pen, scene: Scene, city: City, at: Point): void {
  const { view } = scene;
  const size = sizeOf(scene, city);
  if (isRioting(view, city)) drawFlame(pen, at, size, panicIn(view, city) === FALLEN);
  else if (view.stations.includes(city)) drawStation(pen, at, size);
  else drawShape(pen, colourOf(city), at, size);
}

function drawClosed(pen: Pen, segment: readonly Point[]): void {
  pen.setLineDash([2, 13]);
  traceLine(pen, segment);
  stroke(pen, COMMON.alarm, 6);
  pen.setLineDash([]);
}

const closedLinks = ({ view }: Scene): LinkChange[] => view.linkChanges.filter(({ isOpen }) => !isOpen);

/** In the south of the Indian Ocean, as on the board. Gives the room that it takes. */
function drawKey(pen: Pen, scene: Scene, { width, height }: Camera): Box {
  const { view, language } = scene;
  const { year, picture } = LANGUAGES[language];
  const levels = Object.values(view.panic);
  const rows = [
    [view.stations.length > 0, picture.station, (at: Point): void => drawStation(pen, at, 30)],
    [
      CITY_IDS.some((city) => isRioting(view, city)),
      year.picture.rioting,
      (at: Point): void => drawFlame(pen, at, 30, false),
    ],
    [levels.includes(FALLEN), year.picture.fallen, (at: Point): void => drawFlame(pen, at, 30, true)],
    [
      closedLinks(scene).length > 0,
      year.picture.closed,
      ({ x, y }: Point): void =>
        drawClosed(pen, [
          { x: x - 16, y },
          { x: x + 17, y },
        ]),
    ],
  ] as const;
  const shown = rows.filter(([isOnMap]) => isOnMap);
  const left = width * 0.6;
  shown.forEach(([, caption, draw], row) => {
    const y = height - 24 - 35 * (shown.length - 1 - row);
    draw({ x: left, y });
    write(pen, caption, { x: left + 26, y }, { font: medium(30), colour: pen.theme.quiet, align: 'left' });
  });
  return { x: left + 100, y: height - 19 * shown.length, width: 250, height: 38 * shown.length + 16 };
}

/** The world as the year left it. The fallen cities are named, or if none fell those that nearly did. */
export function drawYearMap(pen: Pen, scene: Scene, top: number, width: number): void {
  const zoom = width / WORLD.width;
  const height = mapHeight(width);
  const map = { x: width / 2, y: top + height / 2, width, height };
  const camera: Camera = {
    width,
    height: top + height,
    density: 1,
    zoom,
    origin: { x: 0, y: top - STRIP_ROW * zoom },
    map,
  };
  drawBackdrop(pen, scene.view, camera);
  for (const segment of closedLinks(scene).flatMap(({ between }) => linkSegments(camera, ...between)))
    drawClosed(pen, segment);
  for (const city of CITY_IDS) drawCity(pen, scene, city, placeOf(camera, city));

  const key = drawKey(pen, scene, camera);
  const markOf = (city: City): Box => ({
    ...placeOf(camera, city),
    width: sizeOf(scene, city),
    height: sizeOf(scene, city),
  });
  const worst = Math.max(COLLAPSING, ...Object.values(scene.view.panic));
  const named = CITY_IDS.filter((city) => panicIn(scene.view, city) === worst);
  const requests = named.map((city) => {
    const look = LANGUAGES[scene.language].cities[city];
    const forms = [{ look, width: widthOf(look, NAME) + 6, height: NAME.size, cost: 0 }];
    return { anchor: markOf(city), forms, side: Math.PI / 2, weight: 1 };
  });
  const marks = CITY_IDS.map(markOf);
  for (const spot of arrange(requests, { bounds: map, fixed: [...marks, key], lines: [], anchors: marks })) {
    if (spot) write(pen, spot.look, spot.box, { font: NAME, colour: pen.theme.ink, halo: pen.theme.land });
  }
}
