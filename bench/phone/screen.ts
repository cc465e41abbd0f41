import type { Server } from 'node:http';
import type { Browser, Page } from 'playwright-core';
import type { Message } from '../../src/playground/index.js';
import { listen, shut } from '../../src/playground/loopback.js';
import type { Scene } from '../../src/playground/page/scene.js';
import { pageServer } from '../../src/playground/page/server.js';
import { viewOf } from '../../src/playground/page/view.js';
import { PHONE } from '../../test/browser/chat-page.js';
import type { TestTable } from '../../test/support/table.js';

/** The playground's page on a phone, showing one message at a time. */
export class Screen {
  private constructor(
    private readonly scene: Scene,
    private readonly server: Server,
    private readonly page: Page,
  ) {}

  static async open(browser: Browser, scene: Scene, { clock }: TestTable): Promise<Screen> {
    const server = pageServer(scene, clock);
    const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 2 });
    // The page's own stream would redraw the whole chat at every change.
    await page.route('**/view?*', () => {});
    await page.goto(await listen(server, 0));
    return new Screen(scene, server, page);
  }

  /** In CSS pixels, from the sender's line to the last control. */
  async heightOf(message: Message): Promise<number> {
    const view = viewOf(this.scene, null, message.channelId);
    const alone = { ...view, commands: [], pings: [], messages: view.messages.filter(({ id }) => id === message.id) };
    return this.page.evaluate(`(async () => {
      await (await import('/log.js')).showMessages(${JSON.stringify(alone)});
      if ([...document.images].some((image) => image.naturalWidth === 0)) throw new Error('A picture did not load.');
      return document.querySelector('article').offsetHeight;
    })()`);
  }

  /** Of the message that was measured last. */
  shot(): Promise<Buffer> {
    return this.page.getByRole('article').screenshot();
  }

  async close(): Promise<void> {
    await this.page.close();
    await shut(this.server);
  }
}
