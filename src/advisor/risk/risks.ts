import {
  CITY_IDS,
  type City,
  type Colour,
  colourOf,
  coloursIn,
  type Fallout,
  falloutOf,
  type InfectionCard,
  manifestOf,
  type PublicView,
  supplyOf,
  wouldOutbreak,
} from '../../engine/index.js';
import { type Chain, type Threat, threatsOf } from './chains.js';
import { CityOdds } from './city-odds.js';
import { coursesOf } from './courses.js';
import { type CureOutlook, curesOf } from './cures.js';
import { deckStateOf } from './deck-state.js';
import { epidemicChance } from './draws.js';
import { Odds } from './odds.js';

const FEW_CUBES = 4;

export interface Endangered {
  readonly city: City;
  readonly colour: Colour;
  /** That the city's card comes up this turn, from the top or from the bottom. */
  readonly chance: number;
  /** The cubes are of a colour that the city's card does not bring, so only an outbreak next door sets it off. */
  readonly isBySpreadOnly?: true;
  /** In Legacy: what an outbreak there would leave behind. */
  readonly fallout?: Fallout;
}

export interface Shortage {
  readonly colour: Colour;
  readonly left: number;
}

/** The rest of the turn if nobody does anything more. Chances run from 0 to 1; docs/risk-design.md explains each figure. */
export interface Risks {
  /** At least one in the next player draw. */
  readonly epidemic: number;
  /** The known groups on top of the infection deck, top first. */
  readonly layers: InfectionCard[][];
  /** Where one more cube outbreaks, likeliest first. */
  readonly endangered: Endangered[];
  /** At least one this turn. */
  readonly outbreak: number;
  /** The longest chain that one card that can come up sets off on today's board. */
  readonly worstChain: Chain | null;
  readonly short: Shortage[];
  /** The diseases that have no cure yet. */
  readonly cures: CureOutlook[];
}

/** The chance of at least one outbreak in the rest of the turn. */
export const outbreakChance = (view: PublicView): number =>
  new Odds(view, 'outbreak').of(deckStateOf(view), coursesOf(view));

/** Whether any deal that fits the view has an outbreak in the rest of the turn. */
export const canOutbreak = (view: PublicView): boolean =>
  new Odds(view, 'outbreak').isPossible(deckStateOf(view), coursesOf(view));

const endangeredIn = (view: PublicView, watch: CityOdds): Endangered[] =>
  CITY_IDS.flatMap((city) =>
    coloursIn(view, city)
      .filter((colour) => wouldOutbreak(view, city, colour))
      .map((colour): Endangered => {
        const entry = {
          city,
          colour,
          chance: watch.chanceOf(city),
          ...(manifestOf(view.edition).hasPanic && { fallout: falloutOf(view, city) }),
        };
        return colour === colourOf(city) || colour === 'purple' ? entry : { ...entry, isBySpreadOnly: true };
      }),
  ).sort((a, b) => b.chance - a.chance);

function worstOf(threats: readonly Threat[], endangered: readonly Endangered[], watch: CityOdds): Chain | null {
  const chanceOf = ({ city, colour }: Chain): number =>
    endangered.find((entry) => entry.city === city && entry.colour === colour)?.chance ?? 0;
  const worst = threats
    .toSorted((a, b) => b.outbreaks - a.outbreaks || chanceOf(b) - chanceOf(a))
    .find(({ city, ways }) => watch.canComeUp(city, ways));
  return worst ? { city: worst.city, colour: worst.colour, outbreaks: worst.outbreaks } : null;
}

function shortagesIn(view: PublicView, threats: readonly Threat[], watch: CityOdds): Shortage[] {
  const canExhaust = ({ colour, left }: Shortage): boolean =>
    threats.some(
      (threat) => threat.colour === colour && threat.cubes > left && watch.canComeUp(threat.city, threat.ways),
    );
  return view.colours
    .map((colour) => ({ colour, left: supplyOf(view, colour) }))
    .filter((supply) => supply.left <= FEW_CUBES || canExhaust(supply))
    .sort((a, b) => a.left - b.left);
}

export function risksOf(view: PublicView): Risks {
  const watch = new CityOdds(view);
  const endangered = endangeredIn(view, watch);
  const threats = threatsOf(view);
  return {
    epidemic: epidemicChance(view),
    layers: view.known.layers.slice(0, -1).map((layer) => [...layer]),
    endangered,
    outbreak: outbreakChance(view),
    worstChain: worstOf(threats, endangered, watch),
    short: shortagesIn(view, threats, watch),
    cures: curesOf(view),
  };
}
