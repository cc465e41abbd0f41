import { type City, MAX_PLAYERS } from '../engine/index.js';
import { LANGUAGES } from '../text/index.js';
import { arrange, type SpotRequest } from './arrange.js';
import { allLinks, type Camera, cameraFor, citiesInSight, exitsOf, placeOf } from './camera.js';
import type { Box, Size } from './geometry.js';
import type { Look, Piece, PieceRequest } from './look.js';
import { DECK_HEIGHT, deckItems } from './panels/deck.js';
import { HAND_ROW, handItems } from './panels/hands.js';
import type { Item } from './panels/items.js';
import { keyBox } from './panels/key.js';
import { cityForm, exitRequest, requestsAt } from './pieces.js';
import { WORLD } from './places.js';
import { hasPanels, type Scene } from './scene.js';
import { type Trail, trailsOf } from './trails.js';

export interface Layout {
  readonly camera: Camera;
  readonly pieces: readonly Piece[];
  readonly trails: readonly Trail[];
  /** A close-up goes without. */
  readonly key: Box | null;
  /** Below the map: the infection deck, and then the hands. */
  readonly panels: readonly Item[];
  readonly size: Size;
}

const panelsHeight = (seats: number): number => DECK_HEIGHT + seats * HAND_ROW;

export const TALLEST: Size = { ...WORLD, height: WORLD.height + panelsHeight(MAX_PLAYERS) };

/** A board's height for each unit of its width. */
export const proportionOf = ({ view }: Scene): number =>
  (WORLD.height + panelsHeight(view.players.length)) / WORLD.width;

function panelsOf(scene: Scene, { width, height }: Camera): Pick<Layout, 'panels' | 'size'> {
  if (!hasPanels(scene)) return { panels: [], size: { width, height } };
  return {
    panels: [...deckItems(scene, height), ...handItems(scene, height + DECK_HEIGHT)],
    size: { width, height: height + panelsHeight(scene.view.players.length) },
  };
}

const EDGE = 4;

/** Field by field, since the search is faster over objects of one shape. */
const anchored = (
  { forms, side, weight, sitsOnLine = false }: PieceRequest,
  city: City,
  anchor: Box,
): SpotRequest<Look> & { readonly city: City } => ({ forms, side, weight, sitsOnLine, city, anchor });

/** Where everything goes. Drawing adds no decision of its own, so tests of this are tests of the picture. */
export function layOut(scene: Scene): Layout {
  const camera = cameraFor(scene);
  const marks = citiesInSight(camera).map((city): Piece => {
    const { look, width, height } = cityForm(scene, city);
    const { x, y } = placeOf(camera, city);
    const box = { x, y, width, height };
    return { city, look, box, anchor: box };
  });
  const exits = exitsOf(camera, scene).map(({ from, to, at: { x, y } }) =>
    anchored(exitRequest(LANGUAGES[scene.language].cities[to]), from, { x, y, width: 0, height: 0 }),
  );
  const requests = [
    ...marks.flatMap(({ city, anchor }) => requestsAt(scene, city).map((request) => anchored(request, city, anchor))),
    ...exits,
  ].sort((a, b) => b.weight - a.weight);

  const anchors = marks.map(({ box }) => box);
  const key = scene.closeUp === undefined ? keyBox(scene) : null;
  const trails = trailsOf(scene, camera, new Map(marks.map(({ city, box }) => [city, box.width / 2])));
  const spots = arrange(requests, {
    bounds: { ...camera.map, width: camera.map.width - 2 * EDGE, height: camera.map.height - 2 * EDGE },
    fixed: key ? [...anchors, key] : anchors,
    // Twice, since covering a trail is worse than covering a link.
    lines: [...allLinks(camera, scene.view), ...[...trails, ...trails].flatMap(({ segments }) => segments)],
    anchors,
  });
  const placed = requests.flatMap(({ city, anchor }, index): Piece[] => {
    const spot = spots[index];
    return spot ? [{ city, anchor, look: spot.look, box: spot.box }] : [];
  });
  return { camera, pieces: [...marks, ...placed], trails, key, ...panelsOf(scene, camera) };
}
