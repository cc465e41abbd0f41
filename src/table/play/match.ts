import type { City, Colour, Deal, Game, PublicView, Role, Seat } from '../../engine/index.js';
import type { AbandonVote } from '../abandon-vote.js';
import type { PersonKey, Span } from '../person.js';
import type { Preparation } from '../planning/preparation.js';
import type { SavedTeamPlan } from '../planning/team-plan.js';
import type { Wish } from '../planning/wishes.js';
import type { PlanDraft, Proposal } from '../proposals/proposal.js';
import type { MatchSeat } from '../seats/seat.js';
import type { Settings } from '../settings.js';
import type { Call, Pause, Wait } from '../time/wait.js';
import type { ConsentRequest, EventWindow, Turn } from './turn.js';

/** What a campaign's game shows of its campaign. */
export interface CampaignMonth {
  readonly month: number;
  readonly attempt: 1 | 2;
  readonly names: Readonly<Partial<Record<Role, string>>>;
  readonly diseaseNames: Readonly<Partial<Record<Colour, string>>>;
}

export interface Ending {
  readonly result: 'won' | 'lost' | 'abandoned';
  readonly seed: string;
  /** Its last message has buttons for a next game, which go when another takes its place. */
  readonly offersNext?: true;
}

/** What is fixed at the deal. */
export interface Setup {
  readonly occasion: 'casual' | 'tutorial' | 'campaign';
  readonly campaign: CampaignMonth | null;
  rules: Omit<Deal, 'seed'>;
  readonly level: Settings['level'];
  readonly seedHash: string;
  /** Only for a deal of the week. */
  readonly week?: number;
}

/** What the game is waiting for. */
interface Pending {
  wait: Wait;
  call: Call | null;
  window: EventWindow | null;
  consent: ConsentRequest | null;
  /** Discord is being asked whether these people are still in the server. */
  rollCall: { id: number; people: PersonKey[] } | null;
}

/** What ends with the turn. */
interface ThisTurn {
  /** The slowest that the table has had in this turn, so that a deadline once announced stands. */
  pace: Settings['pace'];
  /** The seats that have agreed to anything. */
  consenting: Seat[];
  /** The seats that are asked before each infection card. */
  watching: Seat[];
  covers: { seat: Seat; by: PersonKey | null }[];
  /** The turn was to end with this many actions left, and a discard or a Forecast came first. */
  endsAtActions: number | null;
  /** The player who is asleep, and has left the turn to the team. */
  sleeper: PersonKey | null;
  /** The player who has been told that they are next. */
  calledNext: PersonKey | null;
  /** The messages that the bot has posted under the board. */
  postsBelow: string[];
}

export const freshTurn = ({ pace }: Settings): ThisTurn => ({
  pace,
  consenting: [],
  watching: [],
  covers: [],
  endsAtActions: null,
  sleeper: null,
  calledNext: null,
  postsBelow: [],
});

interface Planning {
  readonly team: SavedTeamPlan;
  preparations: Record<PersonKey, Preparation>;
  wish: Wish | null;
  /** The cards that the bot has asked about, which it does once each. */
  wishedFor: City[];
  proposals: Proposal[];
  drafts: PlanDraft[];
  /** When the crowd's poll for this turn opened. */
  pollSince: number | null;
  /** Its time has run out. The first plan with more for than against now plays. */
  isPollOver: boolean;
  /** The id of the count of the votes that Discord is being asked for. */
  recount: number | null;
}

export const freshPlanning = (): Planning => ({
  team: { claims: {}, meetings: [], note: null },
  preparations: {},
  wish: null,
  wishedFor: [],
  proposals: [],
  drafts: [],
  pollSince: null,
  isPollOver: false,
  recount: null,
});

interface MatchClock {
  pause: Pause | null;
  /** Recent pauses that have ended. */
  breaks: Span[];
  /** When, and in which turn, a person last did anything. */
  touchedAt: number;
  touchedInTurn: number;
}

/** A game and the people around it, as far as they may see it. */
export interface MatchState {
  readonly phase: 'play';
  readonly id: string;
  readonly setup: Setup;
  /** With a bot or a hint it is counted apart, and a deal that is played again not at all. */
  standing: 'ranked' | 'assisted' | 'unscored';
  seats: MatchSeat[];
  view: PublicView;
  turn: Turn;
  /** Goes up with every change of the game, undo included. */
  counter: number;
  /** The last id given to anything in this game. */
  serial: number;
  /** Whose moves Undo would take back. */
  undoer: PersonKey | null;
  readonly pending: Pending;
  thisTurn: ThisTurn;
  readonly planning: Planning;
  readonly clock: MatchClock;
  abandon: AbandonVote | null;
  ending: Ending | null;
}

export interface Match extends MatchState {
  secret: {
    readonly seed: string;
    hidden: Game['hidden'];
    /** `proposal` is the one that was played from there. */
    undo: { game: Game; entries: number; proposal?: number }[];
  };
}

/** A `Match` does not fit this type, so hidden cards cannot reach a message by mistake. */
export interface OpenMatch extends MatchState {
  readonly secret?: never;
}

/** A game in hand together with its surroundings: what most questions about a table need. */
export interface MatchInPlay {
  readonly settings: Settings;
  readonly match: MatchState;
}

export const gameOf = ({ view, secret }: Match): Game => ({ ...view, hidden: secret.hidden });

export function nextId(match: MatchState): number {
  match.serial += 1;
  return match.serial;
}
