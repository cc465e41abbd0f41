import {
  CITY_IDS,
  type City,
  type Colour,
  colourOf,
  cubesIn,
  isCity,
  isEradicated,
  isShielded,
  MAX_OUTBREAKS,
  type PublicView,
  supplyOf,
  wouldOutbreak,
} from '../../engine/index.js';
import { type Threat, threatOf } from './chains.js';
import { CityOdds } from './city-odds.js';
import { cardsToTurn } from './courses.js';
import { WAYS } from './piles.js';
import { comingCards } from './stake.js';

type Harm = Pick<Threat, 'colour' | 'outbreaks' | 'cubes'>;

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** The colours that a city's card adds there. */
const coloursBrought = (view: PublicView, city: City): Colour[] =>
  cubesIn(view, city, 'purple') > 0 ? [colourOf(city), 'purple'] : [colourOf(city)];

function harmOf(view: PublicView, city: City, colour: Colour): Harm {
  if (isEradicated(view, colour) || isShielded(view, city, colour)) return { colour, outbreaks: 0, cubes: 0 };
  return wouldOutbreak(view, city, colour)
    ? threatOf(view, city, colour, WAYS.turned)
    : { colour, outbreaks: 0, cubes: 1 };
}

/** Whether the worst `count` of the harms, taken together, lose the game. */
function loses(view: PublicView, harms: readonly Harm[], count: number): boolean {
  const worst = (numbers: number[]): number => sum(numbers.sort((a, b) => b - a).slice(0, count));
  const runsOut = (colour: Colour): boolean =>
    worst(harms.filter((harm) => harm.colour === colour).map(({ cubes }) => cubes)) > supplyOf(view, colour);
  return view.outbreaks + worst(harms.map(({ outbreaks }) => outbreaks)) >= MAX_OUTBREAKS || view.colours.some(runsOut);
}

function findLosingCities(view: PublicView): City[] {
  const cities = CITY_IDS.filter((city) =>
    coloursBrought(view, city).some(
      (colour) => wouldOutbreak(view, city, colour) && loses(view, [harmOf(view, city, colour)], 1),
    ),
  );
  if (cities.length === 0) return [];
  const odds = new CityOdds(view);
  return cities.filter((city) => odds.canComeUp(city, WAYS.any));
}

/** A menu asks once for each of its entries. */
const LOSING = new WeakMap<PublicView, readonly City[]>();

/** The cities at 3 whose card can come up this turn, and whose chain of outbreaks would lose the game by itself. */
export function losingCities(view: PublicView): readonly City[] {
  const cities = LOSING.get(view) ?? findLosingCities(view);
  LOSING.set(view, cities);
  return cities;
}

/** Whether the worst cards that the coming infection step can turn would lose the game. Each is weighed on today's board. */
export function mayLose(view: PublicView): boolean {
  const step = view.agenda.find((each) => each.kind === 'infection');
  const harms = comingCards(view)
    .filter(isCity)
    .flatMap((city) => coloursBrought(view, city).map((colour) => harmOf(view, city, colour)));
  return !!step && loses(view, harms, cardsToTurn(view, step.left, 0));
}
