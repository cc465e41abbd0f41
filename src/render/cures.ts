import { type CureProgress, progressOf, uncured } from '../advisor/index.js';
import { type Colour, cureCards, keyCards, type PublicView, playerAt, type Seat, seatsOf } from '../engine/index.js';
import type { Scene } from './scene.js';

export interface Collection extends CureProgress {
  /** No other hand lacks fewer cards. Until one is full, a claim comes first. */
  readonly isNearest: boolean;
}

const lacking = ({ held, needed }: CureProgress): number => Math.max(0, needed - held);

/** Where any card counts, every hand looks near until it is asked for the card that the cure must include. */
const hasKeyCard = (view: PublicView, seat: Seat, colour: Colour): boolean =>
  keyCards(view, cureCards(view, playerAt(view, seat), colour), colour).length > 0;

/** The hands that are on their way to a cure. A single card is no collection, unless little more is needed. */
export function collectionsOf({ view, claims = {} }: Scene): Collection[] {
  return uncured(view).flatMap((colour) => {
    const hands = seatsOf(view)
      .filter((seat) => claims[colour] === seat || hasKeyCard(view, seat, colour))
      .map((seat) => progressOf(view, seat, colour))
      .filter((hand) => claims[colour] === hand.seat || hand.held > 1 || lacking(hand) <= 2);
    const least = Math.min(...hands.map(lacking));
    return hands.map((hand) => ({
      ...hand,
      held: Math.min(hand.held, hand.needed),
      isNearest: colour in claims && least > 0 ? claims[colour] === hand.seat : lacking(hand) === least,
    }));
  });
}
