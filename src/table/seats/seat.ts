import type { Role } from '../../engine/index.js';
import type { PersonKey } from '../person.js';

export interface Lobby {
  readonly phase: 'lobby';
  readonly isCampaign: boolean;
  /** Random, and kept by the game that the lobby starts. */
  readonly id: string;
  readonly openedAt: number;
  seats: { person: PersonKey; role: Role | null }[];
  /** How often its message was moved down the channel. */
  copy: number;
}

export interface MatchSeat {
  /** Null once its player has left. */
  person: PersonKey | null;
  /** Who handed it to the bot, and may take it back. */
  lender: PersonKey | null;
  /** An invitation to take it over, for one person or for anyone. One made for lateness lapses when the holder plays. */
  offer: { id: number; to: PersonKey | null; isForLateness: boolean } | null;
}
