/** @import { View } from '../../src/playground/page/view.js' */
import { byId, h, keepingFocus } from './dom.js';
import { drawMessage } from './message.js';
import { channelMention, refreshTimes } from './rich-text.js';

const EMPTY = h('p', { class: 'empty' }, 'Nothing here yet. Type / to see the commands.');

/**
 * Each message's element, by the data that it was drawn from.
 * @type {Map<string, HTMLElement>}
 */
let drawn = new Map();
let shownSeat = '';

/**
 * @param {View} view
 * @returns {HTMLElement[]} What stands in place of messages: for a forum, its posts.
 */
function withoutMessages(view) {
  if (view.channels.find((it) => it.id === view.channelId)?.kind !== 'forum') return [EMPTY];
  const posts = view.channels.filter((it) => it.parentId === view.channelId);
  if (posts.length === 0)
    return [h('p', { class: 'empty' }, 'No posts yet. Player 5 can make this the home with /setup.')];
  return posts.map(({ id }) => h('p', { class: 'empty' }, channelMention(id, view)));
}

/**
 * Brings the log up to date, and leaves alone the messages that have not changed.
 * @param {View} view
 * @returns {Promise<boolean>} False if a newer view came first.
 */
export async function showMessages(view) {
  const seat = `${view.userId} ${view.channelId}`;
  // A message may name a thread before the user is let into it.
  const known = view.channels.map(({ id, name }) => id + name).join();
  const mine = new Map(
    view.messages.map((message) => {
      const key = seat + (message.content.includes('<#') ? known : '') + JSON.stringify(message);
      return [key, drawn.get(key) ?? drawMessage(message, view)];
    }),
  );
  drawn = mine;
  const elements = mine.size > 0 ? [...mine.values()] : withoutMessages(view);

  // Pictures load first, so that an edit does not make the log jump.
  const pictures = elements.flatMap((it) => [...it.querySelectorAll('img')]).filter((it) => !it.complete);
  await Promise.all(pictures.map(loaded));
  if (drawn !== mine) return false;

  const log = byId('messages');
  // A private reply answers the user's own tap, which may have been on a message far up.
  const isAnswered = elements.some((it) => !it.isConnected && it.matches('.private')) && view.messages.at(-1)?.private;
  keepingFocus(log, () => {
    for (const old of [...log.children]) if (!elements.some((it) => it === old)) old.remove();
    for (const [index, element] of elements.entries()) {
      if (log.children[index] !== element) log.insertBefore(element, log.children[index] ?? null);
    }
  });
  // The scroller runs from the bottom up, so 0 is the newest message.
  if (seat !== shownSeat || isAnswered) byId('scroller').scrollTo(0, 0);
  shownSeat = seat;
  refreshTimes(view);
  return true;
}

/**
 * @param {HTMLImageElement} picture
 * @returns {Promise<unknown>}
 */
function loaded(picture) {
  return new Promise((resolve) => {
    picture.addEventListener('load', resolve);
    picture.addEventListener('error', resolve);
  });
}
