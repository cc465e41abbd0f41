import { type City, isCity, type Seat } from '../../engine/index.js';
import type { Tap } from '../../views/index.js';
import type { GameContext, InteractionContext } from '../context.js';
import type { Intent } from '../intent.js';

/** What was typed into a modal, by field. A plain tap has none. */
export type Fields = Readonly<Record<string, string>>;

export type Handler = (context: InteractionContext, tap: Tap, fields: Fields) => Intent | Promise<Intent>;

/** A control's words that this bot never wrote. */
export class Forged extends Error {}

export function forged(): never {
  throw new Forged();
}

export const oneOf = <T extends string>(word: string | undefined, all: readonly T[]): T =>
  all.find((each) => each === word) ?? forged();
export const numberIn = (word = ''): number => (/^\d{1,9}$/.test(word) ? Number(word) : forged());
export const numberOrNone = (word?: string): number | null => (word === undefined ? null : numberIn(word));
export const isYes = (word?: string): boolean => oneOf(word, ['yes', 'no']) === 'yes';
export const cityIn = (word = ''): City => (isCity(word) ? word : forged());
export const seatIn = ({ view }: GameContext, word?: string): Seat =>
  view.players[numberIn(word)] ? numberIn(word) : forged();
