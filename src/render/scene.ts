import type { Claims } from '../advisor/index.js';
import type { Veteran } from '../campaign/index.js';
import type { City, Colour, Fact, PublicView, Seat } from '../engine/index.js';
import type { Choice } from '../table/index.js';
import type { Language } from '../text/index.js';

/** What the closing picture of a campaign tells, besides its board. */
export interface YearSummary {
  readonly ending: string;
  readonly score: number;
  /** The attempt at which each was won, if at any. */
  readonly months: readonly ('first' | 'second' | 'lost')[];
  readonly decisions: readonly { readonly month: number; readonly title: string }[];
  readonly characters: readonly Veteran[];
  readonly diseaseNames: Readonly<Partial<Record<Colour, string>>>;
}

/** All that a picture shows. */
export interface Scene {
  readonly view: PublicView;
  readonly language: Language;
  readonly theme: Choice<'theme'>;
  /** What to mark: pawn paths, new cubes, an outbreak's spread. */
  readonly changes: readonly Fact[];
  /** Shows only the surroundings of this seat's pawn. */
  readonly closeUp?: Seat;
  /** A proposed route with its treats, builds and cures, starting from `view`. */
  readonly plan?: readonly Fact[];
  /** For a board between games: this takes the place of the tracks, which would mean nothing. */
  readonly title?: string;
  /** With a `title`, this makes it the closing picture. */
  readonly year?: YearSummary;
  readonly aims?: readonly City[];
  /** Whose collection of a colour stands out, in place of the nearest to its cure. */
  readonly claims?: Claims;
  /** Each city's chance of being drawn, from 0 to 1. */
  readonly risks?: Partial<Record<City, number>>;
}

/** The infection deck and the hands stand below the whole map of a game. */
export const hasPanels = ({ closeUp, title }: Scene): boolean => closeUp === undefined && !title;
