import { afterEach, describe, expect, test } from 'vitest';
import { CITY_IDS, coloursIn, cubesIn, neighbours } from '../../src/engine/index.js';
import { gapBetween } from '../../src/render/arrange.js';
import { CITY_ROOM } from '../../src/render/camera.js';
import type { Box } from '../../src/render/geometry.js';
import type { Scene } from '../../src/render/index.js';
import { type Layout, layOut } from '../../src/render/layout.js';
import { drawPiece } from '../../src/render/marks.js';
import { createPen } from '../../src/render/pen.js';
import { PLACES } from '../../src/render/places.js';
import { THEMES } from '../../src/render/theme.js';
import { LANGUAGES, type Language } from '../../src/text/index.js';
import { advised, crowded, crowdedLegacy, laden, opening, playedGame } from './scenes.js';

const edges = ({ x, y, width, height }: Box) => ({
  left: x - width / 2,
  right: x + width / 2,
  top: y - height / 2,
  bottom: y + height / 2,
});

/** Worked out apart from the layout's own geometry, so that a fault there cannot hide itself. */
function faults({ pieces, key, camera }: Layout): string[] {
  const map = edges(camera.map);
  const things = pieces.map(({ city, look, box }) => ({ name: `${look.kind} of ${city}`, ...edges(box) }));
  if (key) things.push({ name: 'key', ...edges(key) });
  return things.flatMap((a, index) => {
    const mayBeCut = camera.zoom > 1 && a.name.startsWith('city');
    const isOutside = a.left < map.left || a.right > map.right || a.top < map.top || a.bottom > map.bottom;
    const covered = things
      .slice(index + 1)
      .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
    return [
      ...(isOutside && !mayBeCut ? [`${a.name} is outside`] : []),
      ...covered.map((b) => `${a.name} / ${b.name}`),
    ];
  });
}

/** Leaving something out would be an easy way to avoid overlaps. */
function expectWholeAndClear(scene: Scene): void {
  const { view } = scene;
  const layout = layOut(scene);
  expect(faults(layout)).toEqual([]);
  const shown = layout.pieces.filter(({ look }) => look.kind === 'city').map(({ city }) => city);
  if (scene.closeUp === undefined) expect(shown).toEqual(CITY_IDS);
  const drawn = layout.pieces.flatMap(({ city, look }) => {
    if (look.kind === 'pawns') return look.rows.flat().map((seat) => `${city} pawn ${seat}`);
    if (look.kind === 'city' || look.kind === 'cubes')
      return look.count ? [`${city} ${look.count} ${look.colour}`] : [];
    if (look.kind === 'tag') return look.tone.endsWith('risk') ? [`${city} risk`] : [];
    return look.kind === 'exit' ? [] : [`${city} ${look.kind}`];
  });
  const owed = shown.flatMap((city) => [
    `${city} name`,
    ...(view.stations.includes(city) ? [`${city} station`] : []),
    ...(view.panic[city] ? [`${city} panic`] : []),
    ...Object.values(view.structures).flatMap((sites) => (sites.includes(city) ? [`${city} structure`] : [])),
    ...view.objectives.flatMap((goal) =>
      goal.kind === 'visit' && goal.cities.includes(city) && !view.visited.includes(city) ? [`${city} objective`] : [],
    ),
    ...(scene.risks?.[city] ? [`${city} risk`] : []),
    ...coloursIn(view, city).map((colour) => `${city} ${cubesIn(view, city, colour)} ${colour}`),
    ...view.players.flatMap((player, seat) => (player.city === city ? [`${city} pawn ${seat}`] : [])),
  ]);
  expect(drawn.sort()).toEqual(owed.sort());
}

const played = ['a', 'b', 'c', 'd'].flatMap(playedGame);
const worst = CITY_IDS.map(crowded);

describe.each(Object.keys(LANGUAGES) as Language[])('nothing overlaps or is left out, in %s', (language) => {
  test('with five pawns, a station and five colours in any one city, and full hands', () => {
    for (const scene of worst) expectWholeAndClear({ ...laden(scene, 'mixed'), language });
  });

  test('on every turn of seeded games, with and without advice', () => {
    for (const [index, scene] of played.entries()) {
      expectWholeAndClear({ ...(index % 2 ? advised(scene) : scene), language });
    }
  });

  test('in a close-up of any city', () => {
    for (const scene of worst) expectWholeAndClear({ ...scene, language, closeUp: 0 });
  });
});

test('nothing overlaps or is left out on a crowded Legacy map', () => {
  for (const [index, city] of CITY_IDS.entries()) {
    expectWholeAndClear({ ...laden(crowdedLegacy(city), 'heaped'), language: index % 2 ? 'de' : 'en' });
    if (index % 6 === 0) expectWholeAndClear({ ...crowdedLegacy(city), closeUp: 0 });
  }
});

test('clearing a region flags its cities that hold cubes', () => {
  const scene = opening();
  const cubes = { paris: { blue: 1 }, moscow: { black: 2 }, cairo: { black: 1 } };
  const view = { ...scene.view, cubes, objectives: [{ kind: 'clear', region: 'europe' }] };
  const flags = layOut({ ...scene, view, changes: [] }).pieces.filter(({ look }) => look.kind === 'objective');
  expect(flags.map(({ city }) => city).sort()).toEqual(['moscow', 'paris']);
});

test('panic that changes a rule is at least 9 pixels high on a phone, where there is room', () => {
  const scene = opening();
  const { pieces, camera } = layOut({
    ...scene,
    view: { ...scene.view, panic: { santiago: 2, sydney: 5, moscow: 3 } },
  });
  const heights = pieces
    .filter(({ look }) => look.kind === 'panic')
    .map(({ box }) => (box.height * 340) / camera.width);
  expect(heights).toHaveLength(3);
  expect(Math.min(...heights)).toBeGreaterThan(9);
});

describe('with longer names', () => {
  const { cities } = LANGUAGES.en;
  const original = { ...cities };
  afterEach(() => void Object.assign(cities, original));

  test('nothing overlaps or is left out', () => {
    for (const city of CITY_IDS) cities[city] = `${original[city]}burg`;
    for (const scene of worst) expectWholeAndClear(advised(scene));
  });
});

test('the check finds a piece that covers another, or leaves the map', () => {
  const layout = layOut(opening());
  const moved = (box: Partial<Box>) => ({
    ...layout,
    pieces: layout.pieces.map((piece) =>
      piece.look.kind === 'station' ? { ...piece, box: { ...piece.box, ...box } } : piece,
    ),
  });
  expect(faults(moved(PLACES.lima))).toContain('city of lima / station of atlanta');
  expect(faults(moved({ y: 20 }))).toEqual(['station of atlanta is outside']);
});

test('every piece is drawn, and only inside its box', () => {
  const scenes = [advised(crowded('sao-paulo')), laden(crowded('tokyo'), 'mixed'), opening(), crowdedLegacy('lima')];
  const pen = createPen({ width: 320, height: 160 }, THEMES.light);
  for (const scene of scenes) {
    for (const piece of layOut(scene).pieces) {
      const box = { ...piece.box, x: 160, y: 80 };
      pen.clearRect(0, 0, 320, 160);
      drawPiece(pen, scene.view, { ...piece, box });
      const pixels = pen.canvas.data();
      let [inside, outside] = [0, 0];
      for (let at = 0; at < 320 * 160; at += 1) {
        const isHalo = piece.look.kind === 'name' && (pixels[4 * at] ?? 0) > 0.8 * (pixels[4 * at + 3] ?? 0);
        if ((pixels[4 * at + 3] ?? 0) < 128 || isHalo) continue;
        // Boxes keep two pixels apart, so each has one to spare.
        const isInside =
          Math.abs((at % 320) + 0.5 - box.x) <= box.width / 2 + 1 &&
          Math.abs(Math.floor(at / 320) + 0.5 - box.y) <= box.height / 2 + 1;
        if (isInside) inside += 1;
        else outside += 1;
      }
      expect({ isDrawn: inside > 0, outside }, JSON.stringify(piece.look)).toEqual({ isDrawn: true, outside: 0 });
    }
  }
});

test('no two cities are too close for their largest marks', () => {
  const pairs = CITY_IDS.flatMap((a) => CITY_IDS.filter((b) => a < b).map((b) => [a, b] as const));
  const apart = (a: { x: number; y: number }, b: typeof a) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  expect(pairs.filter(([a, b]) => apart(PLACES[a], PLACES[b]) < CITY_ROOM)).toEqual([]);
});

test('in a real game, every piece stays near its city', () => {
  const gaps = playedGame('b').flatMap((scene) =>
    layOut(scene).pieces.map(({ box, anchor }) => gapBetween(box, anchor)),
  );
  expect(Math.max(...gaps)).toBeLessThan(CITY_ROOM);
});

test('both ends of each link across the Pacific are labelled', () => {
  const exits = layOut(opening()).pieces.flatMap(({ city, look }) =>
    look.kind === 'exit' ? [`${city}: ${look.lines.join(' ')}`] : [],
  );
  expect(exits.sort()).toEqual([
    'los-angeles: Sydney',
    'manila: San Francisco',
    'san-francisco: Manila',
    'san-francisco: Tokyo',
    'sydney: Los Angeles',
    'tokyo: San Francisco',
  ]);
});

test('a close-up shows its own city whole, and names every neighbour', () => {
  for (const city of CITY_IDS) {
    const scene = { ...crowded(city), closeUp: 0 };
    const { pieces, camera } = layOut(scene);
    const names = pieces.flatMap(({ look }) => ('lines' in look ? [look.lines.join(' ')] : []));
    const linked = neighbours(scene.view, city).map((next) => LANGUAGES.en.cities[next]);
    expect(names).toEqual(expect.arrayContaining(linked));
    const own = pieces.filter((piece) => piece.city === city);
    expect(own.map(({ look }) => look.kind)).toContain('city');
    expect(faults({ pieces: own, key: null, trails: [], camera: { ...camera, zoom: 1 } })).toEqual([]);
  }
});

const tagsOf = (scene: Scene) =>
  layOut(scene)
    .pieces.flatMap(({ city, look }) => (look.kind === 'tag' ? [`${city}: ${look.text}`] : []))
    .sort();

test('an outbreak is marked with its spread and its new cubes, and the set-up is not', () => {
  const scene = crowded('beijing');
  expect(tagsOf(scene)).toEqual(['seoul: +1', 'shanghai: +1']);
  expect(layOut(scene).trails.map(({ style }) => style)).toEqual(['spread', 'spread']);
  expect(tagsOf(opening())).toEqual([]);
});

test('a plan is numbered, and a cure is placed where the pawn has got to', () => {
  const scene: Scene = {
    ...opening(),
    plan: [
      { kind: 'moved', seat: 0, pawn: 0, from: 'atlanta', to: 'miami', by: 'drive', spent: null },
      { kind: 'treated', seat: 0, city: 'miami', colour: 'yellow', count: 1 },
      { kind: 'treated', seat: 0, city: 'miami', colour: 'yellow', count: 1 },
      { kind: 'cured', seat: 0, colour: 'red', samples: 0 },
    ],
    risks: { lima: 0.001, paris: 0.999, essen: 0 },
  };
  expect(tagsOf(scene)).toEqual(['lima: <1%', 'miami: 1', 'miami: 2, 3 treat', 'miami: 4 cure', 'paris: >99%']);
});

test("a city's mark is its worst disease, and its own colour on a tie", () => {
  const scene = opening();
  const cubes = { tokyo: { blue: 2, red: 2 }, osaka: { blue: 2, red: 1 } };
  const marks = layOut({ ...scene, view: { ...scene.view, cubes } }).pieces.flatMap(({ city, look }) =>
    look.kind === 'city' && look.count > 0 ? [`${city} ${look.colour}`] : [],
  );
  expect(marks).toEqual(['osaka blue', 'tokyo red']);
});
