import { expect } from 'vitest';
import type { Campaign } from '../../src/campaign/index.js';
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

export const sceneOf = (message) => JSON.parse(message.attachments[0].bytes.toString());

export const campaignOf = async (t: TestTable) => (await t.bot.host.store.tables.load(t.channel.id)).table.campaign;

async function rewrite(t: TestTable, change: (table) => string[]) {
  await t.rewrite(change);
  await t.tick();
  await t.settle();
}

/** Ann and Bob in the lobby of a campaign that stands as given. */
export async function campaignAt(t: TestTable, progress: Campaign) {
  await t.command(t.ann, 'campaign new');
  await t.command(t.bob, 'join');
  if (!progress.lineup) return t;
  await rewrite(t, ({ campaign, current }) => {
    const answers = progress.lineup.roles.map((role, seat) => [`character.${seat}`, [role]]);
    Object.assign(campaign, { progress, hasBegun: true });
    campaign.choices.answers = Object.fromEntries(answers);
    return [`lobby:${current.id}:0:${current.copy}`];
  });
  return t;
}

/** From a month's lobby to the end of its game. */
export const jumpTo = (t: TestTable, progress: Campaign) =>
  rewrite(t, (table) => {
    Object.assign(table, { current: null, campaign: { ...table.campaign, progress, hasBegun: true } });
    return [`choices:${table.campaign.id}:${progress.chronicle.length}:0`];
  });
