import { collectorOf, epidemicChance, lacking, losingCities, nearestCure } from '../../advisor/index.js';
import {
  BASE_COLOURS,
  CITY_IDS,
  type Colour,
  cubesIn,
  epidemicsPending,
  infectionRate,
  isCured,
  isEradicated,
  MAX_OUTBREAKS,
  neighbours,
  playerAt,
  type Seat,
  supplyOf,
  turnsLeft,
} from '../../engine/index.js';
import { teamPlanOf } from '../../table/index.js';
import { MARKS } from '../components/cards.js';
import { plainWho, roleAt } from '../components/names.js';
import { type RankedLine, ranked } from '../components/reply.js';
import { ESSENTIAL } from '../components/screen.js';
import type { MatchViewContext } from '../context.js';
import { cubesAt } from './cubes.js';
import { seatInWords, shortName } from './hands.js';
import { effectName, legacyLines, traitLines } from './legacy-status.js';
import { objectiveLines } from './objectives.js';

const WARN_AT = { outbreaks: 6, cubes: 4, turns: 3 };
/** A hand that lacks more cards than this is on its way to no cure. */
const NEAR_CURE = 2;

/** The cures that are found or near. Any card counts for a colour without cities, so it is named only once it is ready. */
function cureLine(context: MatchViewContext): string | false {
  const { match, words } = context;
  const { view } = match;
  const { claims } = teamPlanOf(match);
  const stateOf = (colour: Colour): string | false => {
    if (isCured(view, colour)) return isEradicated(view, colour) ? words.status.eradicated : words.status.cured;
    const nearest = nearestCure(view, colour);
    const { seat, held, needed } = lacking(nearest) > 0 ? collectorOf(view, colour, claims) : nearest;
    const who = plainWho(context)(seat);
    const name = who === roleAt(context, seat) ? who : shortName(who);
    if (held >= needed) return words.status.readyWith(name);
    const isNear = BASE_COLOURS.some((each) => each === colour) && held > 1 && needed - held <= NEAR_CURE;
    return (isNear || colour in claims) && `${held}/${needed}\u00a0${name}`;
  };
  const states = view.colours.flatMap((colour) => {
    const state = stateOf(colour);
    return state ? [`**${words.colours[colour]}**\u00a0${state}`] : [];
  });
  return states.length > 0 && `${words.status.cures}: ${states.join(' · ')}`;
}

/** "3 blue in Paris · 1 in Essen, Milan". Short of room, single cubes are only counted. */
function cubeLine({ match: { view }, words }: MatchViewContext, colour: Colour): RankedLine[] {
  const heaps = [3, 2, 1]
    .map((count) => ({ count, cities: CITY_IDS.filter((city) => cubesIn(view, city, colour) === count) }))
    .filter(({ cities }) => cities.length > 0);
  const line = (isShort: boolean): string => {
    const parts = heaps.map(({ count, cities }, index) =>
      words.status.heap(
        `**${index === 0 ? words.status.cubes(count, colour) : count}**`,
        isShort && count === 1 && cities.length > 1
          ? words.status.cityCount(cities.length)
          : cities.map((city) => words.cities[city]).join(', '),
      ),
    );
    return `${MARKS[colour]} ${parts.join(' · ')}`;
  };
  return heaps.length > 0 ? [{ text: line(false), short: line(true), rank: 7 }] : [];
}

function trackLine({ match: { view }, words }: MatchViewContext): string {
  const supply = view.colours
    .filter((colour) => !isEradicated(view, colour))
    .map((colour) => words.status.cubes(supplyOf(view, colour), colour));
  const stations = view.stations.map((city) => words.cities[city]);
  return `-# ${words.status.tracks(turnsLeft(view), infectionRate(view), supply.join(', '), stations)}`;
}

function epidemicLine({ match: { view }, words }: MatchViewContext): string {
  const left = view.known.piles.reduce((sum, { epidemics }) => sum + epidemics, 0);
  const drawn = view.epidemicsDrawn + epidemicsPending(view);
  return `-# ${words.status.epidemics(drawn, drawn + left, epidemicChance(view))}`;
}

function neighbourLine(context: MatchViewContext, seat: Seat): string {
  const { match, words } = context;
  const { city } = playerAt(match.view, seat);
  const linked = neighbours(match.view, city).map((next) => {
    const cubes = cubesAt(context, match.view, next);
    return cubes ? `${words.cities[next]} (${cubes})` : words.cities[next];
  });
  return words.status.nextTo(words.cities[city], linked);
}

/** How near the outbreaks are to losing the game, or where one would do it at once. */
export function outbreakWarning({ match: { view }, words }: MatchViewContext, mostNamed = 3): string | false {
  const left = MAX_OUTBREAKS - view.outbreaks;
  const names = (left > 1 ? losingCities(view) : []).map((city) => words.cities[city]);
  if (names.length > mostNamed)
    return words.status.warnChain([
      ...names.slice(0, mostNamed - 1),
      words.status.others(names.length - mostNamed + 1),
    ]);
  if (names.length > 0) return words.status.warnChain(names);
  return view.outbreaks >= WARN_AT.outbreaks && words.status.warnOutbreaks(left);
}

/** What is about to lose the game. */
export function warningLine(context: MatchViewContext, mostNamed?: number): string | false {
  const { words } = context;
  const { view } = context.match;
  const short = view.colours.filter((colour) => !isEradicated(view, colour) && supplyOf(view, colour) <= WARN_AT.cubes);
  const all = [
    outbreakWarning(context, mostNamed),
    ...short.map((colour) => words.status.warnCubes(supplyOf(view, colour), colour)),
    turnsLeft(view) <= WARN_AT.turns && words.status.warnTurns(turnsLeft(view)),
  ].filter(Boolean);
  return all.length > 0 && `⚠️ **${all.join(' · ')}**`;
}

/** The rules that hold only for a while. */
function inForceLine(context: MatchViewContext): string | false {
  const { words } = context;
  const { view } = context.match;
  const names = [
    ...view.effects.map((effect) => effectName(context, effect)),
    ...(view.strain ? [words.status.strain(view.strain)] : []),
    ...view.strainEffects.map((effect) => words.specialCards[effect]),
  ];
  return names.length > 0 && words.status.inForce(names);
}

/** Their names alone, without what the picture shows. Short of room, all but the first are only counted. */
export function inForceInBrief({ match: { view }, words }: MatchViewContext): RankedLine[] {
  const [first, ...others] = [
    ...view.effects.map((effect) => words.effects[effect]),
    ...view.colours.flatMap((colour) => {
      const adaptation = view.adaptations[colour];
      return adaptation ? [`${words.adaptations[adaptation]} (${words.colours[colour]})`] : [];
    }),
    ...view.strainEffects.toReversed().map((effect) => words.specialCards[effect]),
  ];
  if (!first) return [];
  const line = (...names: string[]): string => `-# ${words.status.inForce(names)}`;
  return [
    {
      text: line(first, ...others),
      ...(others.length > 0 && { short: line(`${first} +${others.length}`) }),
      rank: ESSENTIAL,
    },
  ];
}

/**
 * The whole position in words, which is enough to play by. A phone shows the end of a message, so the active player's
 * hand comes last. `readers` are further seats whose neighbours are named.
 */
export function positionLines(context: MatchViewContext, readers: readonly Seat[] = []): RankedLine[] {
  const { view } = context.match;
  const seats = view.players.map((_, after) => (view.active + 1 + after) % view.players.length);
  const around = new Set([...readers, view.active].map((seat) => neighbourLine(context, seat)));
  return [
    ...view.colours.flatMap((colour) => cubeLine(context, colour)),
    ...ranked(8, trackLine(context)),
    ...ranked(6, epidemicLine(context)),
    ...legacyLines(context),
    ...objectiveLines(context),
    ...ranked(8, cureLine(context)),
    ...ranked(9, ...seats.map((seat) => seatInWords(context, seat))),
    ...ranked(6, ...around),
    ...traitLines(context),
    ...ranked(8, inForceLine(context), warningLine(context)),
  ];
}
