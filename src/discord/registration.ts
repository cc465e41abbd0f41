import {
  type APIApplicationCommand,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  type Client,
  InteractionContextType,
  PermissionFlagsBits,
  Routes,
} from 'discord.js';
import type { AnyCommand, CommandName, CommandOption } from '../interactions/index.js';
import { LANGUAGES, type Words } from '../text/index.js';
import { Code, ignoring } from './errors.js';

const TYPES = {
  text: ApplicationCommandOptionType.String,
  number: ApplicationCommandOptionType.Integer,
  flag: ApplicationCommandOptionType.Boolean,
  user: ApplicationCommandOptionType.User,
} as const;

const LONGEST_TEXT = 200;

type Definition = Record<string, unknown>;

/** A field in English, and beside it in every other language. */
function localised(field: 'name' | 'description', textOf: (words: Words) => string | undefined): Definition {
  const others = Object.values<Words>(LANGUAGES).filter((words) => words !== LANGUAGES.en);
  const translations = others.flatMap((words) => words.locales.map((locale) => [locale, textOf(words)]));
  return { [field]: textOf(LANGUAGES.en), [`${field}_localizations`]: Object.fromEntries(translations) };
}

const described = (command: CommandName, part: string): Definition =>
  localised('description', (words) => (words.commands[command] as Readonly<Record<string, string>>)[part]);

function optionOf(
  command: CommandName,
  name: string,
  { type, isRequired, max, choices, suggest }: CommandOption,
): Definition {
  return {
    type: TYPES[type],
    name,
    ...described(command, name),
    ...(isRequired && { required: true }),
    ...(suggest && { autocomplete: true }),
    ...(type === 'number' && { min_value: 1, max_value: max }),
    ...(type === 'text' && !choices && { max_length: max ?? LONGEST_TEXT }),
    ...(choices && {
      choices: choices(LANGUAGES.en).map(({ value }, index) => ({
        value,
        ...localised('name', (words) => choices(words)[index]?.name),
      })),
    }),
  };
}

const definitionOf = ({ name, options, isForManagers }: AnyCommand): Definition => ({
  ...(isForManagers && { default_member_permissions: String(PermissionFlagsBits.ManageChannels) }),
  name: name.split(' ').at(-1),
  ...described(name, 'about'),
  options: Object.entries(options).map(([option, spec]) => optionOf(name, option, spec)),
});

/** `where` is null for one server's commands, which have no contexts. */
function definitionsOf(commands: readonly AnyCommand[], where: readonly InteractionContextType[] | null): Definition[] {
  const roots = [...new Set(commands.map(({ name }) => name.split(' ')[0] as CommandName))];
  return roots.map((root) => {
    const plain = commands.find(({ name }) => name === root);
    const options = commands
      .filter(({ name }) => name.startsWith(`${root} `))
      .map((sub) => ({ type: ApplicationCommandOptionType.Subcommand, ...definitionOf(sub) }));
    const contexts = where?.filter((context) => context === InteractionContextType.Guild || plain?.worksInDm);
    return {
      ...(plain ? definitionOf(plain) : { name: root, ...described(root, 'about'), options }),
      // Otherwise they follow the application's settings, and may be offered where the bot itself is not.
      ...(contexts && { contexts, integration_types: [ApplicationIntegrationType.GuildInstall] }),
    };
  });
}

/** Replaces the bot's commands, in one server or everywhere, and gives them with their ids. */
export async function register(
  { application: { id }, rest }: Client<true>,
  commands: readonly AnyCommand[],
  guildId: string | null,
): Promise<APIApplicationCommand[]> {
  const { Guild, BotDM } = InteractionContextType;
  const put = (route: `/${string}`, body: Definition[]): Promise<APIApplicationCommand[]> =>
    rest.put(route, { body }) as Promise<APIApplicationCommand[]>;
  if (!guildId) return put(Routes.applicationCommands(id), definitionsOf(commands, [Guild, BotDM]));
  const inServer = await put(Routes.applicationGuildCommands(id, guildId), definitionsOf(commands, null));
  // Only a global command reaches DMs. These also replace any that would double the server's own.
  const forDms = commands.filter(({ worksInDm }) => worksInDm);
  return [...inServer, ...(await put(Routes.applicationCommands(id), definitionsOf(forDms, [BotDM])))];
}

/** Removes the commands that an earlier DISCORD_GUILD_ID left in a server. */
export async function unregister({ application, rest }: Client<true>, guildId: string): Promise<void> {
  const route = Routes.applicationGuildCommands(application.id, guildId);
  const left = await rest.get(route).catch(ignoring(Code.MissingAccess, Code.UnknownGuild));
  if (Array.isArray(left) && left.length > 0) await rest.put(route, { body: [] });
}
