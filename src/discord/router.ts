import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  type MessageComponentInteraction,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord.js';
import type { Thinker } from '../advisor/index.js';
import { type Channel, type Host, NotSaved, type Work } from '../host/index.js';
import {
  clip,
  denialReply,
  MAX_OPTIONS,
  type Reply,
  readTap,
  receipt,
  Unclear,
  voiceOf,
  when,
} from '../messages/index.js';
import type { Painter } from '../render/index.js';
import { UnreadableSave } from '../store/index.js';
import { Denied } from '../table/index.js';
import { LANGUAGES, languageOf, type Words } from '../text/index.js';
import type { AnyCommand, Suggestion } from './command.js';
import { Forged, respondToTap } from './controls.js';
import type { Delivery } from './delivery.js';
import { type Desk, GUEST, type Response } from './desk.js';
import { Code, hasCode } from './errors.js';
import { commandNameOf, inputOf, memberOf } from './input.js';
import type { Messenger } from './messenger.js';
import { lackingFor } from './permissions.js';
import { Throttle } from './throttle.js';
import { Turnstile } from './turnstile.js';
import { Whisperer } from './whisperer.js';

type Asking = ChatInputCommandInteraction | MessageComponentInteraction;

interface Parts {
  readonly host: Host;
  readonly work: Work;
  readonly delivery: Delivery;
  readonly messenger: Messenger;
  readonly painter: Painter;
  readonly thinker: Thinker;
  readonly commands: readonly AnyCommand[];
  /** Interactions a minute for one user; 0 or absent for no limit. */
  readonly userRateLimit?: number | undefined;
}

/** Minutes' worth, even for a very busy bot. */
const SEEN_KEPT = 10_000;

/** For when the table, and so its language, is not at hand. */
const ownWords = ({ locale, guildLocale }: Asking): Words =>
  LANGUAGES[languageOf(locale) ?? languageOf(guildLocale) ?? 'en'];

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
  private readonly seen = new Set<string>();
  private readonly turnstile = new Turnstile();
  private readonly throttle: Throttle;
  private readonly whisperer: Whisperer;

  constructor(private readonly parts: Parts) {
    this.throttle = new Throttle(parts.userRateLimit ?? 0);
    this.whisperer = new Whisperer(parts.messenger.line, parts.painter, parts.work);
  }

  async handle(interaction: Interaction): Promise<void> {
    const { host, messenger, delivery } = this.parts;
    if (this.isRepeat(interaction)) return;
    if (interaction.isAutocomplete()) return this.suggest(interaction);
    if (!interaction.isChatInputCommand() && !interaction.isMessageComponent()) return;
    const freeAt = this.throttle.admit(interaction.user.id, host.clock.now());
    if (freeAt !== null) return this.turnAway(interaction, freeAt);
    if (!(await this.acknowledge(interaction))) return;
    await this.turnstile.pass();

    const isPublic = isOnPublic(interaction);
    const giveBack = isPublic ? messenger.lend(interaction.message.id, interaction.token) : null;
    try {
      const reply = await this.answer(interaction);
      await Promise.all([
        reply && this.whisperer.say(interaction, reply, isPublic),
        delivery.catchUp(interaction.channelId),
      ]);
    } finally {
      giveBack?.();
    }
  }

  /** Discord may send an event twice. The table would count a move once, but a look-up or a refusal would be answered twice. */
  private isRepeat({ id }: Interaction): boolean {
    if (this.seen.has(id)) return true;
    this.seen.add(id);
    const [oldest = id] = this.seen;
    if (this.seen.size > SEEN_KEPT) this.seen.delete(oldest);
    return false;
  }

  /** One request and no reading, so that a flood costs the others next to nothing. */
  private async turnAway(interaction: Asking, freeAt: number): Promise<void> {
    const content = ownWords(interaction).trouble.tooFast(when(freeAt));
    await interaction.reply({ content, flags: MessageFlags.Ephemeral }).catch((error) => this.noteUnanswered(error));
  }

  private noteUnanswered(error: unknown): void {
    if (!hasCode(error, Code.InteractionHasAlreadyBeenAcknowledged))
      this.parts.work.log.warn({ error }, 'An interaction could not be acknowledged');
  }

  /** False if it came too late. The person then sees it fail and tries again, so it must not count. */
  private async acknowledge(interaction: Asking): Promise<boolean> {
    try {
      await (interaction.isMessageComponent()
        ? interaction.deferUpdate()
        : interaction.deferReply({ flags: MessageFlags.Ephemeral }));
    } catch (error) {
      this.noteUnanswered(error);
      // discord.js tries again by itself when an answer is lost, so its first try may have got through.
      return hasCode(error, Code.InteractionHasAlreadyBeenAcknowledged);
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
      return { content: this.explain(error, desk?.words ?? ownWords(interaction)) };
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

  private async suggest(interaction: AutocompleteInteraction): Promise<void> {
    // Counted apart, so that typing never uses up someone's moves.
    const isAdmitted = this.throttle.admit(`${interaction.user.id} typing`, this.parts.host.clock.now()) === null;
    const suggestions = isAdmitted ? await this.suggestionsFor(interaction) : [];
    await interaction
      .respond(suggestions.slice(0, MAX_OPTIONS).map((each) => ({ name: clip(each.name, 100), value: each.value })))
      .catch((error) => this.noteUnanswered(error));
  }

  private async suggestionsFor(interaction: AutocompleteInteraction): Promise<readonly Suggestion[]> {
    const { name, value } = interaction.options.getFocused(true);
    const option = this.parts.commands.find((command) => command.name === commandNameOf(interaction))?.options[name];
    try {
      return option?.suggest?.(await this.deskFor(interaction), value, inputOf(interaction)) ?? [];
    } catch (error) {
      // What is half typed, or not the person's to do, simply has no suggestions.
      if (!(error instanceof Denied || error instanceof Unclear))
        this.parts.work.log.error({ error }, 'Autocomplete failed');
      return [];
    }
  }
}
