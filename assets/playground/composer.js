/** @import { View } from '../../src/playground/page/view.js' */
/** @import { Line, Picks } from './command-line.js' */
/** @import { Suggestion } from './suggestions.js' */
import { parseLine, valuesOf } from './command-line.js';
import { currentView, send, showError, switched } from './connection.js';
import { byId, h, redraw } from './dom.js';
import { suggestCommands, suggestValues } from './suggestions.js';

const input = /** @type {HTMLInputElement} */ (byId('line'));
/** @type {Picks} */
const picks = new Map();
/** @type {Suggestion[]} */
let suggestions = [];
let highlighted = -1;
/** Counts changes to the line, so that a slow answer for an older one is dropped. */
let edition = 0;

/** @returns {void} */
export function setUpComposer() {
  input.addEventListener('input', () => {
    // As on Discord, once the line is edited a chosen suggestion is sent as its label.
    for (const [option, { name }] of picks) if (isCompleted(option)) picks.set(option, { name, value: name });
    void assist();
  });
  input.addEventListener('keydown', onKey);
  byId('slash').addEventListener('click', () => startLine(input.value === '/' ? '' : '/'));
  // Keeps the focus in the line, and so a phone's keyboard open.
  byId('assist').addEventListener('mousedown', (event) => event.preventDefault());
  byId('composer').addEventListener('submit', (event) => {
    event.preventDefault();
    void submit();
  });
}

/**
 * @param {string} option
 * @returns {boolean} Whether the bot suggests its values.
 */
function isCompleted(option) {
  const line = parseLine(input.value.trimStart(), currentView()?.commands ?? [], picks);
  return line?.command.options.some((it) => it.name === option && it.autocomplete) ?? false;
}

/**
 * @param {string} text
 * @returns {void}
 */
export function startLine(text) {
  picks.clear();
  setLine(text);
}

/**
 * @param {string} text
 * @returns {void}
 */
function setLine(text) {
  input.value = text;
  input.focus();
  input.setSelectionRange(text.length, text.length);
  input.scrollLeft = input.scrollWidth;
  void assist();
}

/** @returns {Promise<void>} */
async function assist() {
  const mine = ++edition;
  highlight(-1);
  showError('');
  if (!input.value) picks.clear();
  await switched();
  const view = currentView();
  if (!view || mine !== edition) return;
  const text = input.value.trimStart();
  const line = parseLine(text, view.commands, picks);
  redraw(byId('usage'), line ?? null, () => (line ? usage(line) : []));
  byId('assist').hidden = !text.startsWith('/');
  /** @type {Suggestion[]} */
  let found = [];
  if (line && (line.fields.length > 0 || text.endsWith(' '))) {
    // The old ones would put an older line back.
    byId('suggestions').inert = true;
    suggestions = [];
    found = await suggestValues(text, line, picks, view).catch((/** @type {Error} */ error) => {
      if (mine === edition) showError(error.message);
      return [];
    });
  } else if (text.startsWith('/')) {
    found = suggestCommands(text, view);
  }
  if (mine === edition) offer(found);
}

/**
 * @param {Suggestion[]} found
 * @returns {void}
 */
function offer(found) {
  suggestions = found;
  const options = found.map(({ label, detail, take }, index) =>
    h(
      'div',
      { id: `suggestion-${index}`, role: 'option', 'aria-label': label, click: () => setLine(take()) },
      h('b', {}, label),
      detail && h('small', {}, detail),
    ),
  );
  byId('suggestions').replaceChildren(...options);
  byId('suggestions').inert = false;
  input.setAttribute('aria-expanded', String(found.length > 0));
}

/**
 * What the command or its current option is for, and a button for each option not yet given.
 * @param {Line} line
 * @returns {HTMLElement[]}
 */
function usage({ command, fields }) {
  const current = fields.at(-1);
  const add = (/** @type {string} */ name) => {
    const kept = current && !current.text ? input.value.trimStart().slice(0, current.from) : input.value;
    setLine(`${kept.trimEnd()} ${name}:`);
  };
  const { name, description } = current?.option ?? { ...command, name: `/${command.name}` };
  const buttons = command.options
    .filter((option) => !fields.some((field) => field.option === option))
    .map((it) => h('button', { 'aria-label': `Add ${it.name}`, click: () => add(it.name) }, `+ ${it.name}`));
  return [h('p', {}, h('b', {}, name), ` ${description}`), ...buttons];
}

/**
 * @param {number} index
 * @returns {void}
 */
function highlight(index) {
  highlighted = index;
  const options = [...byId('suggestions').children];
  for (const [place, option] of options.entries()) option.setAttribute('aria-selected', String(place === index));
  options[index]?.scrollIntoView({ block: 'nearest' });
  input.setAttribute('aria-activedescendant', options[index]?.id ?? '');
}

/**
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function onKey(event) {
  if (event.key === 'Escape') startLine('');
  const chosen = suggestions[Math.max(highlighted, 0)];
  if (!chosen || event.isComposing || event.shiftKey) return;
  if (event.key === 'ArrowDown') highlight((highlighted + 1) % suggestions.length);
  else if (event.key === 'ArrowUp') highlight((highlighted > 0 ? highlighted : suggestions.length) - 1);
  else if (event.key === 'Tab' || (event.key === 'Enter' && highlighted >= 0)) setLine(chosen.take());
  else return;
  event.preventDefault();
}

/** @returns {Promise<void>} */
async function submit() {
  const text = input.value.trim();
  const taken = new Map(picks);
  if (!text) return;
  startLine('');
  await switched();
  const view = currentView();
  const problem = view ? await deliver(text, taken, view) : 'The playground has stopped.';
  if (problem === undefined) return;
  // Give the line back, unless the next one is already begun.
  if (!input.value) {
    input.value = text;
    for (const [name, value] of taken) picks.set(name, value);
    void assist();
  }
  showError(problem);
}

/**
 * @param {string} text
 * @param {Picks} taken
 * @param {View} view
 * @returns {Promise<string | undefined>} What went wrong, if anything.
 */
async function deliver(text, taken, view) {
  const line = parseLine(text, view.commands, taken);
  if (!line && text.startsWith('/')) return `No command here matches ${text}.`;
  const mentioning = [...view.users, view.bot].reduce(
    (said, { id, name }) => said.replaceAll(`@${name}`, `<@${id}>`),
    text,
  );
  byId('scroller').scrollTo(0, 0);
  return send(
    line
      ? { kind: 'command', name: line.command.name, values: valuesOf(line.fields, taken, view) }
      : { kind: 'say', text: mentioning },
  ).then(
    () => undefined,
    (/** @type {Error} */ error) => error.message,
  );
}
