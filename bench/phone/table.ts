import type { Browser } from 'playwright-core';
import type { Channel, User } from '../../src/playground/index.js';
import { Scene } from '../../src/playground/page/scene.js';
import { createPainter, type Painter, warmUp } from '../../src/render/index.js';
import { launchChromium } from '../../test/browser/chat-page.js';
import { sketcher, TestTable } from '../../test/support/table.js';
import { Screen } from './screen.js';
import { SEATS } from './starts.js';

export interface Equipment {
  readonly browser: Browser;
  readonly painter: Painter;
}

/** Both are slow to start, so all games share them. */
export async function withEquipment(use: (equipment: Equipment) => Promise<void>): Promise<void> {
  const painter = createPainter();
  await warmUp(painter);
  const browser = await launchChromium();
  try {
    await use({ browser, painter });
  } finally {
    await Promise.all([browser.close(), painter.close()]);
  }
}

/** Runs the whole bot with real pictures, four of the playground's users, and a phone to look at it on. */
export async function atPhoneTable<T>(
  { browser, painter }: Equipment,
  seed: string,
  use: (table: TestTable, screen: Screen) => Promise<T>,
): Promise<T> {
  // The replay comes after the last turn, and takes longer than the rest.
  const table = await TestTable.open({ seed, painter: { ...painter, animate: sketcher.animate } });
  const scene = new Scene(table.discord);
  table.users = scene.users.slice(0, SEATS);
  table.channel = scene.channelsOf(table.users[0] as User)[0] as Channel;
  const screen = await Screen.open(browser, scene, table);
  try {
    const result = await use(table, screen);
    const [fault] = [...table.errors, ...table.discord.refusals];
    if (fault) throw new Error(`The bot failed along the way: ${JSON.stringify(fault)}`);
    return result;
  } finally {
    await screen.close();
    await table.close();
  }
}
