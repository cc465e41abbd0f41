import type { Veteran } from '../../campaign/index.js';
import { BASE_COLOURS } from '../../engine/index.js';
import { capital, LANGUAGES, type Words } from '../../text/index.js';
import type { Point } from '../geometry.js';
import { bold, fill, fitting, medium, type Pen, stroke, traceCircle, write } from '../pen.js';
import type { Scene, YearSummary } from '../scene.js';
import { drawShape } from '../shapes.js';
import { drawSign } from '../signs.js';
import { COMMON } from '../theme.js';

const MARGIN = 40;
const COLUMNS = 2;
const ROW = 104;
const ICON = 80;
export const DISEASES_HEIGHT = 170;

/** The letters that the font has. */
const IN_FONT =
  /^[ -~\u00a1-\u0113\u0116-\u012b\u012d-\u0131\u0139-\u013e\u0141-\u0148\u014f-\u017e\u01a0\u01a1\u01af\u01b0\u0218-\u021b\u1ea0-\u1ef9–—‘’“”„…]+$/;

/** A name less its emoji. Null if it is in another script: boxes would be worse, and the message has it as typed. */
export function drawable(name: string | null | undefined): string | null {
  const letters = name
    ?.replace(/[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]|\u200d|\ufe0f/gu, '')
    .trim();
  return letters && IN_FONT.test(letters) ? letters : null;
}

export const teamHeight = ({ characters }: YearSummary): number => Math.ceil(characters.length / COLUMNS) * ROW + 24;

function cell(index: number, top: number, width: number, row: number): Point & { readonly room: number } {
  const column = (width - 2 * MARGIN) / COLUMNS;
  const x = MARGIN + (index % COLUMNS) * column;
  return { x, y: top + (Math.floor(index / COLUMNS) + 0.5) * row, room: column - ICON - 36 };
}

export const fateOf = (words: Words, { games, isLost, lostIn }: Veteran): string =>
  isLost ? words.year.picture.lostIn(lostIn && words.cities[lostIn]) : words.year.picture.games(games);

export function drawTeam(pen: Pen, { language }: Scene, { characters }: YearSummary, top: number, width: number): void {
  const words = LANGUAGES[language];
  const { ink, quiet, panel, panic } = pen.theme;
  characters.forEach((veteran, index) => {
    const { role, isLost } = veteran;
    const { x, y, room } = cell(index, top, width, ROW);
    const badge = { x: x + ICON / 2, y };
    traceCircle(pen, badge, ICON / 2);
    fill(pen, isLost ? panel : COMMON.team);
    stroke(pen, isLost ? quiet : ink, 3);
    drawSign(pen, role, badge, ICON * 0.56, isLost ? quiet : COMMON.paper);
    const name = drawable(veteran.name);
    const title = name ?? words.roles[role];
    const note = [name && words.roles[role], fateOf(words, veteran)].filter(Boolean).join(' · ');
    const left = x + ICON + 18;
    write(pen, title, { x: left, y: y - 20 }, { font: fitting(title, bold(46), room), colour: ink, align: 'left' });
    const font = fitting(note, medium(34), room);
    write(pen, note, { x: left, y: y + 24 }, { font, colour: isLost ? panic : quiet, align: 'left' });
  });
}

/** On the strip's ground, like the diseases of a board. */
export function drawDiseases(pen: Pen, { language }: Scene, year: YearSummary, top: number, width: number): void {
  pen.fillStyle = pen.theme.strip;
  pen.fillRect(0, top, width, DISEASES_HEIGHT);
  BASE_COLOURS.forEach((colour, index) => {
    const { x, y, room } = cell(index, top + 15, width, 70);
    const name = drawable(year.diseaseNames[colour]);
    const text = name ?? capital(LANGUAGES[language].colours[colour]);
    drawShape(pen, colour, { x: x + ICON / 2, y }, 54, COMMON.paper);
    const font = fitting(text, name ? bold(44) : medium(40), room);
    write(pen, text, { x: x + ICON + 18, y }, { font, colour: name ? COMMON.paper : COMMON.stripText, align: 'left' });
  });
}
