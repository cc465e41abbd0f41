import type { Member } from '../table/index.js';
import type { Words } from '../text/index.js';
import type { Modal, Reply } from '../views/index.js';
import type { InteractionContext } from './context.js';
import type { Intent, Responder } from './intent.js';
import { withValues } from './typing/labels.js';

export type CommandName = keyof Words['commands'];

type OptionName<N extends CommandName> = Exclude<keyof Words['commands'][N], 'about'> & string;

export interface Suggestion {
  readonly name: string;
  readonly value: string;
}

/** What was typed into a command's options. Discord lets people send what was never suggested. */
export interface Input<O extends string = string> {
  text(option: O): string | null;
  number(option: O): number | null;
  flag(option: O): boolean;
  user(option: O): (Member & { readonly isBot: boolean }) | null;
}

export interface CommandOption<O extends string = string> {
  readonly type: 'text' | 'number' | 'flag' | 'user';
  readonly isRequired?: true;
  /** The largest number, or the longest text. */
  readonly max?: number;
  choices?(words: Words): readonly Suggestion[];
  suggest?(context: InteractionContext, typed: string, input: Input<O>): readonly Suggestion[];
  /** Each suggestion's label is its value, so none has to be looked up. */
  readonly showsValues?: true;
}

/** A slash command. Its descriptions are in `text`, under its name; a name with a space is a subcommand. */
export interface Command<N extends CommandName = CommandName> {
  readonly name: N;
  readonly options: { readonly [O in OptionName<N>]: CommandOption<OptionName<N>> };
  readonly worksInDm?: true;
  /** Discord offers it only to people with Manage Channels. */
  readonly isForManagers?: true;
  run(context: InteractionContext, input: Input<OptionName<N>>): Intent | Promise<Intent>;
}

/** A command with the names of its options forgotten, for keeping different ones in a list. */
export type AnyCommand = Pick<Command, 'name' | 'worksInDm' | 'isForManagers'> & {
  readonly options: Readonly<Record<string, CommandOption>>;
} & Responder<[Input]>;

interface ModalCommand<N extends CommandName> extends Omit<Command<N>, 'run'> {
  readonly acknowledge: 'modal';
  run(context: InteractionContext, input: Input<OptionName<N>>): Modal | Reply;
}

/**
 * It is acknowledged with a private reply, unless it says that it opens a modal. It and its suggestions see only values,
 * even where Discord sent a label.
 */
export function command<N extends CommandName>(definition: Command<N> | ModalCommand<N>): AnyCommand {
  const options: Readonly<Record<string, CommandOption>> = definition.options;
  const wrapped = ({ suggest, ...option }: CommandOption): CommandOption => ({
    ...option,
    ...(suggest && {
      suggest: (context, typed, input) => suggest(context, typed, withValues(options, context, input)),
    }),
  });
  return {
    acknowledge: 'reply',
    ...definition,
    options: Object.fromEntries(Object.entries(options).map(([name, option]) => [name, wrapped(option)])),
    run: (context: InteractionContext, input: Input) => definition.run(context, withValues(options, context, input)),
  } as AnyCommand;
}
