import { LANGUAGES } from '../../text/index.js';
import type { Point } from '../geometry.js';
import { bold, createPen, fill, medium, type Pen, stroke, traceCircle, traceLine, widthOf, write } from '../pen.js';
import { type Raster, rasterOf } from '../raster.js';
import { drawBurst, drawShape } from '../shapes.js';
import { COMMON, THEMES } from '../theme.js';
import type { Graph } from './graph.js';

// Each turn starts at its chance. What its choices gave away is a drop straight down, and the slope from there is luck.

const SIZE = { width: 1000, height: 720 };
const PLOT = { left: 112, right: 964, top: 92, bottom: 500 };
const ROWS = { title: 42, epidemics: 532, cures: 572, turns: 616, key: 680 };
/** Still readable on a phone, where the picture is a third as wide. */
const FONT = medium(32);
const MARK = 36;
const LINE = 7;
const DROP = 13;
const MOST_LABELS = 8;

const heightOf = (chance: number): number => PLOT.bottom - chance * (PLOT.bottom - PLOT.top);

/** Of the start of the turn at this place in the list. */
const leftOf = ({ chances }: Graph, index: number): number =>
  PLOT.left + 16 + (index * (PLOT.right - PLOT.left - 32)) / chances.length;

function drawAxes(pen: Pen, graph: Graph): void {
  const { review, picture } = LANGUAGES[graph.language];
  const { ink, quiet, panelLine } = pen.theme;
  write(pen, review.graph.title, { x: 20, y: ROWS.title }, { font: bold(40), colour: ink, align: 'left' });
  for (const percent of [0, 25, 50, 75, 100]) {
    const y = heightOf(percent / 100);
    traceLine(pen, [
      { x: PLOT.left, y },
      { x: PLOT.right, y },
    ]);
    stroke(pen, panelLine, 3);
    write(pen, picture.percent(String(percent)), { x: 58, y }, { font: FONT, colour: quiet });
  }
  write(pen, review.graph.turn, { x: 58, y: ROWS.turns }, { font: FONT, colour: quiet });
  const every = [1, 2, 5].find((step) => graph.chances.length / step <= MOST_LABELS) ?? 10;
  for (const [index, { turn }] of graph.chances.entries()) {
    if (index > 0 && turn % every !== 0) continue;
    write(pen, String(turn), { x: leftOf(graph, index), y: ROWS.turns }, { font: FONT, colour: quiet });
  }
}

/** Cures come with a turn's actions, and epidemics with the cards that follow them. */
function drawMarks(pen: Pen, graph: Graph): void {
  const spread = (x: number, place: number, count: number): number => x + ((place - (count - 1) / 2) * MARK) / 2;
  for (const [index, { epidemics, cures }] of graph.chances.entries()) {
    const x = leftOf(graph, index + 0.5);
    for (let place = 0; place < epidemics; place += 1) {
      pen.setLineDash([2, 10]);
      traceLine(pen, [
        { x, y: PLOT.top },
        { x, y: ROWS.epidemics },
      ]);
      stroke(pen, pen.theme.link, 3);
      pen.setLineDash([]);
      drawBurst(pen, { x: spread(x, place, epidemics), y: ROWS.epidemics }, MARK);
    }
    for (const [place, colour] of cures.entries())
      drawShape(pen, colour, { x: spread(leftOf(graph, index), place, cures.length), y: ROWS.cures }, MARK);
  }
}

function drawChances(pen: Pen, graph: Graph): void {
  const { chances, status, turningPoints } = graph;
  const { team, ink, panel } = pen.theme;
  const turns = chances.map(({ turn, chance, cost }, index) => {
    const x = leftOf(graph, index);
    return { turn, cost, start: { x, y: heightOf(chance) }, chosen: { x, y: heightOf(Math.max(0, chance - cost)) } };
  });
  const ending =
    status === 'playing' ? [] : [{ x: leftOf(graph, chances.length), y: heightOf(Number(status === 'won')) }];
  const points = [...turns.flatMap(({ start, chosen }) => [start, chosen]), ...ending];
  traceLine(pen, points);
  stroke(pen, team, LINE);
  for (const { start } of turns) {
    traceCircle(pen, start, LINE);
    fill(pen, team);
  }
  for (const { start, chosen } of turns.filter(({ cost }) => cost > 0)) drawDrop(pen, start, chosen);
  let previous: Point | undefined;
  for (const { turn, start } of turns.filter(({ turn }) => turningPoints.includes(turn))) {
    const isCrowded = previous && start.x - previous.x < 1.2 * MARK && Math.abs(start.y - MARK - previous.y) < MARK;
    previous = { x: start.x, y: isCrowded && previous ? previous.y - MARK : start.y - MARK };
    write(pen, String(turn), previous, { font: bold(MARK), colour: ink, halo: panel });
  }
}

function drawDrop(pen: Pen, from: Point, to: Point): void {
  traceLine(pen, [from, to]);
  stroke(pen, COMMON.alarm, DROP);
}

function drawKey(pen: Pen, { language, chances }: Graph): void {
  const words = LANGUAGES[language].review.graph;
  const y = ROWS.key;
  const drawSlope = (x: number): void => {
    traceLine(pen, [
      { x: x - 15, y: y + 8 },
      { x: x + 15, y: y - 8 },
    ]);
    stroke(pen, pen.theme.team, LINE);
  };
  const entries: readonly [string, (x: number) => void][] = [
    [words.luck, drawSlope],
    [words.choice, (x) => drawDrop(pen, { x, y: y - 11 }, { x, y: y + 11 })],
    [words.epidemic, (x) => drawBurst(pen, { x, y }, MARK)],
    [words.cure, (x) => drawShape(pen, chances.flatMap(({ cures }) => cures)[0] ?? 'blue', { x, y }, MARK)],
  ];
  let x = 48;
  for (const [label, drawSign] of entries) {
    drawSign(x);
    write(pen, label, { x: x + 28, y }, { font: FONT, colour: pen.theme.ink, align: 'left' });
    x += widthOf(label, FONT) + 88;
  }
}

export function drawGraph(graph: Graph): Raster {
  const pen = createPen(SIZE, THEMES[graph.theme]);
  pen.fillStyle = pen.theme.panel;
  pen.fillRect(0, 0, SIZE.width, SIZE.height);
  drawAxes(pen, graph);
  drawMarks(pen, graph);
  drawChances(pen, graph);
  drawKey(pen, graph);
  return rasterOf(pen);
}
