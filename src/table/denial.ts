import type { City, Colour, Move, Refusal, Role, Seat, Verb } from '../engine/index.js';
import type { Setting } from './settings.js';

/** Why the table turns a request down. */
export type Denial = Readonly<
  | { why: 'illegal'; move: Move; refusal: Refusal }
  | { why: 'illegal-plan'; index: number; move: Move; refusal: Refusal }
  | { why: 'no-use'; verb: Verb }
  | { why: 'too-far'; city: City; actions: number | null; left: number }
  | { why: 'not-yours' | 'covered'; seat: Seat }
  | { why: 'not-your-plan'; seat: Seat }
  | { why: 'table-full'; seats: number }
  | { why: 'too-many-seats'; seats: number }
  | { why: 'locked'; setting: Setting }
  | { why: 'role-taken'; role: Role }
  | { why: 'too-many-roles'; seats: number }
  | { why: 'not-overdue'; seat: Seat; at: number | null }
  | { why: 'bot-keeps-card'; city: City; colour: Colour }
  | { why: 'bot-has-meeting'; city: City }
  | { why: 'too-many-meetings'; limit: number }
  | { why: 'note-too-long' | 'too-many-proposals' | 'plan-too-long' | 'poll-full' | 'too-many-invited'; limit: number }
  | { why: PlainDenial }
>;

export type PlainDenial =
  | 'stale'
  | 'no-game'
  | 'not-started'
  | 'game-running'
  | 'game-over'
  | 'channel-in-use'
  | 'needed-for-lesson'
  | 'no-campaign'
  | 'campaign-running'
  | 'campaign-back'
  | 'campaign-kept'
  | 'campaigns-channel'
  | 'not-on-team'
  | 'asked-to-join'
  | 'not-admitted'
  | 'request-closed'
  | 'not-your-character'
  | 'no-such-choice'
  | 'bad-name'
  | 'choices-changed'
  | 'choices-closed'
  | 'decision-closed'
  | 'campaigns-rules'
  | 'choices-open'
  | 'choices-first'
  | 'no-conceding'
  | 'sealed'
  | 'weekly-played'
  | 'weekly-rules'
  | 'weekly-team'
  | 'weekly-awaits-friend'
  | 'weekly-no-bot'
  | 'already-shared'
  | 'already-invited'
  | 'already-pinged'
  | 'no-open-seat'
  | 'not-seated'
  | 'already-seated'
  | 'already-playing'
  | 'seat-is-theirs'
  | 'needs-players'
  | 'no-bot'
  | 'needs-person'
  | 'roles-are-random'
  | 'paused'
  | 'not-paused'
  | 'nothing-to-undo'
  | 'not-your-undo'
  | 'no-window'
  | 'not-asked'
  | 'nobody-to-hand-to'
  | 'already-extended'
  | 'no-events'
  | 'not-your-consent'
  | 'nothing-to-cover'
  | 'which-seat'
  | 'not-offered'
  | 'empty-plan'
  | 'past-unseen-card'
  | 'aim-met'
  | 'same-proposal'
  | 'one-in-poll'
  | 'not-own-turn'
  | 'proposal-closed'
  | 'not-your-proposal'
  | 'plan-not-due';

/** Carries a denial up to `decide`, which drops the half-made change. */
export class Denied extends Error {
  constructor(readonly denial: Denial) {
    super(denial.why);
  }
}

export function deny(denial: Denial | PlainDenial): never {
  throw new Denied(typeof denial === 'string' ? { why: denial } : denial);
}

export function checkNote(note: string, limit: number): void {
  if ([...note].length > limit) deny({ why: 'note-too-long', limit });
}
