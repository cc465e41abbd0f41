import {
  activePlayer,
  CARDS_SAVED_BY_SAMPLES,
  COLOURS,
  cardsToCure,
  type EventCard,
  MAX_STATIONS,
  type Move,
  RULES,
  SAMPLES_IN_CURE,
  TRAVEL,
  type Verb,
  verbsThat,
} from '../../../engine/index.js';
import { consult, operations, retrieve, sample } from '../editions/abilities.js';
import { ONCE_A_TURN } from '../editions/once-a-turn.js';
import { byLegacyAction, isRioting, LEGACY_ACTIONS } from '../legacy/moves.js';
import { cityAt, colourAt, suitOf } from './atlas.js';
import { byNeed, share } from './cards.js';
import { lackOf } from './cures.js';
import type { ModelPosition } from './position.js';
import type { Scope } from './scope.js';
import { PURPLE } from './spread.js';
import { clearCured, flyAnywhere, travel, treatCubes } from './travel.js';

/** The moves that the model makes itself. All others are tried through the engine. */
export const MODELLED: ReadonlySet<Verb> = new Set<Verb>([
  ...TRAVEL,
  ...(['treat', 'build', 'give', 'take', 'cure', 'end', 'continue'] as const),
  ...ONCE_A_TURN,
  ...verbsThat('fliesAnywhere'),
  ...verbsThat('buildsAnywhere'),
  ...LEGACY_ACTIONS,
]);

function treat(scope: Scope, from: ModelPosition): void {
  const { spread } = from;
  const city = from.cityOf(scope.actor.seat);
  for (let colour = 0; colour < COLOURS.length; colour += 1) {
    const count = spread.count(city, colour);
    if (count === 0) continue;
    const treated = from.after({ verb: 'treat', colour: colourAt(colour) }, 1);
    const usual = scope.actor.isMedic || spread.isCured(colour) ? count : 1;
    treatCubes(
      scope,
      treated,
      city,
      colour,
      scope.outlook.legacy?.treated(colour, count, spread.isCured(colour)) ?? usual,
    );
    scope.emit(treated);
    sample(scope, from, city, colour);
  }
}

function withStation(from: ModelPosition, move: Move, actions: number, city: number): ModelPosition {
  const network = from.network.with(city, from.network.stations.length >= MAX_STATIONS);
  const moved = from.network.stations.find((station) => !network.has(station));
  const next = from.after(moved === undefined ? move : { ...move, from: cityAt(moved) }, actions);
  next.network = network;
  return next;
}

function build(scope: Scope, from: ModelPosition): void {
  const { seat, buildsFree } = scope.actor;
  const city = from.cityOf(seat);
  if (from.network.has(city) || !(buildsFree || from.holds(seat, city))) return;
  const { legacy } = scope.outlook;
  if (isRioting(legacy, city) || legacy?.isBarred(seat, 'build')) return;
  const next = withStation(from, { verb: 'build' }, 1, city);
  if (!buildsFree && !legacy?.keepsBuildCard) next.toggleCard(seat, city);
  scope.emit(next);
}

const REMOTE_STEPS = 3;

function remoteHubs({ outlook }: Scope, { network }: ModelPosition): number[] {
  return outlook.atlas.hubs.filter((city) => (network.toStation[city] ?? 0) >= REMOTE_STEPS);
}

function buildAnywhere(scope: Scope, from: ModelPosition, verb: EventCard, event: number): void {
  for (const city of [from.cityOf(scope.actor.seat), ...scope.landmarks, ...remoteHubs(scope, from)]) {
    if (from.network.has(city) || isRioting(scope.outlook.legacy, city)) continue;
    const next = withStation(from, { verb, city: cityAt(city) }, 0, city);
    next.played |= 1 << event;
    scope.emit(next);
  }
}

/** Cures with the first of the cards that are offered, if they are enough. */
function cureWith(scope: Scope, from: ModelPosition, colour: number, offered: readonly number[]): void {
  const { actor, outlook } = scope;
  const hasSamples = actor.takesSamples && from.samplesOf(colour) >= SAMPLES_IN_CURE;
  const usual = cardsToCure(outlook.board, activePlayer(outlook.board), colourAt(colour));
  const count = usual - (hasSamples ? CARDS_SAVED_BY_SAMPLES : 0);
  if (offered.length < count) return;
  const spent = offered.slice(0, count);
  const move: Move = { verb: 'cure', colour: colourAt(colour), cards: spent.map(cityAt) };
  const next = from.after(hasSamples ? { ...move, samples: SAMPLES_IN_CURE } : move, 1);
  for (const card of spent) next.toggleCard(actor.seat, card);
  if (hasSamples) next.addSamples(colour, -SAMPLES_IN_CURE);
  next.spread = from.spread.withCure(colour);
  for (const { seat, isMedic } of outlook.team) if (isMedic) clearCured(next, next.cityOf(seat));
  scope.emit(next);
}

function cure(scope: Scope, from: ModelPosition, cards: readonly number[]): void {
  const { spread } = from;
  const { actor } = scope;
  const { legacy } = scope.outlook;
  const isAtStation = from.network.has(from.cityOf(actor.seat));
  if (!isAtStation && !legacy) return;
  for (let suit = 0; suit < PURPLE; suit += 1) {
    if (spread.isCured(suit) || lackOf(from, actor, suit) > 0) continue;
    if (!isAtStation && !legacy?.curesAnywhere(suit)) continue;
    const ofSuit = cards.filter((card) => suitOf(card) === suit);
    // A card is kept back for its own city's sake if there is a choice, so the worst-infected go last.
    cureWith(
      scope,
      from,
      suit,
      ofSuit.sort((a, b) => spread.count(a, suit) - spread.count(b, suit)),
    );
  }
  if (spread.isCured(PURPLE) || spread.onMap[PURPLE] === 0) return;
  const spare = byNeed(from, actor.seat);
  const key = spare.find((card) => spread.count(card, PURPLE) > 0);
  if (key !== undefined) cureWith(scope, from, PURPLE, [key, ...spare.filter((card) => card !== key)]);
}

export function byAction(scope: Scope, from: ModelPosition): void {
  const cards = from.cardsOf(scope.actor.seat);
  cure(scope, from, cards);
  treat(scope, from);
  share(scope, from);
  retrieve(scope, from);
  build(scope, from);
  if (scope.outlook.legacy) byLegacyAction(scope, scope.outlook.legacy, from);
  for (const pawn of scope.pawns) {
    travel(scope, from, pawn, cards);
    if (pawn === scope.actor.seat) operations(scope, from);
  }
}

export function byEvent(scope: Scope, from: ModelPosition, event: number): void {
  const card = scope.outlook.events[event]?.card;
  if (!card) return;
  const rule = RULES[card];
  if (rule.fliesAnywhere) flyAnywhere(scope, from, card, event);
  else if (rule.buildsAnywhere) buildAnywhere(scope, from, card, event);
}

export function byFreeMove(scope: Scope, from: ModelPosition): void {
  const { events } = scope.outlook;
  consult(scope, from);
  for (let event = 0; event < events.length; event += 1) {
    if (!from.hasPlayed(event) && events[event]?.isUsable) byEvent(scope, from, event);
  }
}
