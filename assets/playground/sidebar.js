/** @import { View } from '../../src/playground/page/view.js' */
/** @import { Ping } from '../../src/playground/index.js' */
import { switchTo } from './connection.js';
import { byId, h, redraw } from './dom.js';
import { avatar } from './message.js';
import { formatTime } from './time.js';

const SIGNS = { text: '#', forum: '≡', thread: '↳', dm: '@' };

/**
 * Marks the open channel's pings as seen. That is kept in the browser, for all its tabs.
 * @param {View} view
 * @returns {Ping[]} Everyone's unseen pings.
 */
function unseenPings({ pings, userId, channelId }) {
  const keyOf = (/** @type {Ping} */ ping) => `seen ${ping.userId} ${ping.channelId}`;
  const newest = pings.findLast((it) => it.userId === userId && it.channelId === channelId);
  if (newest) localStorage.setItem(keyOf(newest), newest.messageId);
  // By position and not by id, since a mark may be left from an earlier chat whose clock had run ahead.
  const seenUpTo = new Map(
    pings.flatMap((ping, index) =>
      localStorage.getItem(keyOf(ping)) === ping.messageId ? [[keyOf(ping), index]] : [],
    ),
  );
  return pings.filter((ping, index) => index > (seenUpTo.get(keyOf(ping)) ?? -1));
}

/**
 * @param {{ name: string, current: boolean, pings: number, note?: string, click: () => void }} tab
 * @param {HTMLElement} icon
 * @returns {HTMLElement}
 */
function drawTab({ name, current, pings, note, click }, icon) {
  return h(
    'button',
    { 'aria-label': name, 'aria-current': String(current), title: note, click },
    icon,
    h('span', { class: 'name' }, name, note && h('small', {}, note)),
    pings > 0 && h('span', { class: 'badge', role: 'img', 'aria-label': `Unseen pings: ${pings}` }, String(pings)),
  );
}

/**
 * @param {View} view
 * @returns {void}
 */
export function showSidebar(view) {
  const unseen = unseenPings(view);
  const languages = new Intl.DisplayNames('en', { type: 'language' });

  const users = view.users.map(({ id, name, locale, manageChannels }) => ({
    id,
    name,
    note: manageChannels ? 'Manage Channels' : locale.startsWith('en') ? '' : (languages.of(locale) ?? locale),
    current: id === view.userId,
    pings: unseen.filter((it) => it.userId === id).length,
    click: () => switchTo({ userId: id }),
  }));
  redraw(byId('users'), users, () => users.map((tab) => drawTab(tab, avatar(tab.id, view))));

  const channels = view.channels.map(({ id, name, kind }) => ({
    id,
    name: kind === 'dm' ? 'DM' : name,
    sign: SIGNS[kind],
    current: id === view.channelId,
    pings: unseen.filter((it) => it.userId === view.userId && it.channelId === id).length,
    click: () => switchTo({ channelId: id }),
  }));
  redraw(byId('channels'), channels, () => channels.map((tab) => drawTab(tab, h('span', { class: 'sign' }, tab.sign))));
  byId('channels').querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });

  byId('clock').textContent = `${formatTime(view.now, 'stamp', view.now)} »`;
  byId('line').setAttribute('placeholder', `Write as ${users.find((it) => it.current)?.name}`);
}
