import {
  activePlayer,
  COLLAPSING,
  cityAllows,
  effectOn,
  MAX_STRUCTURES,
  type Move,
  RIOTING,
  type Seat,
  sitesOf,
  type Travel,
  tollFor,
  type Verb,
} from '../../../engine/index.js';
import { cityAt, colourAt, SUITS, suitOf } from '../model/atlas.js';
import type { ModelPosition } from '../model/position.js';
import type { Scope } from '../model/scope.js';
import type { LegacyOutlook } from './outlook.js';
import { CONVOY_MOVED, milestoneOf } from './tasks.js';

/** Tasks' milestones are never negative. */
const TREATED_NEARBY = -1;

export const isRioting = (legacy: LegacyOutlook | null, city: number): boolean => (legacy?.panic[city] ?? 0) >= RIOTING;

/** Pays the toll for a trip and takes the convoy along, before the pawn moves. False if panic, a storm or a scar forbids the trip. */
export function payPassage(legacy: LegacyOutlook, next: ModelPosition, verb: Travel, pawn: Seat, to: number): boolean {
  const { board } = legacy;
  if (verb !== 'drive') {
    if (legacy.isBarred(pawn, verb)) return false;
    if (verb !== 'direct' && verb !== 'charter') return true;
    const isBanned = isRioting(legacy, to) || isRioting(legacy, next.cityOf(pawn));
    return !effectOn(board, 'groundsFlights') && (!isBanned || legacy.fliesThroughRiots);
  }
  const [here, ahead] = legacy.convoyLink;
  if (next.cityOf(pawn) === here && to === ahead && !next.hasDone(CONVOY_MOVED)) next.note(CONVOY_MOVED);
  const toll = (legacy.panic[to] ?? 0) < COLLAPSING ? 0 : tollFor(board, activePlayer(board), cityAt(to));
  if (toll === 0) return true;
  const cards = next.cardsOf(board.active).filter((card) => suitOf(card) === suitOf(to));
  if (cards.length < toll) return false;
  const paid = cards.slice(0, toll);
  for (const card of paid) next.toggleCard(board.active, card);
  next.move = { ...(next.move as Move), cards: paid.map(cityAt) };
  return true;
}

function treatNearby({ outlook, actor, emit }: Scope, legacy: LegacyOutlook, from: ModelPosition): void {
  const { spread } = from;
  for (const city of outlook.atlas.links[from.cityOf(actor.seat)] ?? []) {
    for (let colour = 0; colour < SUITS; colour += 1) {
      const count = spread.count(city, colour);
      if (count === 0) continue;
      const next = from.after({ verb: 'treat-nearby', city: cityAt(city), colour: colourAt(colour) }, 1);
      next.spread = spread.without(city, colour, legacy.treated(colour, count, spread.isCured(colour)));
      next.note(TREATED_NEARBY);
      emit(next);
    }
  }
}

/** A structure goes up only where an objective asks for it. */
function erect({ actor: { seat }, emit }: Scope, legacy: LegacyOutlook, from: ModelPosition): void {
  const city = from.cityOf(seat);
  const isFree = legacy.erectsFree[seat];
  if (!(isFree || from.holds(seat, city)) || legacy.isBarred(seat, 'erect')) return;
  legacy.open.tasks.forEach((task, index) => {
    if (task.kind !== 'build' || task.structure === 'station') return;
    if (!task.cities.includes(city) || from.hasDone(milestoneOf(index, city))) return;
    const { structure } = task;
    const { board } = legacy;
    const sites = sitesOf(board, structure);
    const wanted = board.objectives.flatMap((goal) =>
      goal.kind === 'build' && goal.structure === structure ? goal.cities : [],
    );
    const erected = task.cities.filter((each) => from.hasDone(milestoneOf(index, each))).length;
    const over = sites.length + erected - MAX_STRUCTURES;
    const moved = sites.filter((site) => !wanted.includes(site))[over];
    if (over >= 0 && !moved) return;
    const next = from.after({ verb: 'erect', structure, ...(moved && { from: moved }) }, 1);
    if (!isFree && !legacy.keepsBuildCard) next.toggleCard(seat, city);
    next.note(milestoneOf(index, city));
    emit(next);
  });
}

/** Those that `byLegacyAction` makes. */
export const LEGACY_ACTIONS: readonly Verb[] = ['erect', 'treat-nearby'];

export function byLegacyAction(scope: Scope, legacy: LegacyOutlook, from: ModelPosition): void {
  if (legacy.treatsNearby && !from.hasDone(TREATED_NEARBY)) treatNearby(scope, legacy, from);
  erect(scope, legacy, from);
}

export const sharesFreelyIn = (legacy: LegacyOutlook | null, city: number): boolean =>
  legacy !== null && cityAllows(legacy.board, cityAt(city), 'sharesAnyCard');
