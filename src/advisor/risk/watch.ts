import { type City, colourOf, type InfectionCard, isCity, isShielded, type PublicView } from '../../engine/index.js';
import type { Course } from './courses.js';
import { Odds } from './odds.js';
import { kindOf, type Pile, pileOf, SHIELDED } from './piles.js';
import { worldOf } from './world.js';

/** The chance that a city's card comes up in one of the given `WAYS`. */
export type CardChance = (city: City, ways: number) => number;

/** Follows one card through the rest of the turn, as if no loss could cut the turn short. */
export function cardChances(view: PublicView, courses: readonly Course[]): CardChance {
  const odds = new Odds(view, 'watched');
  const start = worldOf(view);
  const chances = new Map<string, number>();
  // Cubes steer the cards only by naming the strain, or by bringing it back.
  const doShieldsMatter = view.virulentStrain && (!start.strain || start.isStrainEradicated);
  const cubesOf = (city: City): number => (doShieldsMatter && isShielded(view, city, colourOf(city)) ? SHIELDED : 0);

  function pileFrom(cards: readonly InfectionCard[], watched: City, ways: number): Pile {
    const kinds = cards
      .filter(isCity)
      .map((city) =>
        kindOf(colourOf(city), doShieldsMatter ? cubesOf(city) : SHIELDED, SHIELDED, city === watched ? ways : 0),
      );
    return pileOf(kinds, cards.length - kinds.length);
  }

  return (city, ways) => {
    if (view.infectionRemoved.includes(city)) return 0;
    const layer = view.known.layers.findIndex((cards) => cards.includes(city));
    const key = [layer, ways, view.virulentStrain && colourOf(city), cubesOf(city)].join();
    let chance = chances.get(key);
    if (chance === undefined) {
      const layers = view.known.layers.map((cards) => pileFrom(cards, city, ways));
      const discard = pileFrom(view.infectionDiscard, city, ways);
      chance = odds.of({ ...start, layers, discard, supply: {}, pairs: 0 }, courses);
      chances.set(key, chance);
    }
    return chance;
  };
}
