/** @import { View } from '../../src/playground/page/view.js' */
/** @import { Line, Picks } from './command-line.js' */
import { choicesOf, fold, valuesOf } from './command-line.js';
import { send } from './connection.js';

/**
 * @typedef {object} Suggestion
 * @property {string} label
 * @property {string} [detail]
 * @property {() => string} take Gives the line as it is with this suggestion taken.
 */

/**
 * @param {string} text
 * @param {View} view
 * @returns {Suggestion[]}
 */
export function suggestCommands(text, view) {
  const typed = text.slice(1).toLowerCase();
  return view.commands
    .filter(({ name }) => name.includes(typed))
    .sort((a, b) => Number(b.name.startsWith(typed)) - Number(a.name.startsWith(typed)) || a.name.localeCompare(b.name))
    .map(({ name, description, options: [first] }) => ({
      label: `/${name}`,
      detail: description,
      take: () => `/${name} ${first?.required ? `${first.name}:` : ''}`,
    }));
}

/**
 * Values for the last option on the line, from the bot if it autocompletes.
 * @param {string} text
 * @param {Line} line
 * @param {Picks} picks
 * @param {View} view
 * @returns {Promise<Suggestion[]>}
 */
export async function suggestValues(text, { command, fields }, picks, view) {
  const field = fields.at(-1);
  if (!field || picks.get(field.option.name)?.name.trim() === field.text) return [];
  const { option } = field;
  const values = { ...valuesOf(fields.slice(0, -1), picks, view), [option.name]: field.text };
  const choices = option.autocomplete
    ? await send({ kind: 'complete', name: command.name, values, focused: option.name })
    : choicesOf(option, view).filter(({ name }) => fold(name).includes(fold(field.text)));
  const next = command.options.find((it) => it.required && !fields.some((given) => given.option === it));
  return choices.map(({ name, value }) => ({
    label: name,
    take: () => {
      picks.set(option.name, { name, value });
      return `${text.slice(0, field.from).trimEnd()} ${option.name}:${name} ${next ? `${next.name}:` : ''}`;
    },
  }));
}
