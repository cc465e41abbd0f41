/** @import { View } from '../../src/playground/page/view.js' */
/** @import { Piece } from './markdown.js' */
import { startLine } from './composer.js';
import { switchTo } from './connection.js';
import { h } from './dom.js';
import { parseMarkdown } from './markdown.js';
import { formatTime } from './time.js';

/**
 * @param {string} markdown
 * @param {View} view
 * @returns {HTMLElement}
 */
export function richText(markdown, view) {
  return h('div', { class: 'text' }, ...parseMarkdown(markdown).map((piece) => draw(piece, view)));
}

/**
 * @param {string} id
 * @param {View} view
 * @returns {string}
 */
export function nameOf(id, view) {
  return [view.bot, ...view.users].find((it) => it.id === id)?.name ?? 'unknown-user';
}

/**
 * @param {{ id?: string | null | undefined, name?: string | null | undefined }} emoji
 * @returns {HTMLElement}
 */
export function emojiImage({ id, name }) {
  return h('img', { class: 'custom-emoji', src: `emojis/${id}`, alt: `:${name}:` });
}

/**
 * @param {string} channelId
 * @param {View} view
 * @returns {HTMLElement}
 */
export function channelMention(channelId, view) {
  const channel = view.channels.find((it) => it.id === channelId);
  if (!channel) return h('span', { class: 'mention' }, '#No Access');
  return h('button', { class: 'mention', click: () => switchTo({ channelId }) }, `#${channel.name}`);
}

/**
 * Relative times change with the clock, while their messages do not.
 * @param {View} view
 * @returns {void}
 */
export function refreshTimes(view) {
  for (const time of document.querySelectorAll('time')) {
    if (time.dataset.format === 'R') time.textContent = timeText(Date.parse(time.dateTime), 'R', view);
  }
}

/**
 * @param {number} at
 * @param {string} format
 * @param {View} view
 * @returns {string}
 */
function timeText(at, format, view) {
  return formatTime(at, format, view.now, view.users.find((it) => it.id === view.userId)?.locale);
}

/**
 * @param {Piece} piece
 * @param {View} view
 * @returns {Node | string}
 */
function draw(piece, view) {
  if (typeof piece === 'string') return piece;
  const children = 'children' in piece ? piece.children.map((child) => draw(child, view)) : [];
  switch (piece.kind) {
    case 'user':
      return h('span', { class: 'mention' }, `@${nameOf(piece.value, view)}`);
    case 'role':
      return h(
        'span',
        { class: 'mention' },
        `@${view.roles.find((it) => it.id === piece.value)?.name ?? 'unknown-role'}`,
      );
    case 'channel':
      return channelMention(piece.value, view);
    case 'command':
      return h('button', { class: 'mention', click: () => startLine(`/${piece.value} `) }, `/${piece.value}`);
    case 'emoji':
      return emojiImage(piece);
    case 'time': {
      const { at, format } = piece;
      const attributes = {
        datetime: new Date(at).toISOString(),
        title: timeText(at, 'F', view),
        'data-format': format,
      };
      return h('time', attributes, timeText(at, format, view));
    }
    case 'link':
      return h('a', { href: piece.url, title: piece.url, target: '_blank', rel: 'noreferrer' }, ...children);
    case 'spoiler':
      return h('span', { class: 'spoiler', tabindex: '0' }, ...children);
    default:
      return h(piece.kind, { start: piece.start }, ...children);
  }
}
