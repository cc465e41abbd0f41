import type { Fact, Role } from '../engine/index.js';
import type { TableCampaign } from './campaign/campaign.js';
import { deny } from './denial.js';
import type { PersonKey, World } from './person.js';
import type { Match } from './play/match.js';
import type { FinishedTurn } from './play/turn.js';
import type { Lobby } from './seats/seat.js';
import type { Settings } from './settings.js';
import type { Table } from './table.js';

/** Randomness for a game that the request may open. */
export interface Fresh {
  readonly id: string;
  readonly seed: string;
}

export interface Result {
  readonly person: PersonKey;
  readonly roles: readonly Role[];
  readonly level: Settings['level'];
  readonly isWin: boolean;
  readonly points: number;
  readonly isAssisted: boolean;
}

/** One request's work on its own copy of the table. */
export interface Change {
  readonly table: Table;
  readonly world: World;
  readonly fresh: Fresh;
  /** Who asked; null for a timer or a job. */
  readonly by: PersonKey | null;
  readonly facts: Fact[];
  readonly turns: FinishedTurn[];
  readonly results: Result[];
  /** Messages that are posted once, and never change. */
  readonly posts: string[];
  /** Messages that belong above whatever else the change posts. */
  readonly announcements: string[];
}

/** A change to a game that is under way. */
export interface MatchChange extends Change {
  readonly settings: Settings;
  readonly match: Match;
}

export function inLobby({ table: { current, campaign } }: Change): Lobby {
  if (current?.phase === 'lobby') return current;
  if (current && !current.ending) deny('game-running');
  return deny(campaign?.progress.stage === 'after' ? 'choices-first' : 'no-game');
}

export function runningMatch(change: Change): MatchChange | null {
  const { current, settings } = change.table;
  return current?.phase === 'play' && !current.ending ? { ...change, settings, match: current } : null;
}

export function inMatch(change: Change): MatchChange {
  const { current } = change.table;
  return runningMatch(change) ?? deny(!current ? 'no-game' : current.phase === 'lobby' ? 'not-started' : 'game-over');
}

export function inPlay(change: Change): MatchChange {
  const running = inMatch(change);
  return running.match.clock.pause ? deny('paused') : running;
}

export const campaignOf = ({ table }: Change): TableCampaign => table.campaign ?? deny('no-campaign');
