import {
  type City,
  colourOf,
  type InfectionCard,
  isCity,
  isEradicated,
  isShielded,
  type PublicView,
} from '../../engine/index.js';
import { type Course, coursesOf } from './courses.js';
import { type DeckState, deckStateOf } from './deck-state.js';
import { Odds } from './odds.js';
import { type InfectionPile, type Kind, kindOf, pileOf, SHIELDED, WAYS } from './piles.js';

/** Follows single cards through the rest of the turn, as if no loss could cut it short. */
export class CityOdds {
  private readonly odds: Odds;
  private readonly courses: readonly Course[];
  private readonly start: DeckState;

  constructor(private readonly view: PublicView) {
    this.odds = new Odds(view, 'watched');
    this.courses = coursesOf(view);
    this.start = { ...deckStateOf(view), supply: {}, singles: 0, pairs: 0 };
  }

  /** The chance that a city's card comes up in any way. */
  chanceOf(city: City): number {
    return this.odds.of(this.watching(city, WAYS.any), this.courses);
  }

  /** Whether a city's card can come up in one of the given `WAYS`. */
  canComeUp(city: City, ways: number): boolean {
    return this.odds.isPossible(this.watching(city, ways), this.courses);
  }

  private kindFor(city: City, watched: number): Kind {
    const { view } = this;
    const colour = view.virulentStrain ? colourOf(city) : null;
    // A shield steers the cards only by keeping an eradicated strain from coming back.
    const isShut = colour !== null && isEradicated(view, colour) && isShielded(view, city, colour);
    return kindOf(colour, isShut ? SHIELDED : 0, SHIELDED, watched);
  }

  private watching(watched: City, ways: number): DeckState {
    const pileFrom = (cards: readonly InfectionCard[]): InfectionPile => {
      const kinds = cards.filter(isCity).map((city) => this.kindFor(city, city === watched ? ways : 0));
      return pileOf(kinds, cards.length - kinds.length);
    };
    return {
      ...this.start,
      layers: this.view.known.layers.map(pileFrom),
      discard: pileFrom(this.view.infectionDiscard),
    };
  }
}
