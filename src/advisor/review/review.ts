import { type Colour, type Game, type Move, waitingFor } from '../../engine/index.js';
import type { Reason } from '../bot/advice.js';
import { type Decision, type PlayedTurn, turnsOf } from './decisions.js';
import { type Doubt, noiseAt, verify } from './gain.js';
import { bestLine, type Effort, FIRST_LOOK, QUICK, reasonsOf, THOROUGH } from './lines.js';
import { leadOf, standingAfter } from './standing.js';
import { type TurningPoint, turningPointOf } from './turning-point.js';

export interface TurnChance {
  readonly turn: number;
  /** As the turn starts, if the bot played on from there. */
  readonly chance: number;
  /** What the turn's choices gave away, beyond the noise. The rest of the way to the next turn's chance is luck. */
  readonly cost: number;
  readonly epidemics: number;
  readonly cures: readonly Colour[];
}

/** Of the turns that were played as well as the bot would, the one that did the most. */
export interface BestTurn {
  readonly turn: number;
  readonly moves: readonly Move[];
  readonly reason: Reason;
}

export interface Review {
  readonly status: Game['status'];
  readonly chances: readonly TurnChance[];
  /** Largest gain first. */
  readonly turningPoints: readonly TurningPoint[];
  readonly bestTurn: BestTurn | null;
}

const TURNING_POINTS = 3;
/** For all doubts together. It keeps a review to a few seconds. */
const DEALS = 192;
const END: readonly Move[] = [{ verb: 'end' }];

/** Null for a discard or a window that went as the bot would have it. */
function compare(decision: Decision, effort: Effort): Doubt | null {
  const { game, played } = decision;
  const better = bestLine(game, effort);
  const isSame = JSON.stringify(better) === JSON.stringify(played);
  if (isSame && waitingFor(game)?.for !== 'action') return null;
  const ofPlayed = standingAfter(game, played);
  const ofBetter = isSame ? ofPlayed : standingAfter(game, better);
  const { chance } = ofBetter;
  const gain = Math.min(chance, leadOf(ofBetter, ofPlayed));
  // The team may have seen more than the bot, and that is not luck.
  if (gain <= 0) return { decision, better: played, chance: ofPlayed.chance, gain: 0, leastGain: 0 };
  return { decision, better, chance, gain, leastGain: Math.min(gain, chance - ofPlayed.chance) };
}

function doubtOf(decision: Decision, isLate: boolean): Doubt | null {
  const first = compare(decision, isLate ? QUICK : FIRST_LOOK);
  const isInDoubt = first && first.gain >= noiseAt(first.chance) / 2 && waitingFor(decision.game)?.for === 'action';
  return isInDoubt && !isLate ? compare(decision, THOROUGH) : first;
}

function bestTurnOf(doubts: readonly Doubt[], turningPoints: readonly TurningPoint[]): BestTurn | null {
  const [best] = doubts
    .filter(({ decision: { game }, chance, gain }) => waitingFor(game)?.for === 'action' && gain < noiseAt(chance))
    .filter(({ decision: { game } }) => !turningPoints.some(({ turn }) => turn === game.turn))
    .map(({ decision: { game, played }, chance }) => ({
      game,
      played,
      chance,
      gain: leadOf(standingAfter(game, played), standingAfter(game, END)),
    }))
    .filter(({ chance, gain }) => gain >= noiseAt(chance))
    // Anyone can see that the winning turn was good.
    .sort((a, b) => Number(a.chance === 1) - Number(b.chance === 1) || b.gain - a.gain);
  const [reason] = best ? reasonsOf(best.game, best.played) : [];
  return best && reason ? { turn: best.game.turn, moves: best.played, reason } : null;
}

function chanceOf(
  { start, facts }: PlayedTurn,
  doubts: readonly Doubt[],
  costs: ReadonlyMap<Doubt, number>,
): TurnChance {
  const own = doubts.filter(({ decision }) => decision.game.turn === start.turn);
  const chance = own[0]?.chance ?? standingAfter(start, bestLine(start, FIRST_LOOK)).chance;
  const cost = own.reduce((sum, doubt) => sum + Math.max(0, costs.get(doubt) ?? 0), 0);
  return {
    turn: start.turn,
    chance,
    cost: cost < noiseAt(chance) ? 0 : Math.min(chance, cost),
    epidemics: facts.filter(({ kind }) => kind === 'epidemic').length,
    cures: facts.flatMap((fact) => (fact.kind === 'cured' ? [fact.colour] : [])),
  };
}

/**
 * Judges each decision of a game on what could be known then. The moves must be legal.
 * Once `isLate` says so, it searches less, and of the doubts that are left names only the plainest.
 */
export function review(start: Game, moves: readonly Move[], isLate = (): boolean => false): Review {
  const { turns, last } = turnsOf(start, moves);
  const doubts = turns.flatMap(({ decisions }) => decisions.flatMap((decision) => doubtOf(decision, isLate()) ?? []));
  const costs = new Map<Doubt, number>();
  let found: TurningPoint[] = [];
  let spent = 0;
  for (const doubt of doubts.filter(({ chance, gain }) => gain >= noiseAt(chance)).sort((a, b) => b.gain - a.gain)) {
    const isOutdone = doubt.gain < (found[TURNING_POINTS - 1]?.gain ?? 0);
    if (isOutdone || found.some(({ turn }) => turn === doubt.decision.game.turn)) {
      costs.set(doubt, doubt.leastGain);
      continue;
    }
    const { gain, isClear, deals } = verify(doubt, (more) => spent + more < DEALS && !isLate());
    spent += deals;
    costs.set(doubt, isClear ? gain : Math.min(gain, doubt.leastGain));
    if (isClear) found = [...found, turningPointOf(doubt, gain)].sort((a, b) => b.gain - a.gain);
  }
  return {
    status: last.status,
    chances: turns.map((turn) => chanceOf(turn, doubts, costs)),
    turningPoints: found.slice(0, TURNING_POINTS),
    bestTurn: bestTurnOf(doubts, found),
  };
}
