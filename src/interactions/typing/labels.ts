import { Denied } from '../../table/index.js';
import { clip } from '../../views/index.js';
import type { CommandOption, Input, Suggestion } from '../command.js';
import type { InteractionContext } from '../context.js';
import { NOTE_MARK, Unclear } from './names.js';
import { LONGEST_SUGGESTION } from './suggestions.js';

// After a paste or an edit, Discord sends a chosen suggestion's label in place of its value.

/** Clients trim a label, and may drop an emoji's variation selector. */
const partsOf = (label: string): string[] =>
  label
    .replace(/\ufe0f/g, '')
    .split(NOTE_MARK)
    .map((part) => part.replace(/\s+/g, ' ').trim());

/** A label's figures go out of date: actions, cubes and the time of day. Its first part is always its name. */
const withoutFigures = (parts: readonly string[]): string[] => parts.filter((part, at) => at === 0 || !/\d/.test(part));

function valueAmong(offered: readonly Suggestion[], label: string): string | undefined {
  const typed = partsOf(label);
  for (const kept of [(parts: readonly string[]) => parts, withoutFigures]) {
    const isSame = ({ name }: Suggestion): boolean =>
      kept(partsOf(clip(name, LONGEST_SUGGESTION))).join() === kept(typed).join();
    const [only, other] = new Set(offered.filter(isSame).map(({ value }) => value));
    if (only !== undefined && other === undefined) return only;
  }
  return undefined;
}

/** What an option would suggest now for the name that a label starts with. */
function offeredFor(
  option: CommandOption,
  context: InteractionContext,
  label: string,
  input: Input,
): readonly Suggestion[] {
  try {
    return option.suggest?.(context, label.split(NOTE_MARK)[0] ?? '', input) ?? [];
  } catch (error) {
    // The command itself says why, if it matters.
    if (error instanceof Denied || error instanceof Unclear) return [];
    throw error;
  }
}

type Options = Readonly<Record<string, CommandOption>>;

/** The label may have been chosen before the last of the other options were filled in, and those can narrow the list. */
function valueFor(options: Options, name: string, context: InteractionContext, typed: Input, input: Input): string {
  const [option, label] = [options[name], typed.text(name) ?? ''];
  if (!option?.suggest || option.showsValues || [...label].length > LONGEST_SUGGESTION) return label;
  const others = Object.keys(options).filter((other) => other !== name && options[other]?.type === 'text');
  const filled = label.includes(NOTE_MARK) ? others.filter((other) => typed.text(other) !== null) : [];
  for (let kept = filled.length; kept >= 0; kept -= 1) {
    const earlier: Input = { ...input, text: (other) => (filled.indexOf(other) < kept ? input.text(other) : null) };
    const value = valueAmong(offeredFor(option, context, label, earlier), label);
    if (value !== undefined) return value;
  }
  return label;
}

/** The input, with each text that is the label of a suggestion replaced by that suggestion's value. */
export function withValues(options: Options, context: InteractionContext, typed: Input): Input {
  const known = new Map<string, string | null>();
  const input: Input = {
    ...typed,
    text(name) {
      const text = typed.text(name);
      if (text === null || known.has(name)) return known.get(name) ?? null;
      // Set first, since two options' suggestions may read each other.
      known.set(name, text);
      known.set(name, valueFor(options, name, context, typed, input));
      return known.get(name) ?? null;
    },
  };
  return input;
}
