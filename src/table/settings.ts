import { ONE_OFF_EDITIONS } from '../engine/index.js';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const LOBBY_LIFE = 7 * DAY;
export const PARKS_AFTER = 30 * DAY;

/** Every setting with its values, the default first. */
export const SETTINGS = {
  level: ['beginner', 'normal', 'hard', 'legendary'],
  edition: ONE_OFF_EDITIONS,
  mutation: ['off', 'on'],
  virulent: ['off', 'on'],
  roles: ['random', 'pick'],
  pace: ['day', 'live', 'slow'],
  interrupts: ['smart', 'always'],
  consent: ['trust', 'ask'],
  votes: ['advise', 'majority', 'crowd'],
  overdue: ['wait', 'top-plan', 'bot'],
  theme: ['light', 'dark'],
  board: ['short', 'full'],
} as const;

export type Setting = keyof typeof SETTINGS;
export type Choice<S extends Setting> = (typeof SETTINGS)[S][number];

/** The table only keeps the language; which ones exist is known to `text`. */
export type Settings = { [S in Setting]: Choice<S> } & { language: string };

export const SETTING_NAMES = Object.keys(SETTINGS) as Setting[];

/** The rules of the game, which lock at the start. */
export const RULE_SETTINGS: readonly Setting[] = ['level', 'edition', 'mutation', 'virulent', 'roles'];

export const defaultSettings = (language: string): Settings =>
  ({ ...Object.fromEntries(SETTING_NAMES.map((name) => [name, SETTINGS[name][0]])), language }) as Settings;

export const LEVELS: Readonly<Record<Choice<'level'>, { epidemics: number; points: number }>> = {
  beginner: { epidemics: 4, points: 1 },
  normal: { epidemics: 5, points: 4 },
  hard: { epidemics: 6, points: 16 },
  legendary: { epidemics: 7, points: 64 },
};

export interface Pace {
  /** For an event window, a request for consent and a crowd's poll. */
  readonly window: number;
  readonly nudge: number;
  /** A ping that was missed is a game's longest wait by day, so the first reminder of a turn may come sooner. */
  readonly firstReminder: number;
  readonly reminder: number;
  readonly overdue: number;
}

export const PACES: Readonly<Record<Choice<'pace'>, Pace>> = {
  live: { window: MINUTE, nudge: MINUTE, firstReminder: 2 * MINUTE, reminder: 2 * MINUTE, overdue: 10 * MINUTE },
  day: { window: 30 * MINUTE, nudge: 5 * MINUTE, firstReminder: HOUR, reminder: 2 * HOUR, overdue: 8 * HOUR },
  slow: { window: 8 * HOUR, nudge: 5 * MINUTE, firstReminder: 24 * HOUR, reminder: 24 * HOUR, overdue: 72 * HOUR },
};

export const slowerOf = (a: Choice<'pace'>, b: Choice<'pace'>): Choice<'pace'> =>
  PACES[a].overdue > PACES[b].overdue ? a : b;
