import {
  colourOf,
  type Fact,
  type Game,
  type HandCard,
  isCity,
  isCured,
  type Move,
  type PublicView,
  publicView,
  reveals,
} from '../../engine/index.js';
import type { Reason } from '../bot/advice.js';
import { isPass, step } from './decisions.js';
import type { Doubt } from './gain.js';
import { imagined, reasonsOf } from './lines.js';

export interface TurningPoint {
  readonly turn: number;
  /** The turn's moves before the choice, which `played` and `better` both follow. */
  readonly earlier: readonly Move[];
  readonly played: readonly Move[];
  readonly better: readonly Move[];
  /** After the better moves, and how far the played ones fall short of that. */
  readonly chance: number;
  readonly gain: number;
  /** What sets the better moves apart. */
  readonly reason: Reason;
  /** The board at the choice, and what either line does to it before a card comes to light. */
  readonly view: PublicView;
  readonly playedFacts: readonly Fact[];
  readonly betterFacts: readonly Fact[];
}

/** These say more than that a card is kept. */
const DECISIVE: readonly Reason['kind'][] = ['wins', 'cures'];

/** What a line is seen to do, and the cards that the team holds after it. */
function resultOf(start: Game, line: readonly Move[]): { facts: Fact[]; cards: HandCard[] } {
  const facts: Fact[] = [];
  let game = imagined(start);
  for (const move of line) {
    if (isPass(move)) break;
    const result = step(game, move);
    const shown = result.facts.findIndex(reveals);
    facts.push(...(shown < 0 ? result.facts : result.facts.slice(0, shown)));
    game = result.game;
  }
  const held = game.players.flatMap(({ hand }) => hand);
  const wasHeld = start.players.flatMap(({ hand }) => hand);
  return { facts, cards: held.filter((card) => wasHeld.includes(card)) };
}

export function turningPointOf({ decision, better, chance }: Doubt, gain: number): TurningPoint {
  const { game, earlier, played } = decision;
  const [ofPlayed, ofBetter] = [resultOf(game, played), resultOf(game, better)];
  const hasCured = (card: HandCard): boolean =>
    isCity(card) &&
    (isCured(game, colourOf(card)) ||
      ofPlayed.facts.some((fact) => fact.kind === 'cured' && fact.colour === colourOf(card)));
  const cards = ofBetter.cards.filter((card) => !ofPlayed.cards.includes(card) && !hasCured(card));
  const shared = reasonsOf(game, played).map((reason) => JSON.stringify(reason));
  const reasons = reasonsOf(game, better);
  const own = reasons.find((reason) => !shared.includes(JSON.stringify(reason)));
  const isKeeping = cards.length > 0 && !(own && DECISIVE.includes(own.kind));
  return {
    turn: game.turn,
    earlier,
    played,
    better,
    chance,
    gain,
    reason: isKeeping ? { kind: 'keeps', cards } : (own ?? { kind: 'leaves-better-placed' }),
    view: publicView(game),
    playedFacts: ofPlayed.facts,
    betterFacts: ofBetter.facts,
  };
}
