/** @import { View } from '../../src/playground/page/view.js' */
/** @import { Child } from './dom.js' */
import { act, switchTo } from './connection.js';
import { h } from './dom.js';
import { richText } from './rich-text.js';
import { DAY, formatTime, HOUR, MINUTE } from './time.js';

const EMOJI = ['👍', '👎', '👍🏽', '❤️', '🎉', '😂', '😮', '🤔', '👀', '✅'];

/** @type {[string, number][]} */
const JUMPS = [
  ['1 minute', MINUTE],
  ['5 minutes', 5 * MINUTE],
  ['15 minutes', 15 * MINUTE],
  ['1 hour', HOUR],
  ['4 hours', 4 * HOUR],
  ['12 hours', 12 * HOUR],
  ['1 day', DAY],
  ['1 week', 7 * DAY],
];

/**
 * @param {string} title
 * @param {(close: () => void) => Child[]} fill
 * @param {string} [look]
 * @returns {void}
 */
export function openDialog(title, fill, look = 'sheet') {
  const close = () => dialog.close();
  const dialog = h(
    'dialog',
    { class: look, 'aria-label': title, close: () => dialog.remove() },
    h('div', { class: 'title' }, h('h2', {}, title), h('button', { 'aria-label': 'Close', click: close }, '×')),
    ...fill(close),
  );
  dialog.addEventListener('click', (event) => event.target === dialog && close());
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * Opens it fitted to the window; a tap switches between that and one pixel to a pixel.
 * @param {{ name: string, url: string, alt: string | undefined }} file
 * @returns {void}
 */
export function openPicture({ name, url, alt }) {
  const zoom = h('button', { 'aria-label': 'Actual size', 'aria-pressed': 'false' }, h('img', { src: url, alt }));
  const frame = h('div', { class: 'frame' }, zoom);
  zoom.addEventListener('click', (event) => {
    const [across, down] = [event.offsetX / zoom.offsetWidth, event.offsetY / zoom.offsetHeight];
    zoom.ariaPressed = String(zoom.ariaPressed !== 'true');
    frame.scrollTo(
      across * zoom.offsetWidth - frame.clientWidth / 2,
      down * zoom.offsetHeight - frame.clientHeight / 2,
    );
  });
  openDialog(name, () => [frame], 'picture');
}

/**
 * @param {string} messageId
 * @returns {void}
 */
export function openEmojiPicker(messageId) {
  openDialog('Add a reaction', (close) => {
    const react = (/** @type {string} */ emoji) => {
      close();
      void act({ kind: 'react', messageId, emoji, on: true });
    };
    const other = h('input', { 'aria-label': 'Another emoji', placeholder: 'Another emoji, then Enter' });
    other.addEventListener('keyup', (event) => event.key === 'Enter' && other.value && react(other.value.trim()));
    return [
      h('div', { class: 'grid emoji' }, ...EMOJI.map((it) => h('button', { click: () => react(it) }, it))),
      other,
    ];
  });
}

/**
 * @param {View} view
 * @returns {void}
 */
export function openClock(view) {
  openDialog('Move the clock forward', (close) => {
    const jump = (/** @type {number} */ ms) => () => {
      close();
      void act({ kind: 'advance', ms });
    };
    const toggleSlow = () => {
      close();
      void act({ kind: 'slow', on: !view.isSlow });
    };
    return [
      h('p', {}, `It is ${formatTime(view.now, 'F', view.now)}.`),
      h('div', { class: 'grid' }, ...JUMPS.map(([label, ms]) => h('button', { click: jump(ms) }, label))),
      h('div', { class: 'grid' }, h('button', { click: toggleSlow }, view.isSlow ? 'Fast network' : 'Slow network')),
    ];
  });
}

/**
 * @param {View} view
 * @returns {void}
 */
export function openPings(view) {
  const name = view.users.find((it) => it.id === view.userId)?.name;
  openDialog(`Pings for ${name}`, (close) => {
    const pings = view.pings.filter((it) => it.userId === view.userId).reverse();
    const items = pings.map(({ channelId, content, at }) => {
      const channel = view.channels.find((it) => it.id === channelId);
      const go = () => {
        close();
        switchTo({ channelId });
      };
      const place = h('button', { class: 'mention', click: go }, channel?.kind === 'dm' ? 'DM' : `#${channel?.name}`);
      return h('li', {}, h('small', {}, place, ` ${formatTime(at, 'stamp', view.now)}`), richText(content, view));
    });
    return [items.length > 0 ? h('ul', { class: 'pings' }, ...items) : h('p', {}, 'None yet.')];
  });
}
