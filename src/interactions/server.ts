import type { Member } from '../table/index.js';
import type { Words } from '../text/index.js';

export type Permission = keyof Words['permissions'];

export type PickedUser = Member & { readonly isBot: boolean };

export interface ChannelView {
  readonly id: string;
  readonly kind: 'text' | 'forum' | 'thread' | 'other';
  /** Of a thread. */
  readonly parentId: string | null;
  /** For the asker, or for someone whom they have picked. */
  isSeenBy(userId: string): boolean;
  /** The asker may write in its threads. */
  readonly isPlayable: boolean;
  botLacks(needed: readonly Permission[]): Permission[];
}

/** What Discord has told the bot of the server in which someone asks. */
export interface ServerView {
  /** The language of a new table, unless its managers choose another. */
  readonly language: string;
  /** The asker manages all of it, and not only this channel. */
  readonly isManaged: boolean;
  /** Null for one that is deleted or archived. */
  channel(id: string): ChannelView | null;
  /** Null for one that is deleted. */
  role(id: string): { readonly isPingable: boolean } | null;
}
