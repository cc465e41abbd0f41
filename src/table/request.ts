import type { Advice, Aim, Meeting } from '../advisor/index.js';
import type { Colour, Move, Role, Seat } from '../engine/index.js';
import type { PersonKey } from './person.js';
import type { PreparationChange } from './planning/preparation.js';
import type { OpenMatch } from './play/match.js';
import type { Votes } from './proposals/proposal.js';
import type { Settings } from './settings.js';
import type { NewGame, ThreadPlace } from './threads/thread.js';

export interface Actor {
  readonly key: PersonKey;
  /** Has Manage Channels here. */
  readonly isManager: boolean;
}

/** What a control was drawn for. A request that no longer matches it is stale. */
export interface Stamp {
  readonly gameId: string;
  readonly counter?: number;
  /** The id of the window or wait, which other people's answers do not change. */
  readonly moment?: number;
}

export type Idea = { readonly moves: readonly Move[] } | { readonly aim: Aim };

export type PersonRequest = Readonly<
  | { kind: 'join'; seats: number | null; isCasual?: boolean }
  | { kind: 'leave' }
  | { kind: 'settings'; change: Partial<Settings> }
  | { kind: 'pick-roles'; roles: readonly Role[] }
  /** `seatsSeen` makes a double tap count once. */
  | { kind: 'add-bot'; seatsSeen?: number }
  | { kind: 'remove-bot'; seatsSeen?: number }
  | { kind: 'start'; fill: 'self' | 'bot' | null }
  | { kind: 'rematch'; sameDeal: boolean }
  /** `moves` are all of the finished game's, in notation. */
  | { kind: 'play-on'; game: OpenMatch; moves: readonly string[]; turn: number }
  | { kind: 'tutorial' }
  /** With no `place`, the game opens in the channel itself. */
  | { kind: 'open'; game: NewGame; place: ThreadPlace | null; role: string | null; invited: readonly PersonKey[] }
  | { kind: 'invite'; invited: readonly PersonKey[] }
  | { kind: 'ping-role'; role: string }
  | { kind: 'share' }
  | { kind: 'new-campaign' }
  | { kind: 'choose'; question: string; values: readonly string[] }
  | { kind: 'accept'; version: number }
  /** By question. */
  | { kind: 'name'; names: Readonly<Record<string, string>> }
  | { kind: 'take-side'; side: string }
  | { kind: 'abandon-campaign'; agrees: boolean; vote: number | null }
  | { kind: 'restore'; campaignId: string }
  | { kind: 'admit'; request: number; agrees: boolean }
  | { kind: 'repost' }
  | { kind: 'play'; moves: readonly Move[] }
  | { kind: 'undo' }
  | { kind: 'end-ahead' }
  | { kind: 'pass' }
  | { kind: 'hand-over' }
  | { kind: 'more-time' }
  | { kind: 'watch'; isOn: boolean }
  | { kind: 'consent'; answer: 'allow' | 'turn' | 'deny' | 'withdraw'; request: number }
  | { kind: 'pause' }
  | { kind: 'resume' }
  /** `handsOn` tells a tap on Cover, which may come twice, from asking the others. */
  | { kind: 'cover'; handsOn?: boolean }
  | { kind: 'offer-seat'; seat: Seat | null; to: PersonKey | null }
  | { kind: 'take-seat'; seat: Seat }
  | { kind: 'keep-seat'; seat: Seat }
  | { kind: 'abandon'; agrees: boolean; vote: number | null }
  | { kind: 'draft'; seat: Seat | null; steps: readonly (readonly Move[])[]; replaces: number | null; note?: string }
  | { kind: 'propose'; idea: Idea; seat: Seat | null; note: string; playsItself: boolean; draft: number | null }
  | { kind: 'withdraw'; proposal: number }
  | { kind: 'play-plan'; proposal: number }
  | { kind: 'claim'; colour: Colour; seat: Seat | null }
  | { kind: 'meeting'; meeting: Meeting; isOn: boolean }
  | { kind: 'team-note'; text: string }
  | { kind: 'wish'; wish: number; agrees: boolean }
  | { kind: 'prepare'; change: PreparationChange }
  | { kind: 'hint' }
>;

/** Fills in the people whom a request is addressed to, once they have keys. */
export function addressedTo(asks: PersonRequest, guests: readonly PersonKey[]): PersonRequest {
  if ('invited' in asks) return { ...asks, invited: guests };
  return 'to' in asks && guests[0] ? { ...asks, to: guests[0] } : asks;
}

/** What timers, deliveries and jobs report. */
export type SystemRequest = Readonly<
  | { kind: 'tick' }
  | { kind: 'delivered'; post: string; pinged: readonly PersonKey[] }
  | { kind: 'unreachable' }
  | { kind: 'bot-failed' }
  | { kind: 'roll-call'; job: number; gone: readonly PersonKey[] }
  | { kind: 'tally'; gameId: string; job: number | null; votes: Readonly<Record<number, Votes>> }
  | { kind: 'advice'; job: string; advice: Advice }
  | { kind: 'forget'; person: PersonKey }
>;

export type Request =
  | { readonly by: Actor; readonly asks: PersonRequest; readonly stamp?: Stamp }
  | { readonly by: null; readonly asks: SystemRequest };
