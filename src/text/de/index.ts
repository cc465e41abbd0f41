import type { Words } from '../words.js';
import * as board from './board.js';
import * as campaign from './campaign.js';
import * as cards from './cards.js';
import * as commands from './commands.js';
import * as controls from './controls.js';
import { and, percent } from './grammar.js';
import * as help from './help.js';
import * as picture from './picture.js';
import * as planning from './planning.js';
import * as proposals from './proposals.js';
import * as refusals from './refusals.js';
import * as review from './review.js';
import * as server from './server.js';
import * as story from './story.js';
import * as table from './table.js';
import * as team from './team.js';
import * as typing from './typing.js';
import * as weekly from './weekly.js';
import * as year from './year.js';

// German, in the du-form. A turn is a "Zug" and one move in it a "Schritt". Names of people and roles arrive without
// an article, so no sentence needs them in a case other than the nominative.

export const de: Words = {
  language: 'Deutsch',
  locales: ['de'],
  list: and,
  percent,
  ...cards,
  ...story,
  ...refusals,
  ...board,
  ...controls,
  ...table,
  ...proposals,
  ...planning,
  ...campaign,
  ...team,
  ...review,
  ...year,
  ...commands,
  ...help,
  ...picture,
  ...typing,
  ...server,
  ...weekly,
};
