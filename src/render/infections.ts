import {
  colourOf,
  epidemicsPending,
  type InfectionCard,
  infectionRate,
  isCity,
  isEradicated,
  type PublicView,
} from '../engine/index.js';

type Layer = readonly InfectionCard[];

/** The known groups on top of the infection deck, top first. The last group is only the rest of the deck. */
export const layersOnTop = (view: PublicView): Layer[] => view.known.layers.slice(0, -1);

/** The known cards that the next infection step can turn, unless an epidemic comes first, and that would do harm. */
export function nextUp(view: PublicView): InfectionCard[] {
  const cards: InfectionCard[] = [];
  for (const layer of view.status === 'playing' ? layersOnTop(view) : []) {
    if (cards.length < infectionRate(view)) cards.push(...layer);
  }
  return cards.filter((card) => !(isCity(card) && isEradicated(view, colourOf(card))));
}

/** An epidemic counts as drawn as soon as it is seen, though it may have yet to strike. */
export function epidemicsOf(view: PublicView): { readonly drawn: number; readonly total: number } {
  const drawn = view.epidemicsDrawn + epidemicsPending(view);
  return { drawn, total: view.known.piles.reduce((sum, pile) => sum + pile.epidemics, drawn) };
}
