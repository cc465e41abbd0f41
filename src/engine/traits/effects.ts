import { isSpell } from '../legacy/ids.js';
import { isEvent } from '../state/cards.js';
import type { Board, Draft, Effect, Term } from '../state/game.js';
import type { GameTrait } from './types.js';

export const EFFECTS: Readonly<Record<Effect, GameTrait>> = {
  'quiet-night': { skipsInfection: true },
  'commercial-travel-ban': { infectionRate: 1 },
  'mobile-hospital': { treatsOnDrive: true },
  'special-orders': { lendsPawn: true },
  curfew: { extraInfectionCards: -1, isForOneStep: true },
  'cold-snap': { extraInfectionCards: -1 },
  heatwave: { extraInfectionCards: 1 },
  rally: { extraActions: 1 },
  shortage: { extraActions: -1 },
  storm: { groundsFlights: true },
};

/** The effect in force that bends the rules at a point, if any. */
export const effectOn = (board: Board, point: keyof GameTrait): Effect | undefined =>
  board.effects.find((effect) => EFFECTS[effect][point] !== undefined);

export const effectsThat = (point: keyof GameTrait): Effect[] =>
  (Object.keys(EFFECTS) as Effect[]).filter((effect) => EFFECTS[effect][point] !== undefined);

export const effectsTotal = (board: Board, point: 'extraInfectionCards' | 'extraActions'): number =>
  board.effects.reduce((sum, effect) => sum + (EFFECTS[effect][point] ?? 0), 0);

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
    else if (isSpell(effect)) draft.facts.push({ kind: 'spell-over', spell: effect });
  }
}
