import {
  abilityThat,
  actionsOf,
  type Board,
  CARDS_DRAWN,
  COLOURS,
  can,
  cardsToCure,
  type EventCard,
  eventsLeft,
  eventsOf,
  handLimit,
  isActionPhase,
  MAX_OUTBREAKS,
  outbreakSteps,
  playerCardsLeft,
  type Seat,
} from '../../../engine/index.js';
import type { TeamPlan } from '../../team-plan.js';
import { KNOWN_EVENTS, keepWeightOf } from '../editions/events.js';
import { KNOWN_ROLES, modelOf } from '../editions/roles.js';
import { type LegacyOutlook, legacyOutlookOf } from '../legacy/outlook.js';
import type { ValueNetwork } from '../value/value-network.js';
import type { Weights } from '../weights.js';
import { type Atlas, atlasOf, filled, numberOf, SUITS, suitOf } from './atlas.js';
import { type Curves, curvesOf, drawChances, lackCosts } from './curves.js';
import { type InfectionOdds, infectionOddsOf } from './infection-odds.js';

/** Counts the positions that are weighed. */
export interface Meter {
  positions: number;
}

/** Who is thinking, and with what. */
export interface BotContext {
  readonly seat: Seat;
  readonly meter: Meter;
  readonly weights: Weights;
  /** With none, positions are valued by the model's terms alone. */
  readonly network: ValueNetwork | null;
  /** The seats whose pawns and cards may be used, the thinker's own included. */
  readonly usable: readonly Seat[];
  readonly ownEventsOnly?: boolean | undefined;
  /** The search of a turn plays no event at all. */
  readonly keepsEvents?: boolean;
  readonly teamPlan?: TeamPlan | undefined;
}

export interface SeatOutlook {
  readonly seat: Seat;
  readonly isUsable: boolean;
  /** How many other turns start before this seat's next one. */
  readonly wait: number;
  readonly turnsLeft: number;
  readonly hasTurnLeft: boolean;
  /** Its place in `KNOWN_ROLES`, or -1. */
  readonly role: number;
  /** In a whole turn. */
  readonly actions: number;
  /** How much it counts that this pawn is near cubes. */
  readonly cover: number;
  readonly handLimit: number;
  /** By colour. */
  readonly cardsToCure: readonly number[];
  readonly takesSamples: boolean;
  readonly sharesAnyCard: boolean;
  readonly buildsFree: boolean;
  readonly isMedic: boolean;
  readonly contains: boolean;
  readonly quarantines: boolean;
  /** For each suit, what a cure costs by the number of cards that this seat lacks for it. */
  readonly lackCosts: readonly (readonly number[])[];
  /** For each suit, the chance that this seat draws at least so many more of it in time. */
  readonly drawChances: readonly (readonly number[])[];
}

export interface HeldEvent {
  readonly card: EventCard;
  /** Its place in `KNOWN_EVENTS`, or -1. */
  readonly kind: number;
  readonly seat: Seat;
  readonly isInHand: boolean;
  readonly isUsable: boolean;
  readonly worth: number;
}

/** How the race for one suit's cure stands. */
export interface Race {
  readonly cost: number;
  readonly collector: Seat;
  /** The seat that is next best placed, or -1 if all others are far behind. */
  readonly runnerUp: Seat;
  /** The collector's cards, or none once they are a full set. */
  readonly collected: number;
  /** Whether some seat holds all the cards for the cure. */
  readonly isFull: boolean;
  /** The bits of `ModelPosition.pawns` that it depends on. */
  readonly pawns: number;
}

/** All that stays the same throughout one action phase. */
export interface Outlook {
  readonly board: Board;
  readonly legacy: LegacyOutlook | null;
  readonly teamPlan: TeamPlan | undefined;
  readonly weights: Weights;
  readonly curves: Curves;
  readonly atlas: Atlas;
  readonly odds: InfectionOdds;
  readonly team: readonly SeatOutlook[];
  readonly events: readonly HeldEvent[];
  readonly eventsToCome: number;
  readonly isBeforeDraw: boolean;
  /** The turns that start after this one. */
  readonly turns: number;
  /** The City cards of each suit that are still to be drawn. */
  readonly toCome: readonly number[];
  /** By colour. */
  readonly outbreakCosts: readonly number[];
  /** What the roles are worth beyond what the model sees of them. */
  readonly roleWorth: number;
  readonly canJoinPawns: boolean;
  readonly cureScale: number;
  readonly harmScale: number;
  /** Falls toward the end, as the time for passing cards runs out. */
  readonly passing: number;
  /** Most positions share most of their races, so each is weighed once. */
  readonly races: Map<number, Race>;
}

/** What one more outbreak costs when there have been so many. */
const outbreakCost = (weights: Weights, outbreaks: number): number =>
  weights.outbreak + (weights.outbreakNearLoss * 2) / (MAX_OUTBREAKS - outbreaks) ** 1.5;

/** Cubes matter more the more turns must be survived on each outbreak that is left. Mid-game is about 1. */
function harmScaleOf(weights: Weights, board: Board, turns: number): number {
  const time = (turns + 4) / 16;
  const room = (MAX_OUTBREAKS - board.outbreaks) / 6;
  return weights.harm * time ** (weights.harmEarly - 1) * (time / room) ** weights.harmUnderPressure;
}

/** `ahead` counts the turns that have been skipped to reach this board, with no card drawn or turned. */
export function outlookOf(
  board: Board,
  { weights, usable, keepsEvents, teamPlan }: Pick<BotContext, 'weights' | 'usable' | 'keepsEvents' | 'teamPlan'>,
  ahead = 0,
): Outlook {
  const isBeforeDraw = isActionPhase(board);
  const draws = Math.floor(playerCardsLeft(board) / CARDS_DRAWN);
  const turns = (isBeforeDraw ? draws : draws + 1) - ahead;
  const seats = board.players.length;
  const toCome = filled(SUITS, 0);
  for (const card of board.known.unseen) {
    const city = numberOf(card);
    if (city >= 0) toCome[suitOf(city)] = (toCome[suitOf(city)] ?? 0) + 1;
  }

  const team = board.players.map((player, seat): SeatOutlook => {
    const wait = (seat - board.active - 1 + seats) % seats;
    const turnsLeft = Math.max(0, Math.ceil((turns - wait) / seats));
    // Cards drawn after a seat's last turn come too late for it.
    const skipped = Math.floor((ahead + ((wait + 1) % seats)) / seats);
    const usefulDraws = Math.max(0, turnsLeft + skipped - (isBeforeDraw && seat === board.active ? 0 : 1));
    const share = (usefulDraws * CARDS_DRAWN) / Math.max(1, playerCardsLeft(board));
    const chances = toCome.map((cards) => drawChances(cards, share));
    const { isMedic, contains, quarantines } = modelOf(player.role);
    return {
      seat,
      isUsable: usable.includes(seat),
      wait,
      turnsLeft,
      hasTurnLeft: turnsLeft > 0,
      role: KNOWN_ROLES.indexOf(player.role),
      actions: actionsOf(player),
      cover: (isMedic ? weights.coverByMedic : 1) / (1 + weights.coverWait * wait),
      handLimit: handLimit(player),
      cardsToCure: board.colours.map((colour) => cardsToCure(board, player, colour)),
      takesSamples: abilityThat(player, 'takesSample') !== undefined,
      sharesAnyCard: can(player, 'sharesAnyCard'),
      buildsFree: can(player, 'buildsFree'),
      isMedic,
      contains,
      quarantines,
      lackCosts: chances.map((ofSuit) => lackCosts(weights, ofSuit)),
      drawChances: chances,
    };
  });

  const keeping = Math.min(1, turns / weights.keepTurns);
  const events: HeldEvent[] = [];
  board.players.forEach((player, seat) => {
    for (const card of eventsOf(player)) {
      const isInHand = player.stored !== card;
      const worth = weights[keepWeightOf(card)] * keeping * (isInHand ? 1 : weights.storedEvent);
      const isUsable = !keepsEvents && usable.includes(seat);
      events.push({ card, kind: KNOWN_EVENTS.indexOf(card), seat, isInHand, isUsable, worth });
    }
  });

  return {
    board,
    legacy: legacyOutlookOf(board),
    teamPlan,
    weights,
    curves: curvesOf(weights),
    atlas: atlasOf(board),
    odds: infectionOddsOf(board, weights, turns + ahead, ahead),
    team,
    events,
    eventsToCome: eventsLeft(board.known),
    isBeforeDraw,
    turns,
    toCome,
    outbreakCosts: COLOURS.map((colour) => outbreakCost(weights, board.outbreaks) * outbreakSteps(board, colour)),
    roleWorth: board.players.reduce((sum, { role }) => sum + (modelOf(role).worth * weights.action * turns) / seats, 0),
    canJoinPawns: board.players.some((player) => abilityThat(player, 'joinsPawn')),
    cureScale: weights.cures * (seats / 3) ** (weights.curesByPlayers - 1),
    harmScale: harmScaleOf(weights, board, turns),
    passing: (turns + 1) / (turns + 1 + weights.passingTurns),
    races: new Map(),
  };
}
