import { lacking, progressOf } from '../../advisor/index.js';
import { type City, colourOf, isCity, isCured, type Seat } from '../../engine/index.js';
import { MARKS } from '../components/cards.js';
import { controlId } from '../components/control-id.js';
import { type Button, button } from '../components/controls.js';
import { cautionOf } from './cautions.js';
import { type Mover, stampFor } from './mover.js';
import type { Pick } from './questions.js';

function isSpare(mover: Mover, seat: Seat, card: City): boolean {
  const { view } = mover;
  const colour = colourOf(card);
  if (view.unfundedEvents[card] || cautionOf(mover, [{ verb: 'discard', card }])) return false;
  return isCured(view, colour) || lacking(progressOf(view, seat, colour)) !== 1;
}

/** A hand's cards, the most spare first. Events, promised cards and those of a set, full or nearly, stay in the menu. */
export function discardButtons(mover: Mover, seat: Seat, picks: readonly Pick[]): Button[] {
  return picks
    .flatMap(({ option }) => (typeof option === 'string' && isCity(option) ? [option] : []))
    .filter((card) => isSpare(mover, seat, card))
    .map((card) =>
      button(
        controlId(stampFor(mover), ['move', 'discard', card]),
        `${MARKS[colourOf(card)]} ${mover.words.cities[card]} 🗑️`,
      ),
    );
}
