import type { Deal } from '../../engine/index.js';
import { DEFAULT_EDITION } from '../../engine/index.js';
import { type Change, runningMatch } from '../change.js';
import { deny } from '../denial.js';
import { beginMatch } from '../play/start.js';
import { postKey } from '../posts.js';
import type { Actor, Request } from '../request.js';
import { openLobby } from '../seats/lobby.js';
import { LEVELS, type Settings } from '../settings.js';
import type { Table } from '../table.js';
import { isSealed } from './seal.js';
import { weekAt } from './week.js';

export const WEEKLY_SETTINGS = {
  level: 'normal',
  edition: DEFAULT_EDITION,
  mutation: 'off',
  virulent: 'off',
  roles: 'random',
} as const satisfies Partial<Settings>;

/** The seed deals the roles too. */
export const WEEKLY_RULES: Omit<Deal, 'seed'> = {
  edition: WEEKLY_SETTINGS.edition,
  mutation: false,
  virulentStrain: false,
  epidemics: LEVELS[WEEKLY_SETTINGS.level].epidemics,
  roles: [null, null],
};

/** The week whose seed a request may need, as `Fresh.seed`. */
export function weekToDeal({ current }: Table, { asks }: Request, now: number): number | null {
  if (asks.kind === 'open') return asks.game.kind === 'weekly' ? weekAt(now) : null;
  return asks.kind === 'join' && current?.phase === 'lobby' ? (current.week ?? null) : null;
}

export function openWeekly(change: Change, actor: Actor, isAlone: boolean): void {
  const { table, world } = change;
  const overdue = table.settings.overdue === 'bot' ? 'wait' : table.settings.overdue;
  table.settings = { ...table.settings, ...WEEKLY_SETTINGS, overdue };
  const seats = Array.from({ length: isAlone ? 2 : 1 }, () => ({ person: actor.key, role: null }));
  openLobby(change, seats).week = weekAt(world.now);
}

/** Deals as soon as both seats are taken, since nothing is left to set. */
export function dealWeekly(change: Change): void {
  const lobby = change.table.current;
  if (lobby?.phase !== 'lobby' || lobby.week === undefined || lobby.seats.length < WEEKLY_RULES.roles.length) return;
  // Someone who plays alone saw no lobby, whose message tells the deadline.
  change.announcements.push(postKey('lobby', lobby.id, 0, lobby.copy));
  beginMatch(change, {
    id: lobby.id,
    occasion: 'casual',
    week: lobby.week,
    seed: change.fresh.seed,
    people: lobby.seats.map(({ person }) => person),
    level: WEEKLY_SETTINGS.level,
    standing: 'ranked',
    rules: WEEKLY_RULES,
  });
}

/** The seed is public once the week is over, so a game that is still running can no longer count. */
export function unrankIfLate(change: Change): void {
  const match = runningMatch(change)?.match;
  if (match?.setup.week !== undefined && !isSealed(match, change.world.now)) match.standing = 'unscored';
}

/** Posts the result in the channel that holds the thread, once. */
export function shareResult({ table: { thread }, posts }: Change): void {
  if (thread?.kind !== 'weekly' || !thread.isOver) deny('stale');
  if (thread.isShared) deny('already-shared');
  thread.isShared = true;
  posts.push(postKey('share', thread.ownerId, 0, 0, thread.parentId));
}
