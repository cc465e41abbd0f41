import { type APIApplication, type APIApplicationCommand, type REST, Routes } from 'discord.js';
import pTimeout from 'p-timeout';
import type { Logger } from 'pino';
import type { Words } from '../../text/index.js';
import type { Reply } from '../../views/index.js';
import { withCommandMentions } from './command-mentions.js';
import { type EmojiIds, withDiseaseMarks } from './disease-marks.js';
import { provideEmojis } from './emojis.js';

/** Messages read well enough without the ids, so nothing waits longer than this for them. */
const PATIENCE = 5000;

/** Turns what views write into markup that needs this application's own ids: command mentions and emojis. */
export class Markup {
  private commands: readonly APIApplicationCommand[] = [];
  private emojis: EmojiIds | null = null;
  private loading: Promise<void> | null = null;

  constructor(
    private readonly rest: REST,
    private readonly log: Logger,
    /** The one server that has the commands, if they are not global. */
    private readonly guildId: string | null,
  ) {}

  /** Asks Discord for the ids afresh. Never rejects. */
  load(): Promise<void> {
    this.loading ??= this.fetch()
      .catch((error) =>
        this.log.warn({ error }, 'The diseases’ emojis are not to be had, so messages name the colours'),
      )
      .finally(() => {
        this.loading = null;
      });
    return pTimeout(this.loading, { milliseconds: PATIENCE, message: false });
  }

  noteCommands(registered: readonly APIApplicationCommand[]): void {
    this.commands = registered;
  }

  /** `guildId` is empty in a DM. */
  apply(reply: Reply, guildId: string, words: Words): Reply {
    const marked = withDiseaseMarks(reply, this.emojis, words);
    return { ...marked, content: withCommandMentions(marked.content, this.commands, guildId) };
  }

  private async fetch(): Promise<void> {
    const { rest, guildId } = this;
    this.emojis = null;
    const { id } = (await rest.get(Routes.currentApplication())) as APIApplication;
    const routes = [Routes.applicationCommands(id), ...(guildId ? [Routes.applicationGuildCommands(id, guildId)] : [])];
    // Registering them is what reports a server that the bot is not in.
    const lists = await Promise.all(routes.map((route) => rest.get(route).catch(() => null)));
    if (!lists.includes(null)) this.commands = lists.flat() as APIApplicationCommand[];
    this.emojis = await provideEmojis(rest, id);
  }
}
