import { discardOptions, windowOptions } from '../../src/advisor/bot/answers.js';
import { carryOut, decide } from '../../src/advisor/bot/decide.js';
import type { BotContext } from '../../src/advisor/bot/model/outlook.js';
import { plansFor } from '../../src/advisor/bot/turn.js';
import type { ValueNetwork } from '../../src/advisor/bot/value/value-network.js';
import { WEIGHTS } from '../../src/advisor/bot/weights.js';
import {
  type Deal,
  Dice,
  deal,
  type Game,
  isWindow,
  type Move,
  seatsOf,
  seedRandom,
  waitingFor,
} from '../../src/engine/index.js';
import { carelessTurn } from './careless.js';
import { after, type Branch, type GameRecord } from './records.js';

/** The plans that a branch is picked from. */
const PLANS = 24;
/** In a hundred. People leave positions that the bot never would, and the review has to value those too. */
const CARELESS_OPENINGS = 12;
const CARELESS_BRANCHES = 5;
const WINDOW_BRANCHES = 12;
const DISCARD_BRANCHES = 30;
const CARELESS_TURNS = 8;
const PASS: readonly Move[] = [{ verb: 'continue' }];

interface Choice {
  readonly best: readonly Move[];
  readonly other: readonly Move[] | null;
}

/** Plays games for training: at each choice the best is played, and often another is tried on the same cards. */
export class Sparring {
  private readonly dice: Dice;
  private readonly terms: Deal;
  private readonly network: ValueNetwork | null;
  private readonly budget: number;

  constructor(terms: Deal, network: ValueNetwork | null, budget: number) {
    this.dice = new Dice(seedRandom(`branches ${terms.seed}`));
    this.terms = terms;
    this.network = network;
    this.budget = budget;
  }

  play(): { record: GameRecord; game: Game } {
    let { game } = deal(this.terms);
    const carelessUntil = this.happens(CARELESS_OPENINGS) ? 2 + this.dice.below(CARELESS_TURNS) : 0;
    const moves: Move[] = [];
    const branches: Branch[] = [];
    let from = 0;
    while (game.status === 'playing') {
      const isCareless = game.turn < carelessUntil && waitingFor(game)?.for === 'action' && this.happens(50);
      const { best, other } = isCareless ? { best: carelessTurn(game, this.dice), other: null } : this.choose(game);
      if (other) branches.push({ at: moves.length, moves: this.follow(game, other) });
      game = best.reduce(after, game);
      moves.push(...best);
      if (isCareless) from = moves.length;
    }
    return { record: { terms: this.terms, from, moves, branches: branches.filter(({ at }) => at >= from) }, game };
  }

  private happens(percent: number): boolean {
    return this.dice.below(100) < percent;
  }

  /** Most often one of the next best, since those are the ones that have to be told from the best. */
  private runnerUp<T>(options: readonly T[]): T | undefined {
    return options[1 + Math.floor((options.length - 1) * (this.dice.below(1000) / 1000) ** 2)];
  }

  private contextOf(game: Game): BotContext {
    const seat = waitingFor(game)?.seat ?? game.active;
    return { seat, weights: WEIGHTS, network: this.network, usable: seatsOf(game), meter: { positions: 0 } };
  }

  private best(game: Game): readonly Move[] {
    const moves = decide(game, this.contextOf(game), this.budget);
    return moves.length > 0 ? moves : PASS;
  }

  private choose(game: Game): Choice {
    const context = this.contextOf(game);
    const wait = waitingFor(game)?.for;
    if (wait === 'action') {
      const plans = plansFor(game, context, this.budget, PLANS);
      const [best, other] = [plans[0], this.runnerUp(plans)].map(
        (plan) => plan && carryOut(game, plan, context, this.budget),
      );
      if (best)
        return { best, other: this.happens(CARELESS_BRANCHES) ? carelessTurn(game, this.dice) : (other ?? null) };
    }
    const best = this.best(game);
    if (wait === 'discard' && this.happens(DISCARD_BRANCHES)) {
      const other = this.runnerUp(discardOptions(game, context.seat, context));
      return { best, other: other ? [other.move] : null };
    }
    if (!wait || !isWindow(wait)) return { best, other: null };
    if (best !== PASS) return { best, other: PASS };
    const options = this.happens(WINDOW_BRANCHES) ? windowOptions(game, wait, context) : [];
    const other = options.length > 0 ? options[this.dice.below(options.length)] : undefined;
    return { best, other: other ? [other.move] : null };
  }

  /** The moves, and the best play after them until the next turn's actions are over. */
  private follow(start: Game, first: readonly Move[]): Move[] {
    const moves: Move[] = [];
    let game = start;
    for (let chosen = first; ; chosen = this.best(game)) {
      for (const move of chosen) {
        moves.push(move);
        if (move.verb === 'end' && game.turn > start.turn) return moves;
        game = after(game, move);
      }
      if (game.status !== 'playing') return moves;
    }
  }
}
