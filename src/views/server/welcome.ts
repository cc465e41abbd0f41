import type { NewGame } from '../../table/index.js';
import type { Words } from '../../text/index.js';
import { controlId } from '../components/control-id.js';
import { type Button, button, buttonRows } from '../components/controls.js';
import { lines, type Reply } from '../components/reply.js';

export const newGameButton = (words: Words, kind: Exclude<NewGame['kind'], 'weekly'>, isFirst = false): Button =>
  button(controlId(null, ['new', kind]), words.newGame.kinds[kind], isFirst ? 'primary' : 'plain');

/** Two buttons a row, since four do not fit a phone. */
export const welcomeCard = (words: Words): Reply => ({
  content: lines(`## ${words.welcome.title}`, words.welcome.text, `-# ${words.welcome.more}`),
  rows: [
    ...buttonRows(newGameButton(words, 'tutorial', true), newGameButton(words, 'friends')),
    ...buttonRows(newGameButton(words, 'bot'), newGameButton(words, 'campaign')),
  ],
});
