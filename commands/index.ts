import type { AnyCommand } from '../src/interactions/index.js';
import { ability } from './ability.js';
import { board } from './board.js';
import { build } from './build.js';
import { campaign } from './campaign.js';
import { cure } from './cure.js';
import { discard } from './discard.js';
import { end } from './end.js';
import { event } from './event.js';
import { exportFile } from './export.js';
import { forget } from './forget.js';
import { game } from './game.js';
import { games } from './games.js';
import { help } from './help.js';
import { hint } from './hint.js';
import { history } from './history.js';
import { join } from './join.js';
import { leave } from './leave.js';
import { move } from './move.js';
import { newGame } from './new.js';
import { preferences } from './preferences.js';
import { propose } from './propose.js';
import { review } from './review.js';
import { risk } from './risk.js';
import { settings } from './settings.js';
import { setup } from './setup.js';
import { share } from './share.js';
import { start } from './start.js';
import { stats } from './stats.js';
import { treat } from './treat.js';
import { tutorial } from './tutorial.js';
import { undo } from './undo.js';
import { weekly } from './weekly.js';

export const COMMANDS: readonly AnyCommand[] = [
  newGame,
  join,
  leave,
  start,
  settings,
  ...game,
  move,
  treat,
  share,
  cure,
  build,
  event,
  ability,
  discard,
  end,
  undo,
  propose,
  hint,
  board,
  risk,
  history,
  review,
  help,
  tutorial,
  games,
  weekly,
  stats,
  setup,
  exportFile,
  preferences,
  forget,
  ...campaign,
];
