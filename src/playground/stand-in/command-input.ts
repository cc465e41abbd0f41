// What Discord's client does with a slash command before it sends it: find it, and check its options.
import { fits, isBranch, type Option, OptionType } from './checks/commands.js';
import { lengthOf } from './checks/common.js';
import { NotPossible } from './errors.js';
import { type Input, InteractionType } from './interaction.js';
import type { ChannelState, Command, UserState } from './model.js';
import { channelJson, memberJson, userJson } from './wire.js';
import type { World } from './world.js';

/** A user or a channel is given as anything with its id. */
export type OptionValue = string | number | boolean | { id: string };
export type OptionValues = Readonly<Record<string, OptionValue>>;

/** A command that can be run: one without subcommands, or a subcommand. */
export interface Runnable {
  /** Such as `game abandon`. */
  name: string;
  description: string;
  options: Option[];
  command: Command;
  branches: Option[];
}

function runnablesOf(command: Command, branches: Option[] = []): Runnable[] {
  const node = branches.at(-1) ?? command;
  const options = node.options ?? [];
  if (options.some(isBranch)) return options.flatMap((branch) => runnablesOf(command, [...branches, branch]));
  const name = [command, ...branches].map((it) => it.name).join(' ');
  return [{ name, description: node.description, options, command, branches }];
}

function isOffered(world: World, command: Command, user: UserState, channel: ChannelState): boolean {
  const { guild_id: guildId, contexts, default_member_permissions: needed } = command;
  if (!channel.guildId) return !guildId && (contexts?.includes(1) ?? command.dm_permission !== false);
  if (guildId ? guildId !== channel.guildId : contexts?.includes(0) === false) return false;
  return !needed || (needed !== '0' && (BigInt(needed) & ~world.memberPermissions(user)) === 0n);
}

export function offeredCommands(world: World, user: UserState, channel: ChannelState): Runnable[] {
  return world.commands.filter((it) => isOffered(world, it, user, channel)).flatMap((it) => runnablesOf(it));
}

export interface Typed {
  user: UserState;
  channel: ChannelState;
  name: string;
  values: OptionValues;
  /** The option being typed, which makes this an autocomplete request. */
  focused?: string;
  /** Send it even where the command is not offered, and whatever its options' limits. */
  force?: boolean;
}

export function commandInput(world: World, { user, channel, name, values, focused, force }: Typed): Input {
  const runnable = world.commands
    .filter((it) => it.name === name.split(' ', 1)[0] && (force || isOffered(world, it, user, channel)))
    .flatMap((it) => runnablesOf(it))
    .find((it) => it.name === name);
  if (!runnable) throw new NotPossible(`There is no command /${name} here.`);
  const { command, branches, options } = runnable;

  const given = Object.entries(values).map(([key, value]) => {
    const option = options.find((it) => it.name === key);
    if (!option) throw new NotPossible(`/${name} has no option "${key}".`);
    const sent = { name: key, type: option.type, value: typeof value === 'object' ? value.id : value };
    if (key === focused) return { ...sent, value: String(sent.value), focused: true };
    const fault = force ? undefined : faultOf(world, option, sent.value);
    if (fault) throw new NotPossible(`The option "${key}" ${fault}.`);
    return sent;
  });
  const completing = options.find((it) => it.name === focused && it.autocomplete);
  const missing = options.find((it) => it.required && !Object.hasOwn(values, it.name));
  if (focused !== undefined && !completing) throw new NotPossible(`The option "${focused}" does not autocomplete.`);
  if (missing && !completing && !force) throw new NotPossible(`/${name} needs the option "${missing.name}".`);

  const data = {
    id: command.id,
    name: command.name,
    type: command.type,
    guild_id: command.guild_id,
    options: branches.reduceRight<object[]>((inner, it) => [{ name: it.name, type: it.type, options: inner }], given),
    resolved: resolve(world, channel, given),
  };
  const input = { user, channel, data, command: name };
  return completing
    ? { ...input, type: InteractionType.Autocomplete, focusedType: completing.type }
    : { ...input, type: InteractionType.Command };
}

function faultOf(world: World, option: Option, value: string | number | boolean): string | undefined {
  if (option.choices?.length && !option.choices.some((it) => it.value === value)) {
    return `must be one of: ${option.choices.map((it) => it.name).join(', ')}`;
  }
  switch (option.type) {
    case OptionType.String: {
      if (typeof value !== 'string') return 'must be text';
      const [least, most] = [option.min_length || 1, option.max_length ?? 6000];
      return lengthOf(value) < least || lengthOf(value) > most ? `must be ${least} to ${most} characters` : undefined;
    }
    case OptionType.Integer:
    case OptionType.Number:
      if (!fits(option.type, value)) return `must be a ${option.type === OptionType.Integer ? 'whole ' : ''}number`;
      if (Number(value) < (option.min_value ?? -Infinity)) return `must be at least ${option.min_value}`;
      return Number(value) > (option.max_value ?? Infinity) ? `must be at most ${option.max_value}` : undefined;
    case OptionType.Boolean:
      return typeof value === 'boolean' ? undefined : 'must be true or false';
    case OptionType.User:
      return value === world.bot.id || world.users.has(String(value)) ? undefined : 'must be a user';
    case OptionType.Channel:
      return world.channels.has(String(value)) ? undefined : 'must be a channel';
    default:
      return 'is of a type that the stand-in cannot send';
  }
}

function resolve(world: World, place: ChannelState, given: { type: number; value: unknown }[]): object | undefined {
  const idsOf = (type: number): string[] => given.filter((it) => it.type === type).map((it) => String(it.value));
  const users = idsOf(OptionType.User).map((id) => world.user(id));
  const channels = idsOf(OptionType.Channel).map((id) => world.channel(id));
  if (users.length + channels.length === 0) return undefined;
  const members = users.filter((it) => place.guildId && (it === world.bot || world.canSee(it.id, place)));
  const byId = <Item extends { id: string }>(items: Item[], json: (item: Item) => object): object =>
    Object.fromEntries(items.map((item) => [item.id, json(item)]));
  return {
    users: byId(users, (it) => userJson(it)),
    members: byId(members, (it) => ({
      ...memberJson(it),
      user: undefined,
      permissions: String(world.memberPermissions(it)),
    })),
    channels: byId(channels, (it) => channelJson(world, it)),
  };
}
