import type { PersonKey } from '../person.js';

/** What the game is waiting for, with its clock. */
export interface Wait {
  readonly id: number;
  readonly kind: 'turn' | 'choice' | 'window' | 'consent';
  readonly turn: number;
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
  readonly why:
    | 'asked'
    | 'reminder'
    | 'nudge'
    | 'overdue'
    | 'cover-wanted'
    | 'allowed'
    | 'denied'
    | 'unanswered'
    | 'withdrawn'
    | 'parking';
  readonly people: readonly PersonKey[];
}

export interface Pause {
  since: number;
  readonly why: 'asked' | 'unreachable' | 'bot-failed' | 'deserted' | 'parked';
}
