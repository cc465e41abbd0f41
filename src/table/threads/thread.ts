import type { Settings } from '../settings.js';

export const GAME_KINDS = ['friends', 'bot', 'tutorial', 'campaign'] as const;

/** What `/new` and `/weekly` open. */
export interface NewGame {
  readonly kind: (typeof GAME_KINDS)[number] | 'weekly';
  readonly settings?: Partial<Settings>;
  /** A deal of the player's choosing, which is not scored. */
  readonly seed?: string;
}

/** Where the bot has made a thread. */
export interface ThreadPlace {
  readonly parentId: string;
  readonly type: 'public' | 'private' | 'forum';
  /** The channel that gets its Join card, if any does. */
  readonly cardIn: string | null;
}

/** A thread that the bot made for a game. The table in it goes on like any other. */
export interface GameThread extends ThreadPlace {
  readonly kind: NewGame['kind'];
  /** The lobby and game, or else the campaign, that it was made for. */
  readonly ownerId: string;
  /** The role that its card has pinged. */
  role: string | null;
  /** How often its card was moved down the channel. */
  copy: number;
  /** What it was made for is over, and its card changes no more. */
  isOver: boolean;
  /** Its result has been posted in its channel. */
  isShared: boolean;
}

/** What a server's managers have chosen. */
export interface ServerSetup {
  /** Where threads are made, and the week's standings posted. */
  readonly home: string | null;
  readonly role: string | null;
  /** For tables that are yet to be opened. */
  readonly defaults: Partial<Settings>;
}

export const NO_SETUP: ServerSetup = { home: null, role: null, defaults: {} };

/** For one person in one server. */
export const MAX_OPEN_LOBBIES = 3;
export const MAX_ROLE_PINGS_AN_HOUR = 3;
export const MAX_INVITED = 10;
