import type { City, Colour, Seat, Structure } from '../engine/index.js';
import type { SpotRequest } from './arrange.js';
import type { Box } from './geometry.js';
import type { Font } from './pen.js';

export type Tone = 'new' | 'plan' | 'risk' | 'high-risk';

/** A kind of thing that stands at a city. For a new one, add it here, request it in pieces.ts and draw it in marks.ts. */
export type Look = Readonly<
  | { kind: 'city'; colour: Colour; count: number; hasOutbreak: boolean; isAim: boolean; isRemoved: boolean }
  | { kind: 'cubes'; colour: Colour; count: number }
  | { kind: 'station' }
  | { kind: 'panic'; level: number }
  | { kind: 'structure'; structure: Structure }
  | { kind: 'objective' | 'leak' | 'convoy' }
  | { kind: 'pawns'; rows: readonly (readonly Seat[])[]; size: number }
  | { kind: 'name'; lines: readonly string[]; font: Font; holder: Seat | null; isNextUp: boolean }
  | { kind: 'exit'; lines: readonly string[]; font: Font }
  | { kind: 'tag'; text: string; tone: Tone; font: Font; colour?: Colour }
>;

export type PieceRequest = Omit<SpotRequest<Look>, 'anchor'>;

export interface Piece {
  readonly city: City;
  readonly look: Look;
  /** It is drawn inside this. */
  readonly box: Box;
  /** What it belongs to: its city's mark, or the point where a link leaves the picture. */
  readonly anchor: Box;
}
