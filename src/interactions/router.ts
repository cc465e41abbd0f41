import type { Thinker } from '../advisor/index.js';
import type { Channel, Reviews } from '../host/index.js';
import {
  forgetUser,
  type Host,
  NotSaved,
  prefer,
  setUp,
  takeRolePing,
  UnreadableSave,
  type Work,
} from '../host/index.js';
import type { Member, PersonRequest } from '../table/index.js';
import { Denied, MAX_ROLE_PINGS_AN_HOUR, STRANGER } from '../table/index.js';
import type { Words } from '../text/index.js';
import { LANGUAGES, languageOf } from '../text/index.js';
import type { ActionName, Modal, Reply } from '../views/index.js';
import {
  denialReply,
  nextTurnOffer,
  preferencesPanel,
  readTap,
  receipt,
  viewContextOf,
  when,
  withMatch,
  withThreadOffer,
} from '../views/index.js';
import type { AnyCommand, Input, Suggestion } from './command.js';
import type { InteractionContext } from './context.js';
import { type Fields, Forged, forged } from './handlers/arguments.js';
import { HANDLERS, respondToTap } from './handlers/index.js';
import { showSetup } from './handlers/setup.js';
import type { Acknowledgement, Intent, TableIntent } from './intent.js';
import { QuickTaps, type TimedTap } from './quick-taps.js';
import type { PickedUser, ServerView } from './server.js';
import { Opener, type Threads } from './threads/opener.js';
import { Unclear } from './typing/names.js';

/** Who taps or types, and where. */
export interface Asker {
  readonly channel: Channel;
  readonly member: Member;
  readonly locale: string;
  readonly isManager: boolean;
  readonly server: ServerView;
}

export interface TypedCommand {
  readonly name: string;
  readonly input: Input;
}

export interface TappedControl {
  readonly controlId: string;
  /** What was picked, in a menu. */
  readonly values: readonly string[];
  /** The same, in a menu of users. */
  readonly picked?: readonly PickedUser[];
  /** What was typed, if the control is a modal. */
  readonly fields?: Fields;
  /** It is on a message in the channel, as opposed to one that only the tapper sees. */
  readonly isPublic: boolean;
}

export interface Interaction extends Asker {
  readonly id: string;
  /** When Discord received it. */
  readonly at: number;
  readonly source: TypedCommand | TappedControl;
  /** The permissions that the bot would lack here to show the result of a request. */
  lacking(asks: PersonRequest): (keyof Words['permissions'])[];
}

/** Someone whom the bot has never stored. */
const NEWCOMER = { key: 'newcomer', person: STRANGER };

/** Each is a command, and a control of the same name. */
const COSTLY_LOOKS: readonly unknown[] = ['hint', 'risk'] satisfies ActionName[];

/** For when the table, and so its language, is not at hand. */
export const ownWords = ({ locale, channel }: Asker): Words =>
  LANGUAGES[languageOf(locale) ?? languageOf(channel.language) ?? 'en'];

/** A control from an earlier release, or a forged one, is answered with the present controls. */
const unknownControl = (context: InteractionContext): Reply => ({
  ...denialReply(context, context.me, { why: 'stale' }),
  content: context.words.trouble.unknown,
});

/** Null for a command, or a control that cannot be read. */
function tapOf({ source, channel, member, at }: Interaction): TimedTap | null {
  const tap = 'controlId' in source ? readTap(source.controlId, source.values) : null;
  return tap && { tap, by: `${channel.channelId} ${member.userId}`, at };
}

/** Takes an interaction to its command or handler, and what that asks for to the host. */
export class Router {
  private readonly quickTaps = new QuickTaps();
  private readonly opener: Opener;

  constructor(
    private readonly host: Host,
    private readonly work: Work,
    private readonly thinker: Thinker,
    private readonly reviews: Reviews,
    private readonly commands: readonly AnyCommand[],
    threads: Threads,
  ) {
    this.opener = new Opener(host, threads);
  }

  /** Known from the command's name or the control's id alone. */
  acknowledgementOf({ source }: Interaction): Acknowledgement {
    if (!('controlId' in source)) return this.commandNamed(source.name)?.acknowledge ?? 'reply';
    const tap = readTap(source.controlId, source.values);
    return tap ? HANDLERS[tap.action].acknowledge : 'reply';
  }

  /** Whether it is a look that takes work, and that no game waits for. */
  canWait(interaction: Interaction): boolean {
    const { source } = interaction;
    return COSTLY_LOOKS.includes('name' in source ? source.name : tapOf(interaction)?.tap.action);
  }

  /** What to say privately, if anything. Only what is acknowledged with a modal gives one. Never rejects. */
  answer(interaction: Interaction): Promise<Reply | Modal | null> {
    return this.quickTaps.inOrder(tapOf(interaction), () => this.respond(interaction));
  }

  private async respond(interaction: Interaction): Promise<Reply | Modal | null> {
    let context: InteractionContext | null = null;
    try {
      context = await this.contextFor(interaction);
      const intent = await this.intentOf(interaction, context);
      return 'fields' in intent ? intent : await this.carryOut(interaction, context, intent);
    } catch (error) {
      if (context && error instanceof Denied) return denialReply(context, context.me, error.denial);
      if (context && error instanceof Forged) return unknownControl(context);
      return { content: this.explain(error, context?.words ?? ownWords(interaction)) };
    }
  }

  /** The language of their private answers: their own if the bot has it, or else the table's. */
  async wordsFor(asker: Asker): Promise<Words> {
    const room = languageOf(asker.locale) ? null : await this.host.rooms.look(asker.channel).catch(() => null);
    return room ? viewContextOf(room).words : ownWords(asker);
  }

  async suggest(
    asker: Asker,
    { name, input }: TypedCommand,
    option: string,
    typed: string,
  ): Promise<readonly Suggestion[]> {
    try {
      return this.commandNamed(name)?.options[option]?.suggest?.(await this.contextFor(asker), typed, input) ?? [];
    } catch (error) {
      // What is half typed, or not the person's to do, simply has no suggestions.
      if (!(error instanceof Denied || error instanceof Unclear)) this.work.log.error({ error }, 'Autocomplete failed');
      return [];
    }
  }

  private commandNamed(name: string): AnyCommand | undefined {
    return this.commands.find((command) => command.name === name);
  }

  private async contextFor({ channel, member, locale, isManager, server }: Asker): Promise<InteractionContext> {
    const { queries, rooms } = this.host;
    const room = await rooms.look(channel);
    const { key, person } = (await rooms.personIn(room, member.userId)) ?? NEWCOMER;
    const own = { member, me: key, preferences: person, hasPlayed: person.activeAt !== null, isManager };
    return {
      ...viewContextOf(room, locale),
      ...own,
      server,
      picked: [],
      queries,
      thinker: this.thinker,
      reviews: this.reviews,
    };
  }

  private explain(error: unknown, { trouble }: Words): string {
    if (error instanceof Unclear) return error.message;
    this.work.log.error({ error }, 'An interaction failed');
    if (error instanceof UnreadableSave) return trouble[error.problem];
    return error instanceof NotSaved ? trouble.notSaved : trouble.failed;
  }

  private intentOf(interaction: Interaction, context: InteractionContext): Intent | Modal | Promise<Intent | Modal> {
    const { source, channel } = interaction;
    const { trouble } = context.words;
    if ('controlId' in source)
      return respondToTap(
        { ...context, picked: source.picked ?? [] },
        this.quickTaps.restamped(tapOf(interaction) ?? forged(), context.room),
        source.fields,
      );
    const command = this.commandNamed(source.name);
    if (!command) return { content: trouble.unknown };
    return command.worksInDm || channel.guildId ? command.run(context, source.input) : { content: trouble.inDm };
  }

  private async carryOut(interaction: Interaction, context: InteractionContext, intent: Intent): Promise<Reply | null> {
    const { userId } = interaction.member;
    if ('asks' in intent) return this.submit(interaction, context, intent);
    if ('prefers' in intent) {
      const preferences = await prefer(this.host, userId, interaction.channel.guildId, intent.prefers);
      return intent.reply ?? preferencesPanel(context, preferences);
    }
    if ('opens' in intent) return this.opener.open(context, interaction.id, intent.opens);
    if ('setsUp' in intent) return showSetup(context, await setUp(this.host, context.room.guildId, intent.setsUp));
    if (!('forgets' in intent)) return intent;
    await forgetUser(this.host, userId);
    return { content: context.words.me.forgotten };
  }

  private async submit(
    interaction: Interaction,
    context: InteractionContext,
    { asks, stamp, at, guests, after }: TableIntent,
  ): Promise<Reply | null> {
    const { id, channel, member, isManager, locale, source } = interaction;
    const { words } = context;
    if (!channel.guildId) return { content: words.trouble.inDm };
    const lacking = at ? [] : interaction.lacking(asks);
    if (lacking.length > 0)
      return { content: words.trouble.permissions(lacking.map((name) => words.permissions[name])) };
    const freeAt = asks.kind === 'ping-role' ? await takeRolePing(this.host, channel.guildId) : null;
    if (freeAt !== null) return { content: words.newGame.pingsUsed(MAX_ROLE_PINGS_AN_HOUR, when(freeAt)) };

    const { decision, room, me } = await this.host.submit(
      { ...channel, channelId: at ?? channel.channelId },
      {
        interactionId: id,
        member,
        isManager: isManager && !at,
        asks,
        stamp,
        guests,
        seen: context.room,
      },
    );
    if (!decision) return null;
    const now: InteractionContext = { ...context, ...viewContextOf(room, locale), me };
    if (!decision.ok) {
      const refusal = denialReply(now, me, decision.denial);
      // Another table's controls would act on this channel.
      return withThreadOffer(now, at ? { content: refusal.content } : refusal, asks, decision.denial);
    }
    const tapped = tapOf(interaction);
    if (tapped && !at) this.quickTaps.note(tapped, context.room, room);
    // A tap in the channel shows its result there, unless that result is a private panel.
    const isShown = 'isPublic' in source && source.isPublic && asks.kind !== 'draft';
    const offer = room.current?.phase === 'play' && nextTurnOffer(withMatch(now, room.current), me, context.room, asks);
    return (await after?.(now)) ?? (offer || (isShown ? null : receipt(now, me, asks, decision.facts)));
  }
}
