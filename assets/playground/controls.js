/** @import { Button, Menu } from '../../src/playground/index.js' */
/** @import { Action } from '../../src/playground/page/actions.js' */
import { act, switchTo } from './connection.js';
import { openDialog } from './dialogs.js';
import { h } from './dom.js';
import { emojiImage } from './rich-text.js';

const STYLES = ['', 'primary', 'secondary', 'success', 'danger', 'secondary'];
/** Discord's client opens such a link itself. */
const CHANNEL_LINK = /^https:\/\/discord\.com\/channels\/\d+\/(\d+)$/;

/**
 * @param {string} messageId
 * @param {(Button | Menu)[]} components
 * @returns {HTMLElement}
 */
export function drawRow(messageId, components) {
  const controls = components.map((it) => (it.type === 2 ? drawButton(messageId, it) : drawMenu(messageId, it)));
  return h('div', { class: 'row' }, ...controls);
}

/**
 * @param {Pick<Button, 'label' | 'emoji'>} labelled
 * @returns {(HTMLElement | string)[]}
 */
function caption({ label, emoji }) {
  // Beside a label, the emoji stays out of the accessible name.
  const sign = emoji?.id ? emojiImage(emoji) : emoji?.name;
  const picture = sign ? [h('span', { 'aria-hidden': String(Boolean(label)) }, sign), ' '] : [];
  return [...picture, label ?? ''];
}

/**
 * @param {HTMLElement} control
 * @param {Action} action
 * @returns {Promise<void>}
 */
async function use(control, action) {
  // As on Discord, a control takes no second tap until the first is acknowledged.
  if (control.ariaBusy) return;
  control.ariaBusy = 'true';
  await act(action);
  control.ariaBusy = null;
}

/**
 * @param {string} messageId
 * @param {Button} button
 * @returns {HTMLElement}
 */
function drawButton(messageId, button) {
  const { style, url, disabled, custom_id: customId = '' } = button;
  const look = `control ${STYLES[style]}`;
  const channelId = url && CHANNEL_LINK.exec(url)?.[1];
  if (channelId) return h('button', { class: look, click: () => switchTo({ channelId }) }, ...caption(button));
  if (url && !disabled)
    return h('a', { class: look, href: url, target: '_blank', rel: 'noreferrer' }, ...caption(button));
  const element = h('button', { class: look, disabled }, ...caption(button));
  element.addEventListener('click', () => use(element, { kind: 'click', messageId, customId }));
  return element;
}

/**
 * @param {string} messageId
 * @param {Menu} menu
 * @returns {HTMLElement}
 */
function drawMenu(messageId, menu) {
  const title = menu.placeholder || 'Choose';
  const shown = menu.options.filter((it) => it.default).map((it) => it.label);
  const attributes = { class: 'menu', 'aria-label': title, 'aria-haspopup': 'listbox', disabled: menu.disabled };
  const element = h('button', attributes, h('span', {}, shown.join(', ') || title));
  element.addEventListener('click', () =>
    openDialog(title, (close) =>
      drawOptions(menu, title, (values) => {
        close();
        if (values) void use(element, { kind: 'select', messageId, customId: menu.custom_id, values });
      }),
    ),
  );
  return element;
}

/**
 * @param {Menu} menu
 * @param {string} title
 * @param {(values?: string[]) => void} done
 * @returns {HTMLElement[]}
 */
function drawOptions({ options, min_values: least, max_values: most }, title, done) {
  const several = most > 1 || least === 0;
  const chosen = new Set(options.filter((it) => it.default));
  // In the menu's order: Discord does not promise the order in which they were tapped.
  const values = () => options.filter((it) => chosen.has(it)).map((it) => it.value);
  const confirm = h('button', { class: 'control primary', click: () => done(values()) }, 'Confirm');
  const recount = () => {
    confirm.disabled = chosen.size < least || chosen.size > most;
  };
  recount();

  const items = options.map((option) => {
    const item = h(
      'button',
      { role: 'option', 'aria-label': option.label, 'aria-description': option.description },
      h('b', {}, ...caption(option)),
      option.description && h('small', {}, option.description),
    );
    item.ariaSelected = String(chosen.has(option));
    item.addEventListener('click', () => {
      // As on Discord, choosing what is already chosen sends nothing.
      if (!several) return done(option.default ? undefined : [option.value]);
      if (!chosen.delete(option)) chosen.add(option);
      item.ariaSelected = String(chosen.has(option));
      recount();
    });
    return item;
  });
  const list = h('div', { role: 'listbox', 'aria-label': title, 'aria-multiselectable': String(several) }, ...items);
  const rule = `Choose ${least === most ? most : `${least} to ${most}`}`;
  return several ? [list, h('div', { class: 'confirm' }, rule, confirm)] : [list];
}
