import { openDecision } from '../../campaign/index.js';
import type { Change } from '../change.js';
import type { PersonKey } from '../person.js';
import { PACES } from '../settings.js';
import type { Alarm } from '../time/alarm.js';
import { alarm, firstAwake, MAX_REMINDERS } from '../time/alarm.js';
import { runOut } from '../time/deadlines.js';
import { sleepersAmong } from '../time/notice.js';
import type { ChoicesWait } from './campaign.js';
import { campaignLobby, campaignPlayers, yetToAccept } from './campaign.js';

// Between two games of a campaign the sheet of choices is the board: it is moved down the channel to call on people.

function call({ world }: Change, wait: ChoicesWait, people: readonly PersonKey[]): void {
  wait.unpinged = sleepersAmong(world, people);
  wait.called = people.filter((key) => !wait.unpinged.includes(key));
  wait.calledAt = world.now;
}

/** Moves the sheet down the channel, and pings nobody. */
export function repostSheet({ table }: Change): void {
  const { campaign } = table;
  const lobby = campaignLobby(table);
  if (!campaign) return;
  if (lobby) lobby.copy += 1;
  else campaign.copy += 1;
  if (campaign.wait) campaign.wait.called = [];
}

/** Moves the sheet down the channel with a ping. Whoever is asleep gets theirs on waking. */
export function callToChoose(change: Change, wait: ChoicesWait, people: readonly PersonKey[]): void {
  repostSheet(change);
  call(change, wait, people);
}

/** Notices a new sheet, and any choice or acceptance on the old one. */
export function reviewChoicesWait(change: Change): void {
  const { table, world } = change;
  const { campaign } = table;
  if (!campaign) return;
  const { progress, choices } = campaign;
  const lobby = campaignLobby(table);
  const subject = `${progress.chronicle.length} ${lobby?.id ?? (openDecision(world.content, progress) ? 'vote' : 'after')}`;
  const state = `${choices.version} ${choices.accepted.length}`;
  const fresh = { state, touchedAt: world.now, reminders: 0 };
  if (!lobby && progress.stage !== 'after') campaign.wait = null;
  else if (campaign.wait?.subject !== subject) {
    campaign.wait = { subject, ...fresh, called: [], calledAt: world.now, unpinged: [], pause: null };
    call(change, campaign.wait, yetToAccept(table));
  } else if (campaign.wait.state !== state) Object.assign(campaign.wait, fresh);
}

export function choiceReminders(change: Change, wait: ChoicesWait): Alarm[] {
  const { table, world } = change;
  if (campaignPlayers(table).length < 2) return [];
  const awaited = yetToAccept(table);
  const owed = wait.unpinged.filter((person) => awaited.includes(person));
  const due = runOut(Math.max(wait.touchedAt, wait.calledAt), PACES[table.settings.pace].reminder, world.outages);
  return [
    ...alarm(firstAwake(world, owed, world.now), () => callToChoose(change, wait, owed)),
    ...alarm(wait.reminders < MAX_REMINDERS ? firstAwake(world, awaited, due) : null, () => {
      wait.reminders += 1;
      callToChoose(change, wait, awaited);
    }),
  ];
}
