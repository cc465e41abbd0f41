import type { AutocompleteInteraction, ChatInputCommandInteraction, GuildMember, User } from 'discord.js';
import type { Member } from '../table/index.js';
import type { Input } from './command.js';

/** discord.js gives a bare object in place of a member when it has not cached the server. */
type AnyMember = Pick<GuildMember, 'nickname'> | { readonly nick?: string | null } | null | undefined;

export function memberOf(user: User, member: AnyMember): Member {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return { userId: user.id, name: nickname ?? user.displayName };
}

type CommandInteraction = ChatInputCommandInteraction | AutocompleteInteraction;

export const commandNameOf = ({ commandName, options }: CommandInteraction): string =>
  [commandName, options.getSubcommand(false)].filter(Boolean).join(' ');

export const inputOf = ({ options }: CommandInteraction): Input => ({
  text: (name) => String(options.get(name)?.value ?? '').trim() || null,
  number: (name) => options.getInteger(name),
  flag: (name) => options.getBoolean(name) ?? false,
  user(name) {
    const { user, member } = options.get(name) ?? {};
    return user ? { ...memberOf(user, member), isBot: user.bot } : null;
  },
});
