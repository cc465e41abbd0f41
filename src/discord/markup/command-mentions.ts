import { type APIApplicationCommand, ApplicationCommandOptionType, InteractionContextType } from 'discord.js';
import { MAX_CONTENT } from '../../views/index.js';

/** An escaped character is stepped over, and in a player's text every backtick is one. */
const CODE = /\\.|`([^`\n]+)`/gs;

function isOffered({ guild_id: own, contexts }: APIApplicationCommand, guildId: string): boolean {
  if (own) return own === guildId;
  return contexts?.includes(guildId ? InteractionContextType.Guild : InteractionContextType.BotDM) ?? true;
}

/** What can be run: a command, or else its subcommands. */
function namesOf({ name, options = [] }: APIApplicationCommand): string[] {
  const subs = options.filter(({ type }) => type === ApplicationCommandOptionType.Subcommand);
  return subs.length > 0 ? subs.map((sub) => `/${name} ${sub.name}`) : [`/${name}`];
}

/** Makes `/name` and `/name sub` tappable, as far as the message has room. A mention cannot hold options. */
export function withCommandMentions(
  content: string,
  registered: readonly APIApplicationCommand[],
  guildId: string,
): string {
  let room = MAX_CONTENT - content.length;
  return content.replace(CODE, (whole, name?: string) => {
    const command = name && registered.find((each) => isOffered(each, guildId) && namesOf(each).includes(name));
    const mention = command ? `<${name}:${command.id}>` : whole;
    if (mention.length - whole.length > room) return whole;
    room -= mention.length - whole.length;
    return mention;
  });
}
