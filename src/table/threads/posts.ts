import { postKey } from '../posts.js';
import { peopleAt } from '../seats/holders.js';
import type { Table } from '../table.js';
import { openSeats } from './open-seats.js';
import type { GameThread } from './thread.js';

// What a game's thread has in the outbox, beside the game's own messages.

function isOver({ current, campaign }: Table, { ownerId }: GameThread): boolean {
  if (campaign?.id === ownerId) return campaign.progress.stage === 'over';
  return current?.id !== ownerId || (current.phase === 'play' && current.ending !== null);
}

/** All that a card shows. A card is in a busy channel, so a mere move must not touch it. */
function cardState(table: Table): string {
  const { current, campaign, settings, thread } = table;
  const seats = current?.seats.map(({ person }) => person);
  const year = campaign && [campaign.team, campaign.progress.chronicle.length];
  return JSON.stringify([thread, current?.phase, seats, openSeats(table), settings, year]);
}

function cardKeys({ type, ownerId, cardIn, role, copy }: GameThread): string[] {
  return [
    ...(type === 'forum' ? [postKey('first-message', ownerId)] : []),
    // With no channel to stand in, a card is needed only to ping the role.
    ...(cardIn || role ? [postKey('card', ownerId, 0, copy, cardIn)] : []),
  ];
}

/** Notes the end of what a thread was made for, and gives its cards if they are out of date. */
export function cardPosts(before: Table, table: Table): string[] {
  const { thread } = table;
  if (!thread || thread.isOver) return [];
  thread.isOver = isOver(table, thread);
  if (before.thread && cardState(before) === cardState(table)) return [];
  return [...(before.thread ? cardKeys(before.thread) : []), ...cardKeys(thread)];
}

/** Those who belong in the thread. Into a public one, the invitation's mention brings its reader. */
function membersOf({ current, thread }: Table): string[] {
  const invited = thread?.type === 'private' && current?.phase === 'lobby' ? (current.invited ?? []) : [];
  return thread ? [...peopleAt(current), ...invited.map(({ person }) => person)] : [];
}

/** Adding a person to the thread goes through the outbox too, or a crash could lock them out of their game. */
export const memberPosts = (before: Table, table: Table): string[] =>
  membersOf(table).flatMap((person) => (membersOf(before).includes(person) ? [] : postKey('member', person)));
