import { ApplicationCommandOptionType, type Client, InteractionContextType, Routes } from 'discord.js';
import type { AnyCommand, CommandName, CommandOption } from '../interactions/index.js';
import { LANGUAGES, type Words } from '../text/index.js';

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

const definitionOf = ({ name, options }: AnyCommand): Definition => ({
  name: name.split(' ').at(-1),
  ...described(name, 'about'),
  options: Object.entries(options).map(([option, spec]) => optionOf(name, option, spec)),
});

function definitionsOf(commands: readonly AnyCommand[], isGlobal: boolean): Definition[] {
  const roots = [...new Set(commands.map(({ name }) => name.split(' ')[0] as CommandName))];
  return roots.map((root) => {
    const plain = commands.find(({ name }) => name === root);
    const options = commands
      .filter(({ name }) => name.startsWith(`${root} `))
      .map((sub) => ({ type: ApplicationCommandOptionType.Subcommand, ...definitionOf(sub) }));
    const contexts = [InteractionContextType.Guild, ...(plain?.worksInDm ? [InteractionContextType.BotDM] : [])];
    return {
      ...(plain ? definitionOf(plain) : { name: root, ...described(root, 'about'), options }),
      ...(isGlobal && { contexts }),
    };
  });
}

/** Replaces the bot's commands, in one server or everywhere. */
export async function register(
  client: Client<true>,
  commands: readonly AnyCommand[],
  guildId: string | null,
): Promise<void> {
  const { id } = client.application;
  const route = guildId ? Routes.applicationGuildCommands(id, guildId) : Routes.applicationCommands(id);
  await client.rest.put(route, { body: definitionsOf(commands, !guildId) });
}
