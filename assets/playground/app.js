/** @import { View } from '../../src/playground/page/view.js' */
import { setUpComposer } from './composer.js';
import { connect, currentView } from './connection.js';
import { openClock, openPings } from './dialogs.js';
import { byId, h, redraw } from './dom.js';
import { showMessages } from './log.js';
import { openModal } from './modal.js';
import { showSidebar } from './sidebar.js';

/**
 * @param {string[]} lines
 * @returns {void}
 */
function showStatus(lines) {
  redraw(byId('status'), lines, () => lines.map((line) => h('p', {}, line)));
}

/**
 * @param {View} view
 * @returns {Promise<void>}
 */
async function show(view) {
  showStatus([...(view.bot.online ? [] : ['The bot is offline.']), ...view.warnings]);
  // The sidebar follows the log, so that it never names one user beside another's messages.
  if (await showMessages(view)) showSidebar(view);
}

for (const [id, open] of Object.entries({ clock: openClock, pings: openPings })) {
  byId(id).addEventListener('click', () => {
    const view = currentView();
    if (view) open(view);
  });
}
setUpComposer();
connect(show, () => showStatus(['The playground has stopped. This page carries on when it is back.']), openModal);
