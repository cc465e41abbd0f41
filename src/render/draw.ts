import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { CITY_IDS, colourOf, coloursIn, cubesIn } from '../engine/index.js';
import { LANGUAGES } from '../text/index.js';
import { bold, fill, medium, traceCircle, write } from './pen.js';
import { PLACES, WORLD } from './places.js';
import type { Scene } from './scene.js';
import { DISEASES, THEME } from './theme.js';

export function drawScene({ view, language }: Scene, resolution = 1): Canvas {
  const canvas = createCanvas(WORLD.width * resolution, WORLD.height * resolution);
  const pen = canvas.getContext('2d');
  pen.scale(resolution, resolution);
  pen.fillStyle = THEME.sea;
  pen.fillRect(0, 0, WORLD.width, WORLD.height);
  for (const city of CITY_IDS) {
    const place = PLACES[city];
    const [colour] = coloursIn(view, city);
    const paint = DISEASES[colour ?? colourOf(city)];
    traceCircle(pen, place, colour ? 28 : 9);
    fill(pen, paint.fill);
    if (colour) write(pen, `${cubesIn(view, city, colour)}`, place, { font: bold(44), colour: paint.text });
    write(
      pen,
      LANGUAGES[language].cities[city],
      { ...place, y: place.y + 44 },
      { font: medium(26), colour: THEME.ink },
    );
  }
  return canvas;
}
