import { type Colour, convoyRoute, RIOTING, sitesOf, structuresInGame } from '../../engine/index.js';
import { LANGUAGES } from '../../text/index.js';
import { type Box, ORIGIN } from '../geometry.js';
import { nextUp } from '../infections.js';
import { drawLegacyPiece, type LegacyLook, PANIC_ASPECT } from '../legacy.js';
import { objectiveCities } from '../objectives.js';
import { drawHeldCard } from '../pawns.js';
import { fill, fitting, medium, type Pen, tracePlate, write } from '../pen.js';
import { WORLD } from '../places.js';
import type { Scene } from '../scene.js';
import { drawHollow, drawStation, drawUnderline, UNDERLINE } from '../shapes.js';
import type { Part } from '../sprites.js';

/** In the empty south of the Indian Ocean. */
const KEY = { x: 1115, width: 284, row: 32, icon: 46, padding: 6, bottom: WORLD.height - 12 };
const ANY_COLOUR: Colour = 'blue';

type Row = readonly [caption: string, draw: (pen: Pen, box: Box) => void];

const legacy =
  (look: LegacyLook, aspect = 1): Row[1] =>
  (pen, box) =>
    drawLegacyPiece(pen, look, { ...box, width: box.height * aspect });

function drawNextUp(pen: Pen, box: Box): void {
  write(pen, 'Abc', { ...box, y: box.y - 3 }, { font: medium(21), colour: pen.theme.ink });
  drawUnderline(pen, { ...box, y: box.y + 10, width: box.width - 8, height: UNDERLINE });
}

/** Only the marks that this board has. */
function rowsOf({ view, language }: Scene): Row[] {
  const { picture, structures } = LANGUAGES[language];
  const rows: Row[] = [[picture.station, (pen, box) => drawStation(pen, box, box.height - 2)]];
  if (view.players.length > 0) rows.push([picture.held, (pen, box) => drawHeldCard(pen, view.active, box, box.height)]);
  if (nextUp(view).length > 0) rows.push([picture.nextUp, drawNextUp]);
  if (view.infectionRemoved.length > 0)
    rows.push([picture.removed, (pen, box) => drawHollow(pen, ANY_COLOUR, 0, box, box.height)]);
  if (Object.keys(view.panic).length > 0)
    rows.push([picture.panic, legacy({ kind: 'panic', level: RIOTING }, PANIC_ASPECT)]);
  if (objectiveCities(view).length > 0) rows.push([picture.objective, legacy({ kind: 'objective' })]);
  if (view.leaks.length > 0) rows.push([picture.leak, legacy({ kind: 'leak' })]);
  if (convoyRoute(view).length > 0) rows.push([picture.convoy, legacy({ kind: 'convoy' })]);
  for (const structure of structuresInGame(view).filter((kind) => sitesOf(view, kind).length > 0))
    rows.push([structures[structure], legacy({ kind: 'structure', structure })]);
  return rows;
}

/** A long key is set closer, so that it stays clear of India. */
const MOST_HEIGHT = 222;

export function keyBox(scene: Scene): Box {
  const height = Math.min(rowsOf(scene).length * KEY.row + 2 * KEY.padding, MOST_HEIGHT);
  return { x: KEY.x, y: KEY.bottom - height / 2, width: KEY.width, height };
}

function drawKey(pen: Pen, scene: Scene, box: Box): void {
  tracePlate(pen, box);
  fill(pen, pen.theme.panel);
  const rows = rowsOf(scene);
  const pitch = (box.height - 2 * KEY.padding) / rows.length;
  const left = box.x - box.width / 2 + KEY.padding;
  for (const [row, [caption, draw]] of rows.entries()) {
    const y = box.y - box.height / 2 + KEY.padding + (row + 0.5) * pitch;
    draw(pen, { x: left + KEY.icon / 2, y, width: KEY.icon - 4, height: pitch - 4 });
    const font = fitting(caption, medium(23), box.width - KEY.icon - 2 * KEY.padding - 8);
    write(pen, caption, { x: left + KEY.icon + 5, y }, { font, colour: pen.theme.quiet, align: 'left' });
  }
}

export const keyPart = (scene: Scene, box: Box): Part => ({
  key: ['key', rowsOf(scene).map(([caption]) => caption), scene.view.active, box],
  at: ORIGIN,
  box,
  draw: (pen) => drawKey(pen, scene, box),
});
