import { randomUUID } from 'node:crypto';
import type { Choice } from './checks/commands.js';
import { Flag } from './checks/message.js';
import type { Modal } from './checks/modal.js';
import type { ChannelState, Message, UserState } from './model.js';
import { until } from './until.js';
import { channelJson, memberJson, messageJson, userJson } from './wire.js';
import type { World } from './world.js';

export const InteractionType = { Command: 2, Component: 3, Autocomplete: 4, ModalSubmit: 5 } as const;
export const FILE_LIMIT = 10 * 1024 * 1024;
const TOKEN_LIFE_MS = 15 * 60_000;

export interface Input {
  type: number;
  user: UserState;
  channel: ChannelState;
  data: object;
  /** The command's full name, such as `game abandon`. */
  command?: string;
  /** The type of the option being completed. */
  focusedType?: number;
  /** The message that holds the control. */
  message?: Message | undefined;
  /** In a menu, its id and what was picked. */
  pick?: { customId: string; values: readonly string[] };
}

/** One command, autocomplete request, click, choice or modal, and what the bot made of it. */
export class Interaction {
  readonly id: string;
  readonly token: string;
  /** Resolves at the bot's first response, and rejects if there is none in time. */
  readonly acknowledged: Promise<Interaction>;
  /** 4 reply, 5 deferred reply, 6 deferred update, 7 update, 8 choices, 9 modal. */
  callbackType: number | undefined;
  /** Real milliseconds from the event to the first response. */
  acknowledgedAfterMs: number | undefined;
  choices: Choice[] = [];
  /** The modal that it opened, until that is sent. */
  modal: Modal | undefined;
  /** What `@original` means: the reply, or after an update the message that holds the control. */
  original: Message | undefined;
  /** Every message made in answer, deleted ones included. */
  readonly created: Message[] = [];
  /** Whether a second response is the test's doing, and not a fault of the bot. */
  mayRepeat = false;
  /** Whether the time for a first response ran out. */
  missed = false;

  private readonly createdAt: number;
  private readonly sentAt = performance.now();
  private readonly event: object;
  private readonly deadline: NodeJS.Timeout;
  private settle: (interaction: Interaction) => void = () => {};

  constructor(
    private readonly world: World,
    readonly input: Input,
    acknowledgeMs: number,
  ) {
    this.id = world.nextId();
    this.token = `${this.id}-${randomUUID()}`;
    this.createdAt = world.clock.now();
    this.event = this.toEvent();
    let miss: (error: Error) => void;
    this.acknowledged = new Promise((resolve, reject) => {
      this.settle = resolve;
      miss = reject;
    });
    // Nobody need be waiting: a test may tap while the bot is down.
    this.acknowledged.catch(() => {});
    this.deadline = setTimeout(() => {
      this.missed = true;
      miss(new Error(`The bot did not acknowledge ${JSON.stringify(input.data)} within ${acknowledgeMs} ms.`));
      world.emit('change');
    }, acknowledgeMs).unref();
  }

  /** The replies and follow-ups that are there to read: not deleted, and no longer loading. */
  get replies(): Message[] {
    return this.created.filter((message) => !message.deleted && !(message.flags & Flag.Loading));
  }

  get expired(): boolean {
    return this.world.clock.now() - this.createdAt >= TOKEN_LIFE_MS;
  }

  /** Waits for the first of `replies`. */
  async reply(): Promise<Message> {
    await this.acknowledged;
    return until(this.world, () => this.replies[0], { what: `a reply to ${JSON.stringify(this.input.data)}` });
  }

  /** Sends the very same event again, as Discord may. */
  redeliver(): void {
    this.mayRepeat = true;
    this.deliver();
  }

  deliver(): void {
    this.world.dispatch('INTERACTION_CREATE', this.input.channel.guildId, 0, this.event);
  }

  acknowledge(callbackType: number): void {
    clearTimeout(this.deadline);
    this.callbackType = callbackType;
    this.acknowledgedAfterMs = performance.now() - this.sentAt;
    this.settle(this);
  }

  private toEvent(): object {
    const { world } = this;
    const { type, user, channel, data, message } = this.input;
    const guild = channel.guildId === undefined ? undefined : world.guilds.get(channel.guildId);
    const place = guild
      ? {
          context: 0,
          guild_id: guild.id,
          guild_locale: guild.locale,
          guild: { id: guild.id, locale: guild.locale, features: [] },
          member: { ...memberJson(user, guild), permissions: String(world.memberPermissions(user)) },
        }
      : { context: 1, user: userJson(user) };
    return {
      ...place,
      id: this.id,
      token: this.token,
      application_id: world.bot.id,
      version: 1,
      type,
      data,
      channel_id: channel.id,
      channel: channelJson(world, channel),
      message: message && messageJson(world, message),
      locale: user.locale,
      app_permissions: String(world.botPermissions(channel)),
      entitlements: [],
      authorizing_integration_owners: { 0: guild?.id ?? '0' },
      attachment_size_limit: FILE_LIMIT,
    };
  }
}

/** The interactions whose tokens may still be used. */
export class Interactions {
  private readonly live = new Map<string, Interaction>();

  constructor(
    private readonly world: World,
    private readonly acknowledgeMs: number,
  ) {}

  start(input: Input): Interaction {
    for (const [id, oldest] of this.live) {
      if (!oldest.expired) break;
      this.live.delete(id);
    }
    const interaction = new Interaction(this.world, input, this.acknowledgeMs);
    this.live.set(interaction.id, interaction);
    interaction.deliver();
    return interaction;
  }

  withToken(token: string): Interaction | undefined {
    const interaction = this.live.get(token.split('-', 1)[0] ?? '');
    return interaction?.token === token && !interaction.expired ? interaction : undefined;
  }
}
