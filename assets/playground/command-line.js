// Reads a typed slash command, such as `/order tea green cups:2`. It touches no DOM.

/** @import { CommandView, View } from '../../src/playground/page/view.js' */

/**
 * @typedef {CommandView['options'][number]} Option
 * @typedef {{ name: string, value: string | number | boolean }} Value
 * @typedef {{ option: Option, text: string, from: number }} Field An option's text, and where the option starts.
 * @typedef {{ command: CommandView, fields: Field[] }} Line
 * @typedef {Map<string, Value>} Picks The suggestion taken for each option: its name is shown, and its value sent.
 */

const Type = { Integer: 4, Boolean: 5, User: 6, Channel: 7, Number: 10 };

/**
 * Text before the first `name:` belongs to the first option that is not named later.
 * @param {string} text
 * @param {CommandView[]} commands
 * @param {Picks} picks
 * @returns {Line | undefined}
 */
export function parseLine(text, commands, picks) {
  const command = commands.find(({ name }) => `${text} `.toLowerCase().startsWith(`/${name} `));
  if (!command) return undefined;
  const start = command.name.length + 1;

  /** @type {{ option: Option, from: number, valueFrom: number }[]} */
  const labels = [];
  const pattern = /(?<=\s)([^\s:]+): */g;
  pattern.lastIndex = start;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const name = match[1]?.toLowerCase();
    const option = command.options.find((it) => it.name === name && !labels.some((label) => label.option === it));
    if (!option) continue;
    labels.push({ option, from: match.index, valueFrom: pattern.lastIndex });
    // A suggestion's own words are never labels.
    const picked = picks.get(option.name)?.name;
    if (picked && text.startsWith(picked, pattern.lastIndex)) pattern.lastIndex += picked.length;
  }

  const fields = labels.map(({ option, from, valueFrom }, index) => ({
    option,
    from,
    text: text.slice(valueFrom, labels[index + 1]?.from).trim(),
  }));
  const bare = text.slice(start, labels[0]?.from).trim();
  const first = command.options.find((option) => !labels.some((label) => label.option === option));
  if (first && (bare || labels.length === 0)) fields.unshift({ option: first, from: start + 1, text: bare });
  else if (bare) return undefined;
  return { command, fields };
}

/**
 * The values that an option can take, if they are few and known without asking the bot.
 * @param {Option} option
 * @param {Pick<View, 'users' | 'bot' | 'channels'>} view
 * @returns {Value[]}
 */
export function choicesOf(option, view) {
  switch (option.type) {
    case Type.Boolean:
      return [
        { name: 'True', value: true },
        { name: 'False', value: false },
      ];
    case Type.User:
      return [...view.users, view.bot].map(({ id, name }) => ({ name: `@${name}`, value: id }));
    case Type.Channel:
      return view.channels.filter((it) => it.kind !== 'dm').map(({ id, name }) => ({ name: `#${name}`, value: id }));
    default:
      return option.choices ?? [];
  }
}

/**
 * @param {string} text
 * @returns {string}
 */
export function fold(text) {
  return text.toLowerCase().replace(/^[@#]|\s/g, '');
}

/**
 * Text that fits no value is passed on as it is, and the stand-in says what is wrong with it.
 * @param {Field[]} fields
 * @param {Picks} picks
 * @param {Pick<View, 'users' | 'bot' | 'channels'>} view
 * @returns {Record<string, string | number | boolean>}
 */
export function valuesOf(fields, picks, view) {
  const entries = fields
    .filter(({ text }) => text)
    .map(({ option, text }) => {
      const picked = picks.get(option.name);
      if (picked?.name.trim() === text) return [option.name, picked.value];
      const choices = choicesOf(option, view);
      const exact = choices.find((it) => [it.name, String(it.value)].map(fold).includes(fold(text)));
      const begun = choices.filter((it) => fold(it.name).startsWith(fold(text)));
      const choice = exact ?? (begun.length === 1 ? begun[0] : undefined);
      const numeric = (option.type === Type.Integer || option.type === Type.Number) && Number.isFinite(Number(text));
      return [option.name, choice?.value ?? (numeric ? Number(text) : text)];
    });
  return Object.fromEntries(entries);
}
