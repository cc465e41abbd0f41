import { LANGUAGES } from '../../text/index.js';
import { bold, createPen, fitting, medium, type Pen, write } from '../pen.js';
import type { Scene, YearSummary } from '../scene.js';
import { COMMON, THEMES } from '../theme.js';
import { CORE_HEIGHT, drawCore } from './core.js';
import { drawYearMap, mapHeight } from './map.js';
import { DISEASES_HEIGHT, drawDiseases, drawTeam, teamHeight } from './names.js';

const WIDTH = 1200;
const HEAD = 180;
const SCORE_WIDTH = 240;
const MARGIN = 40;

function drawHead(pen: Pen, { title = '', language }: Scene, { ending, score }: YearSummary): void {
  const room = WIDTH - SCORE_WIDTH - 2 * MARGIN;
  const middle = WIDTH - SCORE_WIDTH / 2;
  pen.fillStyle = pen.theme.strip;
  pen.fillRect(0, 0, WIDTH, HEAD);
  pen.fillStyle = COMMON.stripLine;
  pen.fillRect(WIDTH - SCORE_WIDTH, 28, 2, HEAD - 56);
  const caption = { font: fitting(title, medium(40), room), colour: COMMON.stripText };
  write(pen, title, { x: MARGIN, y: 46 }, { ...caption, align: 'left' });
  write(
    pen,
    ending,
    { x: MARGIN, y: 116 },
    { font: fitting(ending, bold(92), room), colour: COMMON.paper, align: 'left' },
  );
  write(pen, LANGUAGES[language].year.picture.points, { x: middle, y: 46 }, caption);
  write(pen, String(score), { x: middle, y: 116 }, { font: bold(92), colour: COMMON.teamBright });
}

/** A campaign's closing picture: its ending, its map, its months, and the team's own names. */
export function drawYear(scene: Scene, year: YearSummary, resolution: number): Pen {
  const core = HEAD + mapHeight(WIDTH);
  const team = core + CORE_HEIGHT;
  const diseases = team + teamHeight(year);
  const pen = createPen({ width: WIDTH, height: diseases + DISEASES_HEIGHT }, THEMES[scene.theme], resolution);
  drawYearMap(pen, scene, HEAD, WIDTH);
  pen.fillStyle = pen.theme.panel;
  pen.fillRect(0, core, WIDTH, diseases - core);
  drawHead(pen, scene, year);
  drawCore(pen, scene, year, core, WIDTH);
  drawTeam(pen, scene, year, team, WIDTH);
  drawDiseases(pen, scene, year, diseases, WIDTH);
  return pen;
}
