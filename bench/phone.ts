import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import type { Channel, User } from '../src/playground/index.js';
import { Scene } from '../src/playground/page/scene.js';
import { createPainter } from '../src/render/index.js';
import { LANGUAGES } from '../src/text/index.js';
import { launchChromium } from '../test/browser/chat-page.js';
import { sketcher, TestTable } from '../test/support/table.js';
import { type Played, playOut, type Sight } from './phone/game.js';
import { Screen } from './phone/screen.js';
import { SEATS, STARTS } from './phone/starts.js';

const GAMES = 3;
const CHAT_HEIGHT = 700;
const AIMS = { share: 0.9, taps: 4 };

async function playGame(browser: Browser, edition: string, language: string, number: number): Promise<Played> {
  const seed = `${process.env.PHONE_SEED ?? 'phone'}-${edition}-${number}`;
  const painter = createPainter();
  // The replay comes after the last turn, and takes longer than the rest.
  const table = await TestTable.open({
    seed: `${seed}-${language}`,
    painter: { ...painter, animate: sketcher.animate },
  });
  const scene = new Scene(table.discord);
  table.users = scene.users.slice(0, SEATS);
  table.channel = scene.channelsOf(table.users[0] as User)[0] as Channel;
  const screen = await Screen.open(browser, scene, table);
  try {
    await STARTS[edition]?.(table, language, seed);
    const played = await playOut(table, async (message, name) => {
      const height = await screen.heightOf(message);
      const folder = process.env.PHONE_SHOTS;
      if (folder && (height > CHAT_HEIGHT || name.endsWith('opening')))
        await screen.save(join(folder, `${edition}-${language}-${number}-${name}-${height}.png`));
      return height;
    });
    const [fault] = [...table.errors, ...table.discord.refusals];
    if (fault) throw new Error(`The bot failed along the way: ${JSON.stringify(fault)}`);
    return played;
  } finally {
    await screen.close();
    await table.close();
    await painter.close();
  }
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
  const browser = await launchChromium();
  const all: Played[] = [];
  try {
    for (const edition of Object.keys(STARTS))
      for (const language of Object.keys(LANGUAGES)) {
        const games: Played[] = [];
        while (games.length < count) games.push(await playGame(browser, edition, language, games.length + 1));
        report(`${edition}, ${language}`, games);
        all.push(...games);
      }
  } finally {
    await browser.close();
  }
  if (!report('all', all)) process.exitCode = 1;
}
