import type { Content } from '../campaign/index.js';
import type { Settings } from './settings.js';

/** Stands for a person in everything that is stored. Only one row ties it to a Discord user. */
export type PersonKey = string;

/** The key of the bot teammate. */
export const BOT: PersonKey = 'bot';

/** Minutes after local midnight. They run over midnight when `from` is the later one. */
export interface QuietHours {
  readonly from: number;
  readonly to: number;
}

/** A person's own choices with their values, the default first. `table` follows the table's setting. */
export const PREFERENCES = {
  consent: ['table', 'trust', 'ask'],
  events: ['table', 'always'],
  asleep: ['table', 'hand-over', 'pass'],
  cover: ['overdue', 'any-time'],
  plans: ['usual', 'strict'],
  next: ['off', 'on'],
  dms: ['off', 'on'],
} as const;

export type Preference = keyof typeof PREFERENCES;

export type Preferences = { readonly [P in Preference]: (typeof PREFERENCES)[P][number] } & {
  /** An IANA name. Quiet hours apply only once it is set. */
  readonly zone: string | null;
  readonly quiet: QuietHours | null;
};

export const DEFAULT_PREFERENCES: Preferences = {
  zone: null,
  quiet: { from: 23 * 60, to: 8 * 60 },
  consent: 'table',
  events: 'table',
  asleep: 'table',
  cover: 'overdue',
  plans: 'usual',
  next: 'off',
  dms: 'off',
};

export interface Person extends Preferences {
  readonly activeAt: number | null;
}

export const STRANGER: Person = { ...DEFAULT_PREFERENCES, activeAt: null };

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** What a decision depends on, beside the table itself. */
export interface World {
  readonly now: number;
  readonly people: Readonly<Record<PersonKey, Person>>;
  /** The times when the bot was down, which count against nobody. */
  readonly outages: readonly Span[];
  /** The campaign's story and objectives. */
  readonly content: Content;
}

export const personOf = (world: World, key: PersonKey | null): Person => (key ? world.people[key] : null) ?? STRANGER;

/** Whether their pawn and cards may be used without asking. Their own choice wins over the table's. */
export const isTrusting = ({ consent }: Person, settings: Settings): boolean =>
  (consent === 'table' ? settings.consent : consent) === 'trust';
