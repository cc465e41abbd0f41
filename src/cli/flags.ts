import { type ParseArgsConfig, parseArgs } from 'node:util';
import { Failure } from '../host/failure.js';

type Options = NonNullable<ParseArgsConfig['options']>;

export function readFlags<const O extends Options>(
  args: string[],
  options: O,
  mostFiles = 0,
): ReturnType<typeof parseArgs<{ options: O; allowPositionals: true }>> {
  try {
    const flags = parseArgs({ args, options, allowPositionals: true });
    if (flags.positionals.length > mostFiles) throw new Error(`Unexpected argument '${flags.positionals[mostFiles]}'`);
    return flags;
  } catch (error) {
    throw new Failure(`${(error as Error).message.split('. ')[0]}. See pandemic-bot --help.`, 2);
  }
}
