import { base } from './base.js';
import { brink } from './brink.js';
import { legacy } from './legacy.js';
import type { Manifest } from './manifest.js';

const MANIFESTS = { base, brink, legacy };

export type Edition = keyof typeof MANIFESTS;
type AnyManifest = (typeof MANIFESTS)[Edition];
/** One that is played with no campaign around it. */
export type OneOffEdition = { [E in Edition]: (typeof MANIFESTS)[E]['hasCampaign'] extends true ? never : E }[Edition];
export type Role = AnyManifest['roles'][number];
export type UnfundedEvent = AnyManifest['unfundedEvents'][number];
/** An event with a card of its own. */
export type PrintedEvent = AnyManifest['events'][number];
export type EventCard = PrintedEvent | UnfundedEvent;

// Spelt out, since it runs many times a move, and a look-up by a key that varies is slower.
export function manifestOf(edition: Edition): Manifest<Role, EventCard, AnyManifest['ownVerbs'][number]> {
  switch (edition) {
    case 'base':
      return base;
    case 'brink':
      return brink;
    case 'legacy':
      return legacy;
  }
}

export const EDITION_IDS = Object.keys(MANIFESTS) as readonly Edition[];
export const DEFAULT_EDITION: OneOffEdition = 'base';
export const CAMPAIGN_EDITION: Edition = 'legacy';
export const ONE_OFF_EDITIONS = EDITION_IDS.filter((id): id is OneOffEdition => !manifestOf(id).hasCampaign);

export const rolesOf = (edition: Edition): readonly Role[] => manifestOf(edition).roles;
export const eventsIn = (edition: Edition): readonly EventCard[] => manifestOf(edition).events;
export const eventsAPlayer = (edition: Edition): number | null => manifestOf(edition).eventsAPlayer;
export const maxPlayers = (edition: Edition): number => manifestOf(edition).maxPlayers;

export const MIN_PLAYERS = 2;
/** In any edition; `maxPlayers` tells for one. */
export const MAX_PLAYERS = Math.max(...EDITION_IDS.map(maxPlayers));

const listedIn = <T>(editions: readonly Edition[], list: (manifest: AnyManifest) => readonly T[]): readonly T[] => [
  ...new Set(editions.flatMap((id) => list(MANIFESTS[id]))),
];

/** This and `EVENT_IDS` leave a campaign's out, so that listing them gives nothing away. */
export const ROLE_IDS = listedIn<Role>(ONE_OFF_EDITIONS, ({ roles }) => roles);
export const EVENT_IDS = listedIn<PrintedEvent>(ONE_OFF_EDITIONS, ({ events }) => events);

export const ALL_ROLE_IDS = listedIn<Role>(EDITION_IDS, ({ roles }) => roles);
export const EVENT_CARD_IDS = listedIn<PrintedEvent>(EDITION_IDS, ({ events }) => events);
export const ALL_UNFUNDED_IDS = listedIn<UnfundedEvent>(EDITION_IDS, ({ unfundedEvents }) => unfundedEvents);
export const ALL_EVENT_IDS: readonly EventCard[] = [...EVENT_CARD_IDS, ...ALL_UNFUNDED_IDS];
