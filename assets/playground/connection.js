/** @import { Action } from '../../src/playground/page/actions.js' */
/** @import { View } from '../../src/playground/page/view.js' */
/** @import { Choice, Modal } from '../../src/playground/index.js' */
import { byId } from './dom.js';

/** @type {EventSource | undefined} */
let stream;
/** @type {View | undefined} */
let latest;
/** Who is acting where. It changes at the tap, before the new view arrives. */
let seat = { userId: '', channelId: '' };
/** @type {(view: View) => void} */
let show = () => {};
/** @type {() => void} */
let showLost = () => {};
/** @type {(modal: Modal) => void} */
let showModal = () => {};
let arrived = Promise.resolve();

/**
 * The address holds the user and the channel, so that a reload keeps them and each tab can be someone else.
 * @param {(view: View) => void} onView
 * @param {() => void} onLost
 * @param {(modal: Modal) => void} onModal
 * @returns {void}
 */
export function connect(onView, onLost, onModal) {
  showModal = onModal;
  show = onView;
  showLost = onLost;
  const query = new URLSearchParams(location.search);
  switchTo({ userId: query.get('user') ?? '', channelId: query.get('channel') ?? '' });
}

/**
 * @param {Partial<typeof seat>} change
 * @returns {void}
 */
export function switchTo(change) {
  seat = { ...seat, ...change };
  showError('');
  stream?.close();
  const source = new EventSource(`view?${addressOf(seat)}`);
  stream = source;
  source.addEventListener('error', showLost);
  source.addEventListener('message', (event) => {
    const view = /** @type {View} */ (JSON.parse(event.data));
    latest = view;
    seat = { userId: view.userId, channelId: view.channelId };
    if (location.search !== `?${addressOf(seat)}`) history.replaceState(null, '', `?${addressOf(seat)}`);
    show(view);
  });
  arrived = new Promise((resolve) => {
    for (const name of ['message', 'error']) source.addEventListener(name, () => resolve(), { once: true });
  });
}

/**
 * @param {typeof seat} place
 * @returns {URLSearchParams}
 */
function addressOf({ userId, channelId }) {
  return new URLSearchParams({ user: userId, channel: channelId });
}

/** @returns {View | undefined} */
export function currentView() {
  return latest;
}

/** @returns {Promise<void>} Resolves once the view is that of the user and channel last chosen. */
export function switched() {
  return arrived;
}

/**
 * Throws an error that a person can read.
 * @param {Action} action
 * @returns {Promise<Choice[]>}
 */
export async function send(action) {
  const response = await fetch('act', { method: 'POST', body: JSON.stringify({ ...seat, action }) }).catch(() => {
    throw new Error('The playground has stopped.');
  });
  const { error, choices = [], modal } = await response.json();
  if (error) throw new Error(error);
  if (modal) showModal(modal);
  return choices;
}

/**
 * Sends an action, and shows why if it fails.
 * @param {Action} action
 * @returns {Promise<boolean>} Whether it worked.
 */
export async function act(action) {
  showError('');
  try {
    await send(action);
    return true;
  } catch (error) {
    showError(/** @type {Error} */ (error).message);
    return false;
  }
}

/**
 * @param {string} text
 * @returns {void}
 */
export function showError(text) {
  byId('error').textContent = text;
}
