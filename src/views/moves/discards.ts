import { isCity } from '../../engine/index.js';
import { controlId } from '../components/control-id.js';
import { type Button, button } from '../components/controls.js';
import { breaksSet } from './labels.js';
import { type Mover, stampFor } from './mover.js';
import type { Pick } from './questions.js';

/** A hand's cards, the most spare first. Events, and cards of a full set, stay in the menu. */
export function discardButtons(mover: Mover, picks: readonly Pick[]): Button[] {
  return picks
    .flatMap(({ option }) => (typeof option === 'string' && isCity(option) ? [option] : []))
    .filter((card) => !mover.view.unfundedEvents[card] && !breaksSet(mover, [{ verb: 'discard', card }]))
    .map((card) => button(controlId(stampFor(mover), ['move', 'discard', card]), `🗑️ ${mover.words.cities[card]}`));
}
