import { choices, publicView, seatsOf } from '../../src/engine/index.js';
import { type Input, Unclear } from '../../src/interactions/index.js';
import { DEFAULT_PREFERENCES, Denied } from '../../src/table/index.js';
import { richGame } from '../engine/starts.js';
import { LEGACY, VARIANTS } from '../support/games.js';
import { moverAt } from '../support/mover.js';
import { diceFor, playRandomly } from '../support/random-player.js';

/** Names that collide with each other, with the game's words, or with the signs of a plan. */
const CASTS = [
  ['Ann', 'Bob', 'Cy', 'Di', 'Ed'],
  ['Sam', 'sam', '🦊', '🐼', 'Zoë, MD'],
  ['Paris', 'Red', '2', 'Medic', 'Just'],
  ['a · b', 'x → y', 'R2D2', '小明', 'The Big Cheese of Old New Haven'],
];

/** The context of the player in a seat, at a table of one of the casts. */
export function typistAt(game, seat, language, cast = 0) {
  const mover = moverAt(game, seat, { language });
  for (const [at, member] of Object.values(mover.room.members).entries()) member.name = CASTS[cast % CASTS.length][at];
  return { ...mover, preferences: DEFAULT_PREFERENCES };
}

/** Positions from seeded random games of every edition, and the moves that were played next. */
export function* positions(games: number, most: number) {
  const variants = [...VARIANTS.filter(({ edition }) => edition !== 'base'), VARIANTS[0], LEGACY, LEGACY, LEGACY];
  for (let cast = 0; cast < games; cast += 1) {
    const dice = diceFor(`typing-${cast}`);
    const played = [];
    for (const each of playRandomly(richGame(variants[(cast + (cast >> 3)) % variants.length], dice), dice))
      if (played.push(each) >= most) break;
    for (const [at, { before: game }] of played.entries()) {
      const view = publicView(game);
      const movers = seatsOf(view).filter((seat) => choices(view, seat).options.length > 0);
      yield { game, view, cast, dice, movers, next: played.slice(at, at + 4).map(({ move }) => move) };
    }
  }
}

export const inputOf = (texts: Record<string, string>): Input => ({
  text: (name) => texts[name]?.trim() || null,
  number: () => null,
  flag: () => false,
  user: () => null,
});

/** What a call gives, or how it refuses. Anything else that it throws is a fault. */
export function outcome(call) {
  try {
    return call();
  } catch (error) {
    if (error instanceof Unclear) return { unclear: error.message };
    if (error instanceof Denied) return { denied: error.denial };
    throw error;
  }
}
