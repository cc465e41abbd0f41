import type { AutocompleteInteraction } from 'discord.js';
import type { Thinker } from '../../advisor/index.js';
import {
  type AnyCommand,
  type Desk,
  deskFor,
  Forged,
  type Response,
  respondToTap,
  type Suggestion,
} from '../../desk/index.js';
import { type Host, NotSaved, type Work } from '../../host/index.js';
import { denialReply, type Reply, readTap, receipt, Unclear, voiceOf } from '../../messages/index.js';
import { UnreadableSave } from '../../store/index.js';
import { Denied } from '../../table/index.js';
import type { Words } from '../../text/index.js';
import { lackingFor } from '../permissions.js';
import { type Asking, askerOf, commandNameOf, inputOf, isOnPublic, ownWords } from './input.js';

/** Takes an interaction to its command or control, and what that asks for to the host. */
export class Router {
  constructor(
    private readonly host: Host,
    private readonly work: Work,
    private readonly thinker: Thinker,
    private readonly commands: readonly AnyCommand[],
  ) {}

  /** What to say privately, if anything. Never rejects. */
  async answer(interaction: Asking): Promise<Reply | null> {
    let desk: Desk | null = null;
    try {
      desk = await deskFor(this.host, this.thinker, askerOf(interaction));
      return await this.carryOut(interaction, desk, await this.responseTo(interaction, desk));
    } catch (error) {
      if (desk && error instanceof Denied) return denialReply(desk, desk.me, error.denial);
      return { content: this.explain(error, desk?.words ?? ownWords(interaction)) };
    }
  }

  async suggest(interaction: AutocompleteInteraction): Promise<readonly Suggestion[]> {
    const { name, value } = interaction.options.getFocused(true);
    const option = this.commands.find((command) => command.name === commandNameOf(interaction))?.options[name];
    try {
      return (
        option?.suggest?.(await deskFor(this.host, this.thinker, askerOf(interaction)), value, inputOf(interaction)) ??
        []
      );
    } catch (error) {
      // What is half typed, or not the person's to do, simply has no suggestions.
      if (!(error instanceof Denied || error instanceof Unclear)) this.work.log.error({ error }, 'Autocomplete failed');
      return [];
    }
  }

  private explain(error: unknown, { trouble }: Words): string {
    if (error instanceof Unclear) return error.message;
    if (error instanceof Forged) return trouble.unknown;
    this.work.log.error({ error }, 'An interaction failed');
    if (error instanceof UnreadableSave) return trouble[error.problem];
    return error instanceof NotSaved ? trouble.notSaved : trouble.failed;
  }

  private responseTo(interaction: Asking, desk: Desk): Response | Promise<Response> {
    const unknown = { content: desk.words.trouble.unknown };
    if (interaction.isMessageComponent()) {
      const tap = readTap(interaction.customId, interaction.isStringSelectMenu() ? interaction.values : []);
      return tap ? respondToTap(desk, tap) : unknown;
    }
    const command = this.commands.find(({ name }) => name === commandNameOf(interaction));
    if (command && !command.worksInDm && !interaction.guildId) return { content: desk.words.trouble.inDm };
    return command ? command.run(desk, inputOf(interaction)) : unknown;
  }

  private async carryOut(interaction: Asking, desk: Desk, response: Response): Promise<Reply | null> {
    if (!('asks' in response)) return response;
    const { words, member, isManager } = desk;
    const { asks, stamp, guest, after } = response;
    if (!interaction.guildId) return { content: words.trouble.inDm };
    const lacking = lackingFor(asks, interaction.appPermissions, interaction.channel?.isThread() ?? false);
    if (lacking.length > 0)
      return { content: words.trouble.permissions(lacking.map((name) => words.permissions[name])) };

    const submission = { interactionId: interaction.id, member, isManager, asks, stamp, guest };
    const { decision, room, me } = await this.host.submit(askerOf(interaction).channel, submission);
    if (!decision) return null;
    const now: Desk = { ...desk, ...voiceOf(room, interaction.locale), me };
    if (!decision.ok) return denialReply(now, me, decision.denial);
    // A tap in the channel shows its result there, unless that result is a private panel.
    const isShown = isOnPublic(interaction) && asks.kind !== 'draft';
    return (await after?.(now)) ?? (isShown ? null : receipt(now, me, asks, decision.facts));
  }
}
