/** @import { MessageView, View } from '../../src/playground/page/view.js' */
import { act } from './connection.js';
import { drawRow } from './controls.js';
import { openEmojiPicker, openPicture } from './dialogs.js';
import { h } from './dom.js';
import { nameOf, richText } from './rich-text.js';
import { formatTime } from './time.js';

/**
 * @param {string} userId
 * @param {View} view
 * @returns {HTMLElement}
 */
export function avatar(userId, view) {
  const place = view.users.findIndex((it) => it.id === userId) + 1;
  return h('span', { class: `avatar hue-${place}`, 'aria-hidden': 'true' }, String(place || view.bot.name.charAt(0)));
}

/**
 * @param {MessageView} message
 * @param {View} view
 * @returns {HTMLElement}
 */
export function drawMessage(message, view) {
  const { id, authorId, cause, content, reactions } = message;
  const author = nameOf(authorId, view);
  const notes = [formatTime(message.at, 'stamp', view.now), message.edited && 'edited', message.silent && 'silent'];
  const look = [message.private && 'private', message.mentionsMe && 'mentioned'].filter(Boolean).join(' ');
  const isKnown = (/** @type {{ id: string }} */ user) => user.id === view.userId || message.mentions.includes(user.id);
  const dismiss = h('button', { click: () => act({ kind: 'dismiss', messageId: id }) }, 'Dismiss');
  return h(
    'article',
    { class: look, 'aria-label': `${message.private ? 'Private reply' : 'Message'} from ${author}` },
    avatar(authorId, view),
    h(
      'div',
      { class: 'body' },
      h(
        'div',
        { class: 'byline' },
        h('b', {}, author),
        h('small', {}, notes.filter(Boolean).join(' · ')),
        !message.private &&
          h('button', { class: 'react', 'aria-label': 'Add a reaction', click: () => openEmojiPicker(id) }, 'React'),
      ),
      cause?.command && h('small', { class: 'cause' }, `${nameOf(cause.userId, view)} used /${cause.command}`),
      message.loading && h('p', { class: 'loading' }, 'Working…'),
      content && richText(content, { ...view, users: view.users.filter(isKnown) }),
      message.files.length > 0 && h('div', { class: 'files' }, ...message.files.map(drawFile)),
      ...message.embeds.map((embed) => drawEmbed(embed, view)),
      ...message.rows.map((row) => drawRow(id, row)),
      reactions.length > 0 && h('div', { class: 'row' }, ...reactions.map((it) => drawReaction(id, it))),
      message.private && h('small', { class: 'only-you' }, 'Private to you · ', dismiss),
    ),
  );
}

/**
 * @param {MessageView['files'][number]} file
 * @returns {HTMLElement}
 */
function drawFile(file) {
  const { name, url, alt, size } = file;
  if (file.picture) {
    const attributes = { class: 'thumbnail', 'aria-label': `Open ${name}`, click: () => openPicture(file) };
    return h('button', attributes, h('img', { src: url, alt: alt ?? name }));
  }
  return h('a', { class: 'file', href: url, download: name }, name, h('small', {}, `${Math.ceil(size / 1000)} kB`));
}

/**
 * Text only: an embed's pictures could be anywhere on the internet.
 * @param {MessageView['embeds'][number]} embed
 * @param {View} view
 * @returns {HTMLElement}
 */
function drawEmbed({ author, title, description, fields, footer }, view) {
  return h(
    'div',
    { class: 'embed' },
    author && h('small', {}, author.name),
    title && h('b', {}, title),
    description && richText(description, view),
    ...(fields ?? []).flatMap(({ name, value }) => [h('b', {}, name), richText(value, view)]),
    footer && h('small', {}, footer.text),
  );
}

/**
 * @param {string} messageId
 * @param {MessageView['reactions'][number]} reaction
 * @returns {HTMLElement}
 */
function drawReaction(messageId, { emoji, count, mine }) {
  const toggle = () => act({ kind: 'react', messageId, emoji, on: !mine });
  return h('button', { class: 'reaction', 'aria-pressed': String(mine), click: toggle }, `${emoji} ${count}`);
}
