import {
  ACTIONS_A_TURN,
  apply,
  type City,
  colourOf,
  type Fact,
  type Game,
  isCity,
  isUnfunded,
  type Move,
  RULES,
  waitingFor,
  wouldOutbreak,
} from '../../engine/index.js';
import type { Reason } from './advice.js';
import { objectiveNeared } from './legacy/reasons.js';
import { cityAt, colourAt, SUITS, suitOf } from './model/atlas.js';
import { collectorOf, creditFor, lackOf } from './model/cures.js';
import { type BotContext, type Outlook, outlookOf } from './model/outlook.js';
import { ModelPosition } from './model/position.js';
import { withTeamPlan } from './team-plan/reasons.js';

const MOST_REASONS = 2;
const MOST_CITIES = 3;
/** Steps that still leave time to do something on arrival. */
const WITHIN_REACH = 2;

/** Most important first. */
const RANKING: readonly Reason['kind'][] = [
  'wins',
  'meets-objective',
  'cures',
  'eradicates',
  'passes-card',
  'heads-for-station',
  'nears-objective',
  'makes-room',
  'buys-time',
  'defuses',
  'recovers',
  'meets',
  'builds',
  'shields',
  'plays-event',
  'treats',
  'approaches',
  'least-useful',
  'safest-first',
];

function reasonOfFact(before: Game, fact: Fact): Reason | null {
  switch (fact.kind) {
    case 'won':
      return { kind: 'wins' };
    case 'objective-met':
      return { kind: 'meets-objective', objective: fact.objective };
    case 'cured':
      return { kind: 'cures', colour: fact.colour };
    case 'eradicated':
      return { kind: 'eradicates', colour: fact.colour };
    case 'shared':
      return isCity(fact.card)
        ? { kind: 'passes-card', card: fact.card, colour: colourOf(fact.card), from: fact.from, to: fact.to }
        : null;
    case 'built':
      return { kind: 'builds', city: fact.city };
    case 'stored':
    case 'retrieved':
      return { kind: 'recovers', card: fact.card };
    case 'discarded':
      return { kind: 'least-useful', card: fact.card };
    case 'ordered':
      return { kind: 'safest-first' };
    case 'played':
      if (waitingFor(before)?.for === 'discard') return { kind: 'makes-room', card: fact.card };
      return RULES[fact.card].softensInfection && !isUnfunded(fact.card)
        ? { kind: 'buys-time', card: fact.card }
        : { kind: 'plays-event', card: fact.card };
    default:
      return null;
  }
}

function cubeReasons(before: Game, facts: readonly Fact[]): Reason[] {
  const defused = new Set<City>();
  const treated = new Set<City>();
  for (const fact of facts) {
    if (fact.kind !== 'treated' && fact.kind !== 'cleared' && fact.kind !== 'sampled') continue;
    (wouldOutbreak(before, fact.city, fact.colour) ? defused : treated).add(fact.city);
  }
  for (const city of defused) treated.delete(city);
  const reasons: Reason[] = [];
  if (defused.size > 0) reasons.push({ kind: 'defuses', cities: [...defused] });
  if (treated.size > 0) reasons.push({ kind: 'treats', cities: [...treated] });
  return reasons;
}

/** Where a moved pawn stands with regard to a cure. */
function cureReason(outlook: Outlook, start: ModelPosition, end: ModelPosition, suit: number): Reason | null {
  const { network } = end;
  const colour = colourAt(suit);
  const collector = collectorOf(outlook, end, suit);
  const isNearer = (seat: number, city: number): boolean =>
    network.distance(end.cityOf(seat), city) < network.distance(start.cityOf(seat), city);
  if (lackOf(end, collector, suit) <= 0) {
    const here = end.cityOf(collector.seat);
    const [station = here] = network.stations.toSorted((a, b) => network.distance(here, a) - network.distance(here, b));
    return isNearer(collector.seat, station)
      ? { kind: 'heads-for-station', seat: collector.seat, colour, city: cityAt(station) }
      : null;
  }
  const offers = outlook.team
    .filter((giver) => giver !== collector)
    .flatMap((giver) => end.cardsOf(giver.seat).map((card) => ({ giver, card })))
    .filter(({ card }) => suitOf(card) === suit)
    .map((offer) => ({ ...offer, credit: creditFor(outlook, end, offer.giver, collector, offer.card) }));
  const [offer] = offers.sort((a, b) => b.credit - a.credit);
  if (!offer) return null;
  const { giver, card } = offer;
  // Any card can pass from the Researcher, so the place is wherever the other of the two stands.
  const host = giver.seat === outlook.board.active ? collector : giver;
  const place = giver.sharesAnyCard ? end.cityOf(host.seat) : card;
  const pair = [giver.seat, collector.seat];
  const isMeant =
    pair.some((seat) => isNearer(seat, place) && network.distance(end.cityOf(seat), place) < WITHIN_REACH) ||
    (pair.includes(outlook.board.active) && end.cityOf(outlook.board.active) === card);
  const isClose = pair.every((seat) => network.distance(end.cityOf(seat), place) <= ACTIONS_A_TURN);
  return isMeant && isClose
    ? { kind: 'meets', city: cityAt(place), card: cityAt(card), colour, from: giver.seat, to: collector.seat }
    : null;
}

/** Why the pawns stand where the plan leaves them. */
function placeReasons(before: Game, after: Game, treated: readonly City[], context: BotContext): (Reason | null)[] {
  const outlook = outlookOf(after, context);
  const start = ModelPosition.of(outlookOf(before, context));
  const end = ModelPosition.of(outlook);
  const { spread, network } = end;
  const reasons = Array.from({ length: SUITS }, (_, suit) =>
    spread.isCured(suit) ? null : cureReason(outlook, start, end, suit),
  );
  for (const { seat, quarantines } of outlook.team) {
    const [from, here] = [start.cityOf(seat), end.cityOf(seat)];
    if (from === here && seat !== after.active) continue;
    const guarded = quarantines ? [here, ...(outlook.atlas.links[here] ?? [])] : [];
    const cities = guarded.filter((city) => spread.count(city, suitOf(city)) >= 2).slice(0, MOST_CITIES);
    if (cities.length > 0) reasons.push({ kind: 'shields', cities: cities.map(cityAt) });
    const nearer = spread.hotSpots.filter(
      ({ city }) => !treated.includes(cityAt(city)) && network.distance(here, city) < network.distance(from, city),
    );
    const spot = nearer.find(({ city }) => network.distance(here, city) <= WITHIN_REACH || treated.length === 0);
    if (spot) reasons.push({ kind: 'approaches', city: cityAt(spot.city) });
  }
  return reasons;
}

export function reasonsFor(game: Game, moves: readonly Move[], context: BotContext): Reason[] {
  if (moves[0]?.verb === 'resolve') return [{ kind: 'safest-first' }];
  const facts: Fact[] = [];
  let after = game;
  for (const move of moves) {
    const result = move.verb === 'end' ? null : apply(after, move);
    if (!result?.ok) break;
    facts.push(...result.facts);
    after = result.game;
  }
  const hasPlaces =
    after.status === 'playing' && (waitingFor(game)?.for === 'action' || facts.some(({ kind }) => kind === 'moved'));
  const cubes = cubeReasons(game, facts);
  const treated = cubes.flatMap((reason) => ('cities' in reason ? reason.cities : []));
  const all = [
    ...facts.map((fact) => reasonOfFact(game, fact)),
    ...cubes,
    ...(hasPlaces ? placeReasons(game, after, treated, context) : []),
    hasPlaces ? objectiveNeared(game, after, context) : null,
  ];
  const reasons = RANKING.flatMap((kind) => all.find((reason) => reason?.kind === kind) ?? []);
  return withTeamPlan(reasons.length > 0 ? reasons.slice(0, MOST_REASONS) : [{ kind: 'holds' }], game, after, context);
}
