import type { MapId } from '../state/map.js';

/**
 * What an edition brings and which rules it turns on. Other code asks this, and never which edition it is.
 * A seed shuffles the lists, so their order is part of the game file format.
 */
export interface Manifest<Role extends string = string, Event extends string = string, Verb extends string = string> {
  /** For messages about a game file. What players read is in the wording tables. */
  readonly name: string;
  readonly map: MapId;
  readonly maxPlayers: number;
  readonly roles: readonly Role[];
  /** Those that a seat can be given at random. */
  readonly dealtRoles: readonly Role[];
  /** The events that are cards. */
  readonly events: readonly Event[];
  /** How many events are picked, unseen, for each player; null if all are used. */
  readonly eventsAPlayer: number | null;
  /** The events that have no card of their own, and can be added to a City card. */
  readonly unfundedEvents: readonly Event[];
  /** The moves other than events that no other edition has. */
  readonly ownVerbs: readonly Verb[];
  /** Null if the players choose. */
  readonly epidemics: number | null;
  readonly takesChallenges: boolean;
  /** Its games are dealt from what a campaign carries in, and its characters have scars and upgrades. */
  readonly hasCampaign: boolean;
  /** Outbreaks raise panic and hurt characters, and either can stop a trip. */
  readonly hasPanic: boolean;
  /** A game has objectives of its own, which stay met. Otherwise it is won by curing everything. */
  readonly hasObjectives: boolean;
  /** Twists fire and structures work between two turns. */
  readonly hasTwists: boolean;
  /** A disease can get positive mutations, and a cure need not be made at a station. */
  readonly hasPositiveMutations: boolean;
}
