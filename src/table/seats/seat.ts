import type { Role } from '../../engine/index.js';
import type { PersonKey } from '../person.js';
import type { Notice } from '../time/notice.js';

export interface Lobby {
  readonly phase: 'lobby';
  readonly isCampaign: boolean;
  /** Random, and kept by the game that the lobby starts. */
  readonly id: string;
  openedAt: number;
  seats: { person: PersonKey; role: Role | null }[];
  /** Those who would close it, for good or for a casual game in its place. */
  closers: { person: PersonKey; casualSeats: number }[];
  /** How often its message was moved down the channel. */
  copy: number;
  /** Each with the copy of the message that pings them. */
  invited?: { person: PersonKey; copy: number }[];
  /** A seed that a player chose. */
  seed?: string;
  /** It waits to play this week's deal. */
  week?: number;
}

/** An invitation to take a seat over. */
export interface Offer extends Notice {
  /** Null for anyone. */
  readonly to: PersonKey | null;
  /** One made for lateness lapses when the holder plays. A vacancy is nobody's invitation to a campaign. */
  readonly why: 'invited' | 'late' | 'vacant';
}

export interface MatchSeat {
  /** Null once its player has left. */
  person: PersonKey | null;
  /** Who held it before it fell empty or to the bot. They may take it back, and its result is theirs. */
  lastHolder: PersonKey | null;
  offer: Offer | null;
}

export const vacancy = (id: number): Offer => ({ id, unpinged: [], to: null, why: 'vacant' });
