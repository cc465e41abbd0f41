import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { type BrowserContextOptions, chromium } from 'playwright-core';
import { openPlayground } from '../../src/cli/playground.js';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error('No Chromium on PATH. Install it, or name it in CHROMIUM.');
  return found;
}

export const launchChromium = () =>
  chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
  });

/** A fresh playground in Chromium, whose games are dealt from one seed. */
export async function openChatPage(seed: string, device: BrowserContextOptions = PHONE) {
  const folder = mkdtempSync(join(tmpdir(), 'pandemic-page-'));
  let games = 0;
  const playground = await openPlayground(folder, 0, { fresh: () => ({ id: `game${++games}`, seed }) });
  const browser = await launchChromium();
  const page = await (await browser.newContext(device)).newPage();
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(String(error)));
  page.on('request', (request) => request.url().startsWith('http://127.0.0.1:') || problems.push(request.url()));
  await page.goto(playground.url);

  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).last();
  return {
    page,
    playground,
    /** Script errors, and anything loaded from elsewhere. */
    problems,
    button,
    async become(user: string) {
      await page
        .getByRole('button', { name: new RegExp(`^${user}`) })
        .first()
        .click();
      await page.getByPlaceholder(`Write as ${user}`).waitFor();
    },
    async type(text: string) {
      const line = page.getByRole('combobox', { name: 'Message' });
      await line.fill(text);
      await line.press('Enter');
    },
    async pick(menu: string | RegExp, option: string | RegExp) {
      await button(menu).click();
      await page.getByRole('option', { name: option }).first().click();
    },
    see: (text: string | RegExp) => page.getByRole('log', { name: 'Messages' }).getByText(text).last().waitFor(),
    async close() {
      await browser.close();
      await playground.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
