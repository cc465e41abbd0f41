import type { RouteLike } from 'discord.js';
import type { Clock, Work } from '../../host/index.js';
import { MINUTE } from '../../table/index.js';
import type { Rest } from '../rest.js';

/** Only a token can delete a private message, and Discord's last 15 minutes. */
const TOKEN_LIFE = 14.5 * MINUTE;

export interface Panel {
  readonly messageId: string;
  /** Holds the token of the latest interaction that wrote it. */
  readonly route: RouteLike;
}

/** Each person's private message in each channel, so that the next one can take its place. */
export class OpenPanels {
  /** Oldest first. */
  private readonly panels = new Map<string, Panel & { readonly at: number }>();

  constructor(
    private readonly rest: Rest,
    private readonly clock: Clock,
    private readonly work: Work,
  ) {}

  /** Deletes the one before it. One that `isKept` is not deleted in its turn. */
  async replace(owner: string, panel: Panel, isKept: boolean): Promise<void> {
    const now = this.clock.now();
    for (const [key, { at }] of this.panels) {
      if (now - at < TOKEN_LIFE) break;
      this.panels.delete(key);
    }
    const old = this.panels.get(owner);
    this.panels.delete(owner);
    if (!isKept) this.panels.set(owner, { ...panel, at: now });
    if (!old || old.messageId === panel.messageId) return;
    // Most often its reader has dismissed it.
    await this.rest
      .byToken('DELETE', old.route, {})
      .catch((error) => this.work.log.debug({ error }, 'A private message was not deleted'));
  }
}
