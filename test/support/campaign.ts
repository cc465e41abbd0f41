import { expect } from 'vitest';
import { waitingFor } from '../../src/engine/index.js';
import { controlsOf } from '../../src/playground/index.js';
import { HOUR } from '../../src/table/index.js';
import { labelsOf, type TestTable } from './table.js';

export async function bothAccept(t: TestTable) {
  const message = t.last;
  for (const user of t.users.slice(0, 2)) expect(await t.tap(user, /^Accept/, message)).toBeUndefined();
}

/** Does nothing but end turns, and takes the first option wherever a choice is owed. */
export async function lose(t: TestTable) {
  for (let match = await t.match(); !match.ending; match = await t.match()) {
    const waiting = waitingFor(match.view);
    const user = t.users[waiting.seat];
    if (match.pending.wait.kind === 'window') await t.clock.advance(HOUR);
    else if (waiting.for === 'action') await t.endTurn(user);
    else {
      let message = t.board;
      while ((await t.match()).counter === match.counter) {
        const [menu] = controlsOf(message).filter(({ type }) => type === 3);
        const confirm = !menu && t.startTap(user, 'Confirm', message);
        message = (await t.answer(confirm || user.select(message, menu.custom_id, [menu.options[0].value]))) ?? message;
      }
    }
  }
}

/** Answers every open question after a game with its first option. */
export async function chooseFirsts(t: TestTable) {
  for (;;) {
    const menu = controlsOf(t.last).find(({ type }) => type === 3);
    const open = menu.options.find(({ description }) => description.includes('❔'));
    if (!open) return;
    const panel = await t.tap(t.users[0], open.label, t.last);
    await t.tap(t.users[0], labelsOf(panel)[0], panel);
  }
}
