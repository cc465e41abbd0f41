import { playerAt, type Seat, seatsOf } from '../../engine/index.js';
import { LANGUAGES } from '../../text/index.js';
import type { Collection } from '../cures.js';
import type { Point } from '../geometry.js';
import { isToPlay } from '../pawns.js';
import { bold, type Font, fitting, medium, widthOf } from '../pen.js';
import { WORLD } from '../places.js';
import type { Scene } from '../scene.js';
import { DISEASES, THEMES, type Theme } from '../theme.js';
import { type Cell, type Entry, handColumns } from './hand-cells.js';
import { boxFrom, HEADINGS_WIDTH, type Item, MARGIN, textFrom } from './items.js';

export const HAND_ROW = 75;

const PAWN = 66;
const CELL = { height: HAND_ROW - 7, padding: 8, gap: 6, figure: 82, mostSpare: 60 };
const ROOM = WORLD.width - HEADINGS_WIDTH - MARGIN / 2;

/** How the cards in a cell are written: down `lines` lines, and then across. */
interface Setting {
  readonly font: Font;
  readonly lines: number;
}

/** Largest first. The last holds any hands that the rules allow. */
const SETTINGS: readonly Setting[] = [28, 26, 24, 22, 21, 19, 17, 16, 14, 13].map((size) => ({
  font: medium(size),
  lines: Math.floor((CELL.height - 2) / size),
}));

const iconSize = ({ size }: Font): number => Math.round(size * 0.9);

function stacksOf({ entries }: Cell, { lines }: Setting): Entry[][] {
  const count = Math.ceil(entries.length / lines);
  const height = Math.ceil(entries.length / count);
  return Array.from({ length: count }, (_, stack) => entries.slice(stack * height, (stack + 1) * height));
}

const stackWidth = (stack: readonly Entry[], font: Font): number =>
  iconSize(font) + 4 + Math.max(...stack.map(({ text }) => widthOf(text, font))) + CELL.padding;

const cellWidth = (cell: Cell, setting: Setting): number =>
  stacksOf(cell, setting).reduce(
    (sum, stack) => sum + stackWidth(stack, setting.font),
    CELL.gap + CELL.padding + (cell.collection ? CELL.figure : 0),
  );

const total = (widths: readonly number[]): number => widths.reduce((sum, width) => sum + width, 0);

/** The largest print that fits, and the columns' widths with the spare room shared out. */
function fit(columns: readonly (readonly Cell[])[]): { setting: Setting; widths: number[] } {
  const widthsIn = (setting: Setting): number[] =>
    columns.map((cells) => Math.max(...cells.map((cell) => cellWidth(cell, setting))));
  const setting = SETTINGS.find((each) => total(widthsIn(each)) <= ROOM) ?? (SETTINGS.at(-1) as Setting);
  const widths = widthsIn(setting);
  const spare = Math.min((ROOM - total(widths)) / columns.length, CELL.mostSpare);
  return { setting, widths: widths.map((width) => Math.floor(width + spare)) };
}

/** "4/5": bold for the hand that is nearest to a cure, and in full colour once it lacks one card at most. */
function figureItems({ colour, held, needed, isNearest }: Collection, start: Point, theme: Theme): Item[] {
  const box = boxFrom(start, CELL.figure, CELL.height);
  const [text, font] = [`${held}/${needed}`, isNearest ? bold(44) : medium(36)];
  const at = { x: box.x - widthOf(text, font) / 2, y: box.y };
  if (!isNearest || needed - held > 1) return [textFrom(at, text, font, theme.ink)];
  const paint = DISEASES[colour];
  return [{ kind: 'plate', colour: paint.fill, rim: theme.ink, box }, textFrom(at, text, font, paint.text)];
}

/** A cell is only as wide as its cards, so a longer one is a fuller hand even where no name can be read. */
function cellItems(cell: Cell, setting: Setting, left: Point, theme: Theme): Item[] {
  const box = boxFrom(left, cellWidth(cell, setting) - CELL.gap, CELL.height);
  const { colour, collection, entries } = cell;
  const { font } = setting;
  const items: Item[] = [];
  let { x } = left;
  if (colour && entries.length > 0) items.push({ kind: 'plate', colour: theme[colour], box });
  if (collection) {
    items.push(...figureItems(collection, { x, y: box.y }, theme));
    x += CELL.figure;
  }
  for (const stack of stacksOf(cell, setting)) {
    const pitch = Math.min(font.size + 3, (CELL.height - 2) / stack.length);
    for (const [line, { text, icon }] of stack.entries()) {
      const start = { x: x + CELL.padding, y: box.y + (line - (stack.length - 1) / 2) * pitch };
      const size = iconSize(font);
      const iconBox = boxFrom(start, size, size);
      items.push(
        icon === 'event' || icon === 'test-tube'
          ? { kind: 'sign', sign: icon, box: iconBox }
          : { kind: 'shape', colour: icon, box: iconBox },
        textFrom({ ...start, x: start.x + size + 4 }, text, font, colour ? theme.ink : theme.quiet),
      );
    }
    x += stackWidth(stack, font);
  }
  return items;
}

function headingItems({ view, language }: Scene, seat: Seat, y: number, theme: Theme): Item[] {
  const { roles, cities } = LANGUAGES[language];
  const { role, city } = playerAt(view, seat);
  const x = MARGIN + PAWN + 8;
  const room = HEADINGS_WIDTH - x - CELL.gap;
  const title = `${seat + 1} ${roles[role]}`;
  const band = (colour: string, middle: number, height: number): Item => ({
    kind: 'band',
    colour,
    box: boxFrom({ x: 0, y: middle }, WORLD.width, height),
  });
  return [
    ...(isToPlay(view, seat) ? [band(theme.activeRow, y, HAND_ROW)] : []),
    band(theme.panelLine, y - HAND_ROW / 2, 2),
    { kind: 'pawn', seat, box: boxFrom({ x: MARGIN, y }, PAWN, PAWN) },
    textFrom({ x, y: y - 15 }, title, fitting(title, bold(28), room), theme.ink),
    textFrom({ x, y: y + 16 }, cities[city], fitting(cities[city], medium(24), room), theme.quiet),
  ];
}

/** A row for each seat and a column for each colour, so that a column shows who could give a card to whom. */
export function handItems(scene: Scene, top: number): Item[] {
  const theme = THEMES[scene.theme];
  const columns = handColumns(scene);
  const { setting, widths } = fit(columns);
  const middleOf = (seat: Seat): number => top + (seat + 0.5) * HAND_ROW;
  return [
    ...seatsOf(scene.view).flatMap((seat) => headingItems(scene, seat, middleOf(seat), theme)),
    ...columns.flatMap((cells, column) => {
      const x = HEADINGS_WIDTH + total(widths.slice(0, column));
      return cells.flatMap((cell, seat) => cellItems(cell, setting, { x, y: middleOf(seat) }, theme));
    }),
  ];
}
