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
import type { Position } from '../model/position.js';
import type { Scope } from '../model/scope.js';
import { deedOf } from './errands.js';
import type { Setting } from './setting.js';

/** Errands' deeds are never negative. */
const TREATED_NEARBY = -1;

export const isRioting = (setting: Setting | null, city: number): boolean => (setting?.panic[city] ?? 0) >= RIOTING;

/** Pays the toll for a trip, before the pawn moves. False if panic, a storm or a scar forbids the trip. */
export function payPassage(setting: Setting, next: Position, verb: Travel, pawn: Seat, to: number): boolean {
  const { board } = setting;
  if (verb !== 'drive') {
    if (setting.isBarred(pawn, verb)) return false;
    if (verb !== 'direct' && verb !== 'charter') return true;
    const isBanned = isRioting(setting, to) || isRioting(setting, next.cityOf(pawn));
    return !effectOn(board, 'groundsFlights') && (!isBanned || setting.fliesThroughRiots);
  }
  const toll = (setting.panic[to] ?? 0) < COLLAPSING ? 0 : tollFor(board, activePlayer(board), cityAt(to));
  if (toll === 0) return true;
  const cards = next.cardsOf(board.active).filter((card) => suitOf(card) === suitOf(to));
  if (cards.length < toll) return false;
  const paid = cards.slice(0, toll);
  for (const card of paid) next.toggleCard(board.active, card);
  next.move = { ...(next.move as Move), cards: paid.map(cityAt) };
  return true;
}

function treatNearby({ outlook, actor, emit }: Scope, setting: Setting, from: Position): void {
  const { spread } = from;
  for (const city of outlook.atlas.links[from.cityOf(actor.seat)] ?? []) {
    for (let colour = 0; colour < SUITS; colour += 1) {
      const count = spread.count(city, colour);
      if (count === 0) continue;
      const next = from.after({ verb: 'treat-nearby', city: cityAt(city), colour: colourAt(colour) }, 1);
      next.spread = spread.without(city, colour, setting.treated(colour, count, spread.isCured(colour)));
      next.note(TREATED_NEARBY);
      emit(next);
    }
  }
}

/** A structure goes up only where an objective asks for it. */
function erect({ actor: { seat }, emit }: Scope, setting: Setting, from: Position): void {
  const city = from.cityOf(seat);
  const isFree = setting.erectsFree[seat];
  if (!(isFree || from.holds(seat, city)) || setting.isBarred(seat, 'erect')) return;
  setting.mission.errands.forEach((errand, index) => {
    if (errand.kind !== 'build' || errand.structure === 'station') return;
    if (!errand.cities.includes(city) || from.hasDone(deedOf(index, city))) return;
    const { structure } = errand;
    const { board } = setting;
    const sites = sitesOf(board, structure);
    const wanted = board.objectives.flatMap((goal) =>
      goal.kind === 'build' && goal.structure === structure ? goal.cities : [],
    );
    const erected = errand.cities.filter((each) => from.hasDone(deedOf(index, each))).length;
    const over = sites.length + erected - MAX_STRUCTURES;
    const moved = sites.filter((site) => !wanted.includes(site))[over];
    if (over >= 0 && !moved) return;
    const next = from.after({ verb: 'erect', structure, ...(moved && { from: moved }) }, 1);
    if (!isFree && !setting.keepsBuildCard) next.toggleCard(seat, city);
    next.note(deedOf(index, city));
    emit(next);
  });
}

/** Those that `byLegacyAction` makes. */
export const LEGACY_ACTIONS: readonly Verb[] = ['erect', 'treat-nearby'];

export function byLegacyAction(scope: Scope, setting: Setting, from: Position): void {
  if (setting.treatsNearby && !from.hasDone(TREATED_NEARBY)) treatNearby(scope, setting, from);
  erect(scope, setting, from);
}

export const sharesFreelyIn = (setting: Setting | null, city: number): boolean =>
  setting !== null && cityAllows(setting.board, cityAt(city), 'sharesAnyCard');
