import { RIOTING, structuresInGame } from '../engine/index.js';
import { LANGUAGES } from '../text/index.js';
import type { Box, Point } from './geometry.js';
import { drawLegacyPiece, type LegacyLook, PANIC_ASPECT } from './legacy.js';
import { drawPawn } from './marks.js';
import { objectiveCities } from './objectives.js';
import { bold, type Font, fill, fitting, medium, type Pen, tracePlate, write } from './pen.js';
import { WORLD } from './places.js';
import type { Scene } from './scene.js';
import { drawStation } from './shapes.js';
import { THEME } from './theme.js';

/** In the empty south of the Indian Ocean. */
const KEY = { x: 1115, width: 284, row: 35, padding: 6, bottom: WORLD.height - 12 };

export function keyBox({ view }: Scene): Box {
  const height = (view.players.length + 1) * KEY.row + 2 * KEY.padding;
  return { x: KEY.x, y: KEY.bottom - height / 2, width: KEY.width, height };
}

/** Says which seat and role each sign stands for, and what a station looks like. */
export function drawKey(pen: Pen, { view, language }: Scene, box: Box): void {
  const { roles, picture } = LANGUAGES[language];
  const iconAt = (row: number): Point => ({
    x: box.x - box.width / 2 + KEY.padding + KEY.row / 2,
    y: box.y - box.height / 2 + KEY.padding + (row + 0.5) * KEY.row,
  });
  const caption = (row: number, text: string, wanted: Font): void => {
    const { x, y } = iconAt(row);
    const font = fitting(text, wanted, box.width - KEY.row - 2 * KEY.padding - 8);
    write(pen, text, { x: x + KEY.row / 2 + 5, y }, { font, colour: THEME.ink, align: 'left' });
  };
  tracePlate(pen, box);
  fill(pen, THEME.panel);
  for (const [seat, { role }] of view.players.entries()) {
    drawPawn(pen, view, seat, iconAt(seat), KEY.row - 2);
    caption(
      seat,
      `${seat + 1}  ${roles[role]}`,
      view.status === 'playing' && seat === view.active ? bold(25) : medium(25),
    );
  }
  drawStation(pen, iconAt(view.players.length), KEY.row - 8);
  caption(view.players.length, picture.station, medium(25));
}

/** In the empty south of the Pacific. */
const LEGEND = { x: 107, width: 190, icon: 46 };

function legendRows({ view, language }: Scene): [LegacyLook, string][] {
  const { picture, structures } = LANGUAGES[language];
  const rows: [LegacyLook, string][] = [];
  if (Object.keys(view.panic).length > 0) rows.push([{ kind: 'panic', level: RIOTING }, picture.panic]);
  if (objectiveCities(view).length > 0) rows.push([{ kind: 'objective' }, picture.objective]);
  for (const structure of structuresInGame(view)) rows.push([{ kind: 'structure', structure }, structures[structure]]);
  return rows;
}

export function legendBox(scene: Scene): Box | null {
  const rows = legendRows(scene).length;
  const height = rows * KEY.row + 2 * KEY.padding;
  return rows > 0 ? { x: LEGEND.x, y: KEY.bottom - height / 2, width: LEGEND.width, height } : null;
}

export function drawLegend(pen: Pen, scene: Scene, box: Box): void {
  tracePlate(pen, box);
  fill(pen, THEME.panel);
  const left = box.x - box.width / 2 + KEY.padding;
  for (const [row, [look, text]] of legendRows(scene).entries()) {
    const y = box.y - box.height / 2 + KEY.padding + (row + 0.5) * KEY.row;
    const size =
      look.kind === 'panic' ? { width: 30 * PANIC_ASPECT, height: 30 } : { width: KEY.row - 3, height: KEY.row - 3 };
    drawLegacyPiece(pen, look, { x: left + LEGEND.icon / 2, y, ...size });
    const font = fitting(text, medium(25), box.width - LEGEND.icon - 2 * KEY.padding - 8);
    write(pen, text, { x: left + LEGEND.icon + 5, y }, { font, colour: THEME.ink, align: 'left' });
  }
}
