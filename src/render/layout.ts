import { LANGUAGES } from '../text/index.js';
import { arrange } from './arrange.js';
import { allLinks, type Camera, cameraFor, citiesInSight, exitsOf, placeOf } from './camera.js';
import type { Box } from './geometry.js';
import { keyBox, legendBox } from './key.js';
import type { Piece } from './look.js';
import { cityForm, exitRequest, requestsAt } from './pieces.js';
import type { Scene } from './scene.js';
import { type Trail, trailsOf } from './trails.js';

export interface Layout {
  readonly camera: Camera;
  readonly pieces: readonly Piece[];
  readonly trails: readonly Trail[];
  /** The key to the pawns' signs, which a close-up goes without. */
  readonly key: Box | null;
  /** The key to a Legacy game's own pieces, if it has any. */
  readonly legend: Box | null;
}

const EDGE = 4;

/** Where everything goes. Drawing adds no decision of its own, so tests of this are tests of the picture. */
export function layOut(scene: Scene): Layout {
  const camera = cameraFor(scene);
  const marks = citiesInSight(camera).map((city): Piece => {
    const { look, width, height } = cityForm(scene, city);
    const { x, y } = placeOf(camera, city);
    const box = { x, y, width, height };
    return { city, look, box, anchor: box };
  });
  const exits = exitsOf(camera, scene).map(({ from, to, at }) => ({
    city: from,
    anchor: { x: at.x, y: at.y, width: 0, height: 0 },
    ...exitRequest(LANGUAGES[scene.language].cities[to]),
  }));
  const requests = [
    ...marks.flatMap(({ city, anchor }) => requestsAt(scene, city).map((request) => ({ ...request, city, anchor }))),
    ...exits,
  ].sort((a, b) => b.weight - a.weight);

  const anchors = marks.map(({ box }) => box);
  const key = scene.closeUp === undefined ? keyBox(scene) : null;
  const legend = key && legendBox(scene);
  const trails = trailsOf(scene, camera, new Map(marks.map(({ city, box }) => [city, box.width / 2])));
  const spots = arrange(requests, {
    bounds: { ...camera.map, width: camera.map.width - 2 * EDGE, height: camera.map.height - 2 * EDGE },
    fixed: [...anchors, key, legend].filter((box) => box !== null),
    // Twice, since covering a trail is worse than covering a link.
    lines: [...allLinks(camera, scene.view), ...[...trails, ...trails].flatMap(({ segments }) => segments)],
    anchors,
  });
  const placed = requests.flatMap(({ city, anchor }, index): Piece[] => {
    const spot = spots[index];
    return spot ? [{ city, anchor, look: spot.look, box: spot.box }] : [];
  });
  return { camera, pieces: [...marks, ...placed], trails, key, legend };
}
