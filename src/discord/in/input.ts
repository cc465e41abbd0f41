import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type GuildMember,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  SnowflakeUtil,
  type User,
} from 'discord.js';
import type { Asker, Input, Interaction, PickedUser, TypedCommand } from '../../interactions/index.js';
import type { Member } from '../../table/index.js';
import { languageOf } from '../../text/index.js';
import { lackingFor, type Place } from '../permissions.js';
import { fieldsOf } from './modal.js';
import { serverViewOf } from './server-view.js';

/** discord.js gives a bare object in place of a member when it has not cached the server. */
type AnyMember = Pick<GuildMember, 'nickname'> | { readonly nick?: string | null } | null | undefined;

function memberOf(user: User, member: AnyMember): Member {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return { userId: user.id, name: nickname ?? user.displayName };
}

/** A command, a tap or a modal that was sent. */
export type Asking = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;

export function askerOf(interaction: Asking | AutocompleteInteraction): Asker {
  const { channelId, guildId, guildLocale, user, member, locale, memberPermissions } = interaction;
  return {
    channel: { channelId: channelId ?? '', guildId: guildId ?? '', language: languageOf(guildLocale) ?? 'en' },
    member: memberOf(user, member),
    locale,
    isManager: memberPermissions?.has(PermissionFlagsBits.ManageChannels) ?? false,
    server: serverViewOf(interaction),
  };
}

/** The message that was tapped, or from which the modal was opened. */
export function tappedMessage(asking: Asking): { readonly id: string; readonly isPublic: boolean } | null {
  const message = asking.isChatInputCommand() ? null : asking.message;
  return message && { id: message.id, isPublic: !message.flags.has(MessageFlags.Ephemeral) };
}

type CommandInteraction = ChatInputCommandInteraction | AutocompleteInteraction;

const commandNameOf = ({ commandName, options }: CommandInteraction): string =>
  [commandName, options.getSubcommand(false)].filter(Boolean).join(' ');

const inputOf = ({ options }: CommandInteraction): Input => ({
  text: (name) => String(options.get(name)?.value ?? '').trim() || null,
  number: (name) => options.getInteger(name),
  flag: (name) => options.getBoolean(name) ?? false,
  user(name) {
    const { user, member } = options.get(name) ?? {};
    return user ? { ...memberOf(user, member), isBot: user.bot } : null;
  },
});

export const commandOf = (interaction: CommandInteraction): TypedCommand => ({
  name: commandNameOf(interaction),
  input: inputOf(interaction),
});

export function placeOf({ channel, guildId }: Asking): Place {
  // discord.js knows all of a server's channels but archived threads, and private ones that the bot is not in.
  if (channel ? channel.isThread() : guildId) return 'thread';
  return channel?.isVoiceBased() ? 'voice' : 'channel';
}

const pickedIn = (asking: Asking): PickedUser[] =>
  asking.isUserSelectMenu()
    ? asking.users.map((user) => ({ ...memberOf(user, asking.members.get(user.id)), isBot: user.bot }))
    : [];

/** An interaction in the router's terms. */
export const interactionOf = (asking: Asking): Interaction => ({
  ...askerOf(asking),
  id: asking.id,
  at: SnowflakeUtil.timestampFrom(asking.id),
  source: asking.isChatInputCommand()
    ? commandOf(asking)
    : {
        controlId: asking.customId,
        values: asking.isAnySelectMenu() ? asking.values : [],
        picked: pickedIn(asking),
        fields: asking.isModalSubmit() ? fieldsOf(asking) : {},
        isPublic: tappedMessage(asking)?.isPublic ?? false,
      },
  lacking: (asks) => lackingFor(asks, asking.appPermissions, placeOf(asking)),
});
