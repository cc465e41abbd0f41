import {
  type City,
  type Colour,
  type EventCard,
  HOME,
  type LegacySetup,
  type Loss,
  type Objective,
  type Role,
  type Scar,
  type ScarSlot,
  type UnfundedEvent,
  type Upgrade,
} from '../engine/index.js';
import type { Content } from './content.js';

export interface Character {
  readonly name: string | null;
  /** Pending only until the choices after a game are settled. */
  readonly scars: readonly ScarSlot[];
  readonly upgrades: readonly Upgrade[];
  readonly isLost: boolean;
}

/** What the board remembers from game to game. `stations` are the starting stations. */
export interface CampaignBoard
  extends Pick<LegacySetup, 'panic' | 'stations' | 'unfundedEvents' | 'positiveMutations'> {
  readonly diseaseNames: Readonly<Partial<Record<Colour, string>>>;
  /** Those who have played. */
  readonly characters: Readonly<Partial<Record<Role, Character>>>;
}

/** One of the two upgrades after a game. */
export type Improvement = Readonly<
  | { kind: 'unfunded-event'; event: UnfundedEvent; city: City }
  | { kind: 'starting-station'; city: City }
  | { kind: 'character-upgrade'; upgrade: Upgrade; role: Role; replaces: Upgrade | null }
  /** `level` counts from 1 to 4. */
  | { kind: 'positive-mutation'; colour: Colour; level: number }
>;

/** What the team took into a game. */
export interface Lineup {
  /** By seat. */
  readonly roles: readonly Role[];
  readonly fundedEvents: readonly EventCard[];
  readonly start: City;
  readonly bonus: string | null;
}

/** How one seat's character came through a game. */
export interface Fate {
  readonly role: Role;
  readonly name: string | null;
  /** Those taken in this game, once they are chosen. */
  readonly scars: readonly Scar[];
  readonly isLost: boolean;
  readonly lostIn: City | null;
}

/** One game in the chronicle. */
export interface Chapter {
  readonly month: number;
  readonly attempt: 1 | 2;
  /** What it was played with. */
  readonly funding: number;
  readonly bonus: string | null;
  readonly result: 'won' | 'lost';
  readonly loss: Loss | null;
  readonly turns: number;
  readonly outbreaks: number;
  readonly objectives: readonly { readonly objective: Objective; readonly isMet: boolean }[];
  readonly cured: readonly Colour[];
  readonly eradicated: readonly Colour[];
  /** By seat. */
  readonly characters: readonly Fate[];
  readonly panic: readonly { readonly city: City; readonly from: number; readonly to: number }[];
  /** The stations that stood at the end. */
  readonly stations: readonly City[];
  readonly startingStationsLost: readonly City[];
  readonly twists: readonly string[];
  /** The side taken in the decision that followed it, if one did. */
  readonly side?: string;
  /** Empty until the choices after the game are settled. */
  readonly upgrades: readonly Improvement[];
  /** As the game and its upgrades left it. */
  readonly board: CampaignBoard;
}

/** A campaign between and during its games, as plain JSON. */
export interface Campaign {
  /** The id of its content. */
  readonly content: string;
  /** `dealOf`, `afterGame` and `settle` each move it on by one. */
  readonly stage: 'before' | 'playing' | 'after' | 'over';
  /** Counts from 1. The Legacy deck has been read up to this month's STOP. */
  readonly month: number;
  readonly attempt: 1 | 2;
  readonly funding: number;
  /** The win bonuses of which the next game gets one. */
  readonly bonuses: readonly string[];
  readonly board: CampaignBoard;
  /** Of the game that is running, or else the last one. */
  readonly lineup: Lineup | null;
  readonly chronicle: readonly Chapter[];
}

export const newCampaign = (content: Content): Campaign => ({
  content: content.id,
  stage: 'before',
  month: 1,
  attempt: 1,
  funding: content.funding,
  bonuses: [],
  board: { panic: {}, stations: [HOME], unfundedEvents: {}, positiveMutations: {}, diseaseNames: {}, characters: {} },
  lineup: null,
  chronicle: [],
});

/** Whether the month is played again after this game. */
export const isRetried = ({ result, attempt }: Chapter): boolean => result === 'lost' && attempt === 1;

const UNTRIED: Character = { name: null, scars: [], upgrades: [], isLost: false };

export const characterOf = (board: CampaignBoard, role: Role): Character => board.characters[role] ?? UNTRIED;

export const withCharacter = (board: CampaignBoard, role: Role, change: Partial<Character>): CampaignBoard => ({
  ...board,
  characters: { ...board.characters, [role]: { ...characterOf(board, role), ...change } },
});
