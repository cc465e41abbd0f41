import type { Aim, Reason } from '../advisor/index.js';
import type { Answers, Campaign } from '../campaign/index.js';
import type { Colour, Deal, Fact, Game, Move, PublicView, Refusal, Role, Seat, Verb } from '../engine/index.js';
import type { PersonKey, Span } from './person.js';
import { defaultSettings, type Settings } from './settings.js';

// Everything here is saved as it stands. A change of shape needs a new save version in `store`,
// unless it only adds an optional key.

/** A channel's table. It outlives its games. */
export interface Table {
  settings: Settings;
  round: Lobby | Match | null;
  season: Season | null;
  shelved: readonly Shelved[];
}

export const newTable = (language: string): Table => ({
  settings: defaultSettings(language),
  round: null,
  season: null,
  shelved: [],
});

/** The group's choices before or after a campaign's game. */
export interface Council {
  /** Changes with every answer and every seat, so that nobody accepts what they have not seen. */
  version: number;
  answers: Answers;
  /** Who sat where when the answers were given. */
  seats: readonly PersonKey[];
  accepted: PersonKey[];
  /** When the first of them accepted. */
  since: number | null;
}

/** The wait for a council, with its pings and its pause. */
export interface Recess {
  /** Tells one sheet of choices from the next. */
  readonly subject: string;
  /** Tells whether anyone has chosen or accepted since `touchedAt`. */
  progress: string;
  touchedAt: number;
  /** Whom the newest copy of the sheet pings, and when it was posted. */
  called: PersonKey[];
  calledAt: number;
  /** Those whose ping is still to come, since it fell in their quiet hours. */
  unpinged: PersonKey[];
  reminders: number;
  pause: Pause | null;
}

export interface Pause {
  readonly since: number;
  readonly why: 'asked' | 'unreachable' | 'deserted' | 'parked';
}

/** A campaign and the people around it. It is part of the table, so it is saved in one write with the game's end. */
export interface Season {
  readonly id: string;
  campaign: Campaign;
  /** The campaign as it was before the running game, for when that game is put away unfinished. */
  beforeGame: Campaign | null;
  /** The characters lost in the running game, and where. */
  losses: Fact[];
  /** Those who played last. */
  people: PersonKey[];
  council: Council;
  abandon: AbandonVote | null;
  serial: number;
  recess?: Recess | null;
  /** How often the choices after a game were moved down the channel. */
  copy?: number;
  /** Recent pauses that have ended. */
  breaks?: Span[];
}

export interface Shelved {
  readonly season: Season;
  readonly at: number;
}

/** What a campaign's game shows of its campaign. */
export interface Episode {
  readonly month: number;
  readonly attempt: 1 | 2;
  readonly names: Readonly<Partial<Record<Role, string>>>;
  readonly diseaseNames: Readonly<Partial<Record<Colour, string>>>;
}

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

export interface Chair {
  /** Null once its player has left. */
  person: PersonKey | null;
  /** Who handed it to the bot, and may take it back. */
  lender: PersonKey | null;
  /** An invitation to take it over, for one person or for anyone. One made for lateness lapses when the holder plays. */
  offer: { id: number; to: PersonKey | null; isForLateness?: true } | null;
}

/** One request's moves, in notation, and what they led to. */
export interface Entry {
  /** Null where the table played by itself. */
  readonly by: PersonKey | null;
  readonly moves: string[];
  readonly facts: Fact[];
  /** Who stood in for the seat, if `by` did not hold it. */
  readonly standIn?: true;
  readonly viaPlan?: true;
  readonly reasons?: readonly Reason[];
}

export interface Turn {
  /** 0 is the set-up. */
  readonly number: number;
  readonly seat: Seat;
  entries: Entry[];
  /** How often its message was moved down the channel. */
  copy: number;
}

export interface FinishedTurn extends Turn {
  readonly person: PersonKey | null;
  readonly view: PublicView;
}

/** What the game is waiting for, with its clock. */
export interface Wait {
  readonly id: number;
  readonly kind: 'turn' | 'choice' | 'window' | 'consent';
  /** Tells one wait from the next. */
  readonly subject: string;
  /** The post that tells the people who are waited for; null if they brought it on themselves. */
  post: string | null;
  /** Null until that post is delivered. */
  since: number | null;
  /** Those whose ping is still to come, since it was posted in their quiet hours. */
  unpinged: PersonKey[];
  reminders: number;
  remindedAt: number | null;
  isNudged: boolean;
  /** What has been done about its being overdue. */
  overdue: 'handled' | 'told' | null;
}

/** The one short-lived message under the board that calls on people. Each replaces the last. */
export interface Call {
  readonly id: number;
  readonly why: 'asked' | 'reminder' | 'nudge' | 'overdue' | 'cover-wanted' | 'allowed' | 'denied';
  readonly people: readonly PersonKey[];
}

export interface Ask {
  readonly seat: Seat;
  readonly cards: readonly Verb[];
  /** Asked only because the event was just drawn, and so only briefly. */
  readonly isBrief: boolean;
  state: 'open' | 'handed-over' | 'passed';
}

export interface EventWindow {
  readonly id: number;
  asks: Ask[];
  isExtended: boolean;
}

/** Moves to be played as a whole, and on whose account. */
export interface Play {
  readonly moves: readonly Move[];
  readonly by: PersonKey | null;
  readonly proposal?: number;
  /** The turn ends after the moves, always or only if they leave no action. */
  readonly endsTurn?: 'always' | 'when-spent';
  readonly reasons?: readonly Reason[];
}

export interface ConsentRequest {
  readonly id: number;
  readonly play: Play;
  /** The seats that have yet to agree. */
  seats: Seat[];
}

export interface AbandonVote {
  readonly id: number;
  readonly since: number;
  /** When it was last posted again, for someone who had been asleep. */
  readonly repostedAt?: number;
  yes: PersonKey[];
  no: PersonKey[];
}

export interface Votes {
  /** The seated people for and against. */
  readonly up: readonly PersonKey[];
  readonly down: readonly PersonKey[];
  /** How many others are for and against. They count only in a crowd. */
  readonly othersUp: number;
  readonly othersDown: number;
}

export type Closing =
  | { readonly why: 'played' | 'withdrawn' | 'met' | 'expired' | 'outvoted' | 'changed' | 'disturbed' | 'denied' }
  | { readonly why: 'illegal'; readonly index: number; readonly refusal: Refusal };

export interface Proposal {
  readonly id: number;
  by: PersonKey;
  /** Those in a crowd who proposed the same later. */
  seconders?: PersonKey[];
  /** The turn that it is for, and whose that is. */
  readonly turn: number;
  readonly seat: Seat;
  /** Votes are cast for these, so they never change; only an aim may lose them. */
  moves: readonly Move[];
  /** Where the moves take effect, to notice when the same words come to mean something else. */
  readonly course: string;
  readonly aim: Aim | null;
  readonly expiresAfterTurn: number;
  note: string;
  readonly playsItself: boolean;
  votes: Votes;
  closed: Closing | null;
}

/** A plan that a person is putting together with the controls. */
export interface PlanDraft {
  readonly id: number;
  readonly by: PersonKey;
  readonly turn: number;
  readonly seat: Seat;
  /** One list of moves a tap, so that Undo takes back a whole route. */
  readonly steps: readonly (readonly Move[])[];
  readonly note: string;
}

export interface Ending {
  readonly result: 'won' | 'lost' | 'abandoned';
  readonly seed: string;
}

/** A game and the people around it, as far as they may see it. */
export interface MatchState {
  readonly phase: 'play';
  readonly id: string;
  readonly occasion: 'casual' | 'tutorial' | 'campaign';
  readonly campaign: Episode | null;
  rules: Omit<Deal, 'seed'>;
  readonly level: Settings['level'];
  readonly seedHash: string;
  /** With a bot or a hint it is counted apart, and a deal that is played again not at all. */
  standing: 'ranked' | 'assisted' | 'unscored';
  chairs: Chair[];
  view: PublicView;
  turn: Turn;
  /** Goes up with every change of the game, undo included. */
  counter: number;
  /** The last id given to anything in this game. */
  serial: number;
  /** Whose moves Undo would take back. */
  undoer: PersonKey | null;
  wait: Wait;
  call: Call | null;
  window: EventWindow | null;
  consent: ConsentRequest | null;
  /** These three last for one turn. */
  consenting: Seat[];
  watching: Seat[];
  covers: { seat: Seat; by: PersonKey | null }[];
  abandon: AbandonVote | null;
  pause: Pause | null;
  /** Recent pauses that have ended. */
  breaks: Span[];
  proposals: Proposal[];
  drafts: PlanDraft[];
  /** A plan was to end the turn with this many actions left, and a discard or a Forecast came first. */
  endsAtActions?: number | null;
  /** When the crowd's poll for this turn opened. */
  pollSince: number | null;
  /** Work that was asked of Discord: counting the votes afresh, and whether these people are still in the server. */
  recount: number | null;
  rollCall: { id: number; people: PersonKey[] } | null;
  /** When, and in which turn, a person last did anything. */
  touchedAt: number;
  touchedInTurn: number;
  ending: Ending | null;
}

export interface Match extends MatchState {
  secret: {
    readonly seed: string;
    hidden: Game['hidden'];
    undo: { game: Game; entries: number }[];
  };
}

/** A `Match` does not fit this type, so hidden cards cannot reach a message by mistake. */
export interface OpenMatch extends MatchState {
  readonly secret?: never;
}

export interface OpenTable extends Readonly<Omit<Table, 'round'>> {
  readonly round: Lobby | OpenMatch | null;
}

/** A game in hand together with its surroundings: what most questions about a table need. */
export interface Sitting {
  readonly settings: Settings;
  readonly match: MatchState;
}

export function openTable({ round, ...rest }: Table): OpenTable {
  if (round?.phase !== 'play') return { ...rest, round };
  const { secret: _secret, ...match } = round;
  return { ...rest, round: match };
}

export const gameOf = ({ view, secret }: Match): Game => ({ ...view, hidden: secret.hidden });

export function nextId(match: MatchState): number {
  match.serial += 1;
  return match.serial;
}
