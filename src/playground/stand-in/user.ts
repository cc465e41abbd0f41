import { isDeepStrictEqual } from 'node:util';
import { Channel } from './channel.js';
import type { Choice } from './checks/commands.js';
import type { Button, Control, Menu } from './checks/components.js';
import { commandInput, type OptionValues, offeredCommands, type Runnable } from './command-input.js';
import { NotPossible } from './errors.js';
import { type Input, type Interaction, type Interactions, InteractionType } from './interaction.js';
import { deleteMessage, postMessage } from './messages.js';
import { modalData } from './modal-input.js';
import { type ChannelState, controlsOf, type Message, type UserState } from './model.js';
import { EVERYONE } from './permissions.js';
import { asMenu, resolvedBy } from './pickers.js';
import { addReaction, removeReaction } from './reactions.js';
import { addBotTo, reopen } from './threads.js';
import type { World } from './world.js';

/** `force` sends what Discord's client would not: a stale or forged control, a command that is not offered. */
export interface Force {
  force?: boolean;
}

/** A person at Discord's client. Whatever that client would not let them do throws `NotPossible`. */
export class User {
  readonly id: string;
  readonly name: string;
  /** Their DM with the bot. */
  readonly dm: Channel;

  constructor(
    private readonly world: World,
    private readonly interactions: Interactions,
    readonly state: UserState,
  ) {
    this.id = state.id;
    this.name = state.name;
    world.users.set(state.id, state);
    this.dm = new Channel(world, {
      id: world.fixedId(),
      name: world.bot.name,
      recipientId: state.id,
      botPermissions: EVERYONE,
      deleted: false,
      messages: new Map(),
    });
  }

  /** The commands that the client offers them there. */
  commands(channel: Channel): Runnable[] {
    return offeredCommands(this.world, this.state, channel.state);
  }

  command(channel: Channel, name: string, values: OptionValues = {}, { force = false }: Force = {}): Interaction {
    const input = commandInput(this.world, { user: this.state, channel: this.enter(channel.id), name, values, force });
    this.writeIn(channel.state);
    return this.interactions.start(input);
  }

  /** Types in one option, by default the last of `values`. The answer is in `choices` once it is acknowledged. */
  autocomplete(
    channel: Channel,
    name: string,
    values: OptionValues,
    focused = Object.keys(values).at(-1),
  ): Interaction {
    if (focused === undefined) throw new NotPossible('Autocomplete needs an option to type in.');
    const typed = { user: this.state, channel: this.enter(channel.id), name, focused };
    return this.interactions.start(commandInput(this.world, { ...typed, values: { [focused]: '', ...values } }));
  }

  /** Runs the command with a suggestion's label in place of its value, as the client does once the line has been edited. */
  sendLabel(channel: Channel, name: string, option: string, choice: Choice, others: OptionValues = {}): Interaction {
    return this.command(channel, name, { ...others, [option]: choice.name });
  }

  click(message: Message, customId: string, { force = false }: Force = {}): Interaction {
    if (!force && this.control(message, customId).type !== 2) throw new NotPossible(`"${customId}" is a menu.`);
    return this.use(message, { component_type: 2, custom_id: customId });
  }

  select(message: Message, customId: string, values: readonly string[], { force = false }: Force = {}): Interaction {
    const channel = this.enter(message.channelId);
    const control = force
      ? controlsOf(message).find((it) => it.custom_id === customId)
      : this.control(message, customId);
    const picker = control && control.type !== 2 && control.type !== 3 ? control : undefined;
    if (!force) checkChoice(picker ? asMenu(this.world, picker, this.id, channel) : (control as Button | Menu), values);
    if (!force && isDeepStrictEqual(this.world.picks.of(message, this.id, customId), values))
      throw new NotPossible('The menu still shows that pick, so picking it again sends nothing.');
    const resolved = picker && resolvedBy(this.world, picker, values, channel);
    const data = { component_type: picker?.type ?? 3, custom_id: customId, values, resolved };
    return this.use(message, data, { pick: { customId, values } });
  }

  /** Fills in and sends the modal that an interaction of theirs opened. */
  submit(opener: Interaction, typed: Readonly<Record<string, string>> = {}): Interaction {
    const { modal, input } = opener;
    if (!modal || input.user !== this.state) throw new NotPossible(`${this.name} has no such modal open.`);
    const [channel, data] = [this.enter(input.channel.id), modalData(modal, typed)];
    opener.modal = undefined;
    const type = InteractionType.ModalSubmit;
    return this.interactions.start({ type, user: this.state, channel, message: input.message, data });
  }

  say(channel: Channel, content: string): Message {
    this.writeIn(this.enter(channel.id));
    if (content.includes(`<@${this.world.bot.id}>`)) addBotTo(this.world, channel.state);
    return postMessage(this.world, channel.state, { body: { content }, files: [] }, { authorId: this.id });
  }

  /** `burst` makes it a super reaction. */
  react(message: Message, emoji: string, { burst = false } = {}): void {
    this.see(message);
    if (message.privateTo) throw new NotPossible('A private message takes no reactions.');
    addReaction(this.world, message, { emoji, userId: this.id, burst });
  }

  unreact(message: Message, emoji: string): void {
    this.see(message);
    removeReaction(this.world, message, emoji, this.id);
  }

  /** Clears away a private message. The bot gets no event, and finds the message gone. */
  dismiss(message: Message): void {
    this.see(message);
    if (!message.privateTo) throw new NotPossible('Only a private message can be dismissed.');
    deleteMessage(this.world, message);
  }

  closeDms(): void {
    this.state.dmsClosed = true;
  }

  openDms(): void {
    this.state.dmsClosed = false;
  }

  private use(message: Message, data: object, more: Pick<Input, 'pick'> = {}): Interaction {
    const channel = this.enter(message.channelId);
    return this.interactions.start({
      type: InteractionType.Component,
      user: this.state,
      channel,
      message,
      data,
      ...more,
    });
  }

  private enter(channelId: string): ChannelState {
    const channel = this.world.channels.get(channelId);
    if (!channel || channel.deleted) throw new NotPossible('That channel is gone.');
    if (!this.world.canSee(this.id, channel)) throw new NotPossible(`${this.name} cannot see that channel.`);
    return channel;
  }

  private writeIn(channel: ChannelState): void {
    if (channel.forum) throw new NotPossible('A forum takes no messages. Open one of its posts.');
    if (channel.thread?.locked) throw new NotPossible('That thread is locked.');
    reopen(this.world, channel);
  }

  private see(message: Message): void {
    this.enter(message.channelId);
    if (message.deleted) throw new NotPossible('That message is gone.');
    if (message.privateTo && message.privateTo !== this.id)
      throw new NotPossible(`${this.name} cannot see that message.`);
  }

  private control(message: Message, customId: string): Control {
    this.see(message);
    const control = controlsOf(message).find((it) => it.custom_id === customId);
    if (!control) throw new NotPossible(`That message has no control "${customId}".`);
    if (control.disabled) throw new NotPossible(`The control "${customId}" is disabled.`);
    return control;
  }
}

function checkChoice(menu: Button | Menu, values: readonly string[]): void {
  if (menu.type !== 3) throw new NotPossible(`"${menu.custom_id}" is a button.`);
  const unknown = values.find((value) => !menu.options.some((it) => it.value === value));
  if (unknown !== undefined) throw new NotPossible(`That menu has no option "${unknown}".`);
  if (new Set(values).size < values.length) throw new NotPossible('An option can be chosen only once.');
  if (values.length < menu.min_values || values.length > menu.max_values) {
    throw new NotPossible(`That menu takes ${menu.min_values} to ${menu.max_values} choices, not ${values.length}.`);
  }
}
