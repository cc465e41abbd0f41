import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Painter, Picture } from '../src/render/index.js';
import { LANGUAGES } from '../src/text/index.js';
import { type Played, playOut, type Sight } from './phone/game.js';
import { STARTS } from './phone/starts.js';
import { atPhoneTable, type Equipment, withEquipment } from './phone/table.js';

const GAMES = 1;
const CHAT_HEIGHT = 700;
const AIMS = { share: 0.9, taps: 4 };

/** Every board of four has one size, and drawing each would take most of the time. */
function paintingOnce(painter: Painter): Painter {
  let first: Promise<Picture> | undefined;
  return {
    ...painter,
    paint(scene): Promise<Picture> {
      first ??= painter.paint(scene);
      return first;
    },
  };
}

async function playGame(equipment: Equipment, edition: string, language: string, number: number): Promise<Played> {
  const seed = `${process.env.PHONE_SEED ?? 'phone'}-${edition}-${number}`;
  return atPhoneTable(equipment, `${seed}-${language}`, async (table, screen) => {
    await STARTS[edition]?.(table, language, seed);
    return playOut(table, async (message, name) => {
      const height = await screen.heightOf(message);
      const folder = process.env.PHONE_SHOTS;
      if (folder && (height > CHAT_HEIGHT || name.endsWith('opening')))
        await writeFile(join(folder, `${edition}-${language}-${number}-${name}-${height}.png`), await screen.shot());
      return height;
    });
  });
}

const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;

const shareFitting = (sights: readonly Sight[]): number =>
  sights.filter(({ height }) => height <= CHAT_HEIGHT).length / sights.length;

const KINDS = ['opening', 'later', 'window'] as const;

/** Prints a row of the table, and says whether it meets the aims. */
function report(name: string, games: readonly Played[]): boolean {
  const sights = games.flatMap((game) => game.sights);
  const groups = KINDS.map((kind) => sights.filter((sight) => sight.kind === kind));
  const heights = sights.flatMap(({ kind, height }) => (kind === 'window' ? [] : height));
  const [taps, choices] = [games.flatMap((game) => game.taps), games.flatMap((game) => game.choices)];
  const cells = [
    ...groups.map((some) => (some.length > 0 ? `${Math.floor(100 * shareFitting(some))}% of ${some.length}` : '-')),
    [0.5, 0.9, 1].map((share) => quantile(heights, share)).join(', '),
    quantile(
      sights.flatMap(({ kind, characters }) => (kind === 'opening' ? characters : [])),
      0.5,
    ),
    `${quantile(taps, 0.5)} (${Math.floor((100 * taps.filter((count) => count <= AIMS.taps).length) / taps.length)}%)`,
    quantile(choices, 0.5),
  ];
  console.log(`| ${[name, ...cells].join(' | ')} |`);
  return (
    groups.every((some) => some.length === 0 || shareFitting(some) >= AIMS.share) && quantile(taps, 0.5) <= AIMS.taps
  );
}

/** Whole games of four, played by their controls, with every message that asks for something measured in Chromium. */
export async function benchPhone(count = GAMES): Promise<void> {
  const columns = [
    'Game',
    'Turn opens',
    'Later in it',
    'Windows',
    'Board, px: median, 90%, most',
    'Characters',
    'Taps (at most 4)',
    'Choices',
  ];
  console.log(`| ${columns.join(' | ')} |\n|${'---|'.repeat(columns.length)}`);
  const all: Played[] = [];
  await withEquipment(async ({ browser, painter }) => {
    const equipment = { browser, painter: process.env.PHONE_SHOTS ? painter : paintingOnce(painter) };
    for (const edition of Object.keys(STARTS))
      for (const language of Object.keys(LANGUAGES)) {
        const games: Played[] = [];
        while (games.length < count) games.push(await playGame(equipment, edition, language, games.length + 1));
        report(`${edition}, ${language}`, games);
        all.push(...games);
      }
  });
  if (!report('all', all)) process.exitCode = 1;
}
