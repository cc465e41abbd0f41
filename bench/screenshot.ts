// Makes the README's screenshot from a real game in the playground: npm run screenshot
import { writeFile } from 'node:fs/promises';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { playOut } from './phone/game.js';
import { SEATS } from './phone/starts.js';
import { atPhoneTable, withEquipment } from './phone/table.js';

const TURN = 8;
const HEIGHT = 1000;
const GAP = 20;

await withEquipment(async (equipment) => {
  // A turn on a phone, and beside it its picture as a tap opens it.
  const files = await atPhoneTable(equipment, 'screenshot', async (table, screen) => {
    await table.start(SEATS, { level: 'normal' });
    await playOut(table, async () => 0, TURN);
    await screen.heightOf(table.board);
    return [await screen.shot(), ...table.board.attachments.map(({ bytes }) => bytes)];
  });
  const images = await Promise.all(files.map((file) => loadImage(file)));
  const widthOf = ({ width, height }: (typeof images)[number]): number => Math.round((width * HEIGHT) / height);
  const canvas = createCanvas(
    images.reduce((sum, image) => sum + widthOf(image) + GAP, -GAP),
    HEIGHT,
  );
  const pen = canvas.getContext('2d');
  pen.imageSmoothingQuality = 'high';
  let left = 0;
  for (const image of images) {
    pen.drawImage(image, left, 0, widthOf(image), HEIGHT);
    left += widthOf(image) + GAP;
  }
  await writeFile('docs/screenshot.png', await canvas.encode('png'));
});
