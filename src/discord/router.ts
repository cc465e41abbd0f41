import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  type MessageComponentInteraction,
  MessageFlags,
  PermissionFlagsBits,
  Routes,
} from 'discord.js';
import type { Thinker } from '../advisor/index.js';
import { type Channel, type Host, NotSaved, type Work } from '../host/index.js';
import { clip, denialReply, MAX_OPTIONS, type Reply, readTap, receipt, Unclear, voiceOf } from '../messages/index.js';
import type { Painter } from '../render/index.js';
import { UnreadableSave } from '../store/index.js';
import { Denied } from '../table/index.js';
import { LANGUAGES, languageOf, type Words } from '../text/index.js';
import type { AnyCommand } from './command.js';
import { Forged, respondToTap } from './controls.js';
import type { Delivery } from './delivery.js';
import { type Desk, GUEST, type Response } from './desk.js';
import { Code, hasCode } from './errors.js';
import { commandNameOf, inputOf, memberOf } from './input.js';
import type { Messenger } from './messenger.js';
import { payloadOf } from './payload.js';
import { lackingFor } from './permissions.js';

type Asking = ChatInputCommandInteraction | MessageComponentInteraction;

interface Parts {
  readonly host: Host;
  readonly work: Work;
  readonly delivery: Delivery;
  readonly messenger: Messenger;
  readonly painter: Painter;
  readonly thinker: Thinker;
  readonly commands: readonly AnyCommand[];
}

const channelOf = ({ channelId, guildId, guildLocale }: Interaction | Asking): Channel => ({
  channelId: channelId ?? '',
  guildId: guildId ?? '',
  language: languageOf(guildLocale) ?? 'en',
});

/** A tap on a message in the channel, as opposed to one that only the tapper sees. */
const isOnPublic = (interaction: Asking): interaction is MessageComponentInteraction =>
  interaction.isMessageComponent() && !interaction.message.flags.has(MessageFlags.Ephemeral);

/** The one way in for commands, taps and autocomplete. */
export class Router {
  constructor(private readonly parts: Parts) {}

  async handle(interaction: Interaction): Promise<void> {
    if (interaction.isAutocomplete()) return this.suggest(interaction);
    if (!interaction.isChatInputCommand() && !interaction.isMessageComponent()) return;
    if (!(await this.acknowledge(interaction))) return;
    const giveBack = isOnPublic(interaction)
      ? this.parts.messenger.lend(interaction.message.id, interaction.token)
      : null;
    try {
      const reply = await this.answer(interaction);
      if (reply) await this.say(interaction, reply);
      await this.parts.delivery.settled(interaction.channelId);
    } finally {
      giveBack?.();
    }
  }

  /** False if it came too late. The person then sees it fail and tries again, so it must not count. */
  private async acknowledge(interaction: Asking): Promise<boolean> {
    try {
      await (interaction.isMessageComponent()
        ? interaction.deferUpdate()
        : interaction.deferReply({ flags: MessageFlags.Ephemeral }));
    } catch (error) {
      // A first try may have got through without an answer. The table knows whether it has seen this one before.
      if (hasCode(error, Code.InteractionHasAlreadyBeenAcknowledged)) return true;
      this.parts.work.log.warn({ error }, 'An interaction could not be acknowledged');
      return false;
    }
    return true;
  }

  private async deskFor(interaction: Interaction | Asking): Promise<Desk> {
    const { host, thinker } = this.parts;
    const room = await host.look(channelOf(interaction));
    const { key, person } = (await host.store.people.find(interaction.user.id)) ?? GUEST;
    return {
      ...voiceOf(room, interaction.locale),
      host,
      thinker,
      member: memberOf(interaction.user, interaction.member),
      me: key,
      preferences: person,
      hasPlayed: person.activeAt !== null,
      isManager: interaction.memberPermissions?.has(PermissionFlagsBits.ManageChannels) ?? false,
    };
  }

  private async answer(interaction: Asking): Promise<Reply | null> {
    let desk: Desk | null = null;
    try {
      desk = await this.deskFor(interaction);
      return await this.carryOut(interaction, desk, await this.responseTo(interaction, desk));
    } catch (error) {
      if (desk && error instanceof Denied) return denialReply(desk, desk.me, error.denial);
      return { content: this.explain(error, desk?.words ?? LANGUAGES[languageOf(interaction.locale) ?? 'en']) };
    }
  }

  private explain(error: unknown, { trouble }: Words): string {
    if (error instanceof Unclear) return error.message;
    if (error instanceof Forged) return trouble.unknown;
    this.parts.work.log.error({ error }, 'An interaction failed');
    if (error instanceof UnreadableSave) return trouble[error.problem];
    return error instanceof NotSaved ? trouble.notSaved : trouble.failed;
  }

  private responseTo(interaction: Asking, desk: Desk): Response | Promise<Response> {
    const unknown = { content: desk.words.trouble.unknown };
    if (interaction.isMessageComponent()) {
      const tap = readTap(interaction.customId, interaction.isStringSelectMenu() ? interaction.values : []);
      return tap ? respondToTap(desk, tap) : unknown;
    }
    const command = this.parts.commands.find(({ name }) => name === commandNameOf(interaction));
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
    const { decision, room, me } = await this.parts.host.submit(channelOf(interaction), submission);
    if (!decision) return null;
    const now: Desk = { ...desk, ...voiceOf(room, interaction.locale), me };
    if (!decision.ok) return denialReply(now, me, decision.denial);
    // A tap in the channel shows its result there, unless that result is a private panel.
    const isShown = isOnPublic(interaction) && asks.kind !== 'draft';
    return (await after?.(now)) ?? (isShown ? null : receipt(now, me, asks, decision.facts));
  }

  /** Always privately: by filling in the deferred reply, by redrawing a private message, or as a follow-up. */
  private async say(interaction: Asking, reply: Reply): Promise<void> {
    const { painter, work } = this.parts;
    const { client, applicationId, token } = interaction;
    const picture =
      reply.scene &&
      (await painter.paint(reply.scene).catch((error) => work.log.error({ error }, 'A picture could not be drawn')));
    const { body, files } = payloadOf(reply, picture ? [picture] : []);
    if (isOnPublic(interaction))
      await client.rest.post(Routes.webhook(applicationId, token), {
        body: { ...body, flags: MessageFlags.Ephemeral },
        files,
        auth: false,
      });
    else await client.rest.patch(Routes.webhookMessage(applicationId, token), { body, files, auth: false });
  }

  private async suggest(interaction: AutocompleteInteraction): Promise<void> {
    const { name, value } = interaction.options.getFocused(true);
    const option = this.parts.commands.find((command) => command.name === commandNameOf(interaction))?.options[name];
    const suggestions = await this.deskFor(interaction)
      .then((desk) => option?.suggest?.(desk, value, inputOf(interaction)) ?? [])
      .catch((error) => {
        // What is half typed, or not the person's to do, simply has no suggestions.
        if (!(error instanceof Denied || error instanceof Unclear))
          this.parts.work.log.error({ error }, 'Autocomplete failed');
        return [];
      });
    await interaction.respond(
      suggestions.slice(0, MAX_OPTIONS).map((each) => ({ name: clip(each.name, 100), value: each.value })),
    );
  }
}
