import { isEvent } from './cards.js';
import type { Board, Draft, Effect, Term } from './game.js';
import type { GameTrait } from './trait.js';

export const EFFECTS: Readonly<Record<Effect, GameTrait>> = {
  'quiet-night': { skipsInfection: true },
  'commercial-travel-ban': { infectionRate: 1 },
  'mobile-hospital': { treatsOnDrive: true },
  'special-orders': { lendsPawn: true },
};

/** The effect in force that bends the rules at a point, if any. */
export const effectOn = (board: Board, point: keyof GameTrait): Effect | undefined =>
  board.effects.find((effect) => EFFECTS[effect][point] !== undefined);

/** Puts an effect in force. One that is in force already only gets the new term. */
export function begin(draft: Draft, effect: Effect, term?: Term): void {
  if (!draft.effects.includes(effect)) draft.effects = [...draft.effects, effect];
  if (term) draft.terms = { ...draft.terms, [effect]: term };
}

export function finish(draft: Draft, effect: Effect): void {
  const { [effect]: term, ...terms } = draft.terms;
  draft.effects = draft.effects.filter((other) => other !== effect);
  draft.terms = terms;
  if (term?.card) draft.playerDiscard = [...draft.playerDiscard, term.card];
}

/** Ends the effects whose term is up as a turn starts. */
export function expireEffects(draft: Draft): void {
  for (const effect of draft.effects) {
    if ((draft.terms[effect]?.until ?? Infinity) > draft.turn) continue;
    finish(draft, effect);
    if (isEvent(effect)) draft.facts.push({ kind: 'expired', card: effect });
  }
}
