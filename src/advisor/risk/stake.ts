import {
  type City,
  colourOf,
  extendsInfection,
  type InfectionCard,
  isCity,
  type PublicView,
  wouldOutbreak,
} from '../../engine/index.js';
import { cardsToTurn } from './courses.js';

export interface Stake {
  readonly atRisk: number;
  readonly among: number;
  /** The `atRisk` cities, sorted. */
  readonly cities: City[];
}

/** Whether turning the city's card sets off an outbreak. */
const isAtRisk = (view: PublicView, city: City): boolean =>
  wouldOutbreak(view, city, colourOf(city)) || wouldOutbreak(view, city, 'purple');

/** The whole of every layer that the top cards reach into. */
function within(view: PublicView, count: number): InfectionCard[] {
  const cards: InfectionCard[] = [];
  for (const layer of [...view.known.layers, view.infectionDiscard]) if (cards.length < count) cards.push(...layer);
  return cards;
}

/** What the coming infection cards can be. */
export function comingCards(view: PublicView): readonly InfectionCard[] {
  const isEpidemicPending = view.agenda.some(({ kind }) => kind === 'epidemic' || kind === 'intensify');
  if (isEpidemicPending && view.infectionDiscard.length > 0) return view.infectionDiscard;
  // Between two epidemics the discard pile is empty, and what it held is the top layer.
  if (view.agenda.some(({ kind }) => kind === 'epidemic')) return view.known.layers[0] ?? [];

  const step = view.agenda.find((candidate) => candidate.kind === 'infection');
  if (!step) return [];
  const count = cardsToTurn(view, step.left, 0);
  const cards = within(view, count);
  const canExtend = !step.wasExtended && cards.some((card) => isCity(card) && extendsInfection(view, card));
  return canExtend ? within(view, count + 1) : cards;
}

/** What an event window is about: the cards that the coming infection cards can be, and those that would outbreak. */
export function atStake(view: PublicView): Stake {
  const cards = comingCards(view);
  const cities = cards.filter(isCity).filter((city) => isAtRisk(view, city));
  return { atRisk: cities.length, among: cards.length, cities: cities.sort() };
}
