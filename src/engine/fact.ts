import type { Colour, EventCard, HandCard, PlayerCard } from './cards.js';
import type { City } from './cities.js';
import type { Seat, Travel } from './move.js';

export type Loss = 'outbreaks' | 'cubes' | 'cards';

/** Something that happened in plain sight. Facts are stored in the log, so add kinds and fields but rename none. */
export type Fact = Readonly<
  | { kind: 'moved'; seat: Seat; pawn: Seat; from: City; to: City; by: Travel | EventCard; spent: HandCard | null }
  | { kind: 'built'; seat: Seat; city: City; from: City | null }
  | { kind: 'treated'; seat: Seat; city: City; colour: Colour; count: number }
  /** Cubes that left without a Treat action. */
  | { kind: 'cleared'; seat: Seat; city: City; colour: Colour; count: number }
  | { kind: 'shared'; seat: Seat; from: Seat; to: Seat; card: HandCard }
  | { kind: 'cured'; seat: Seat; colour: Colour }
  | { kind: 'eradicated'; colour: Colour }
  | { kind: 'stored'; seat: Seat; card: EventCard }
  | { kind: 'played'; seat: Seat; card: EventCard }
  | { kind: 'discarded'; seat: Seat; card: HandCard }
  | { kind: 'infection-card-removed'; city: City }
  | { kind: 'foreseen'; cards: readonly City[] }
  | { kind: 'ordered'; seat: Seat; cards: readonly City[] }
  | { kind: 'drew'; seat: Seat; cards: readonly PlayerCard[] }
  | { kind: 'epidemic'; rate: number }
  | {
      kind: 'infected';
      cause: 'set-up' | 'epidemic' | 'card';
      city: City;
      colour: Colour;
      added: number;
      total: number;
      spared: 'eradicated' | 'shielded' | null;
    }
  /** `from` is the outbreak that set this one off; `spread` lists the cities that took a cube. */
  | { kind: 'outbreak'; city: City; colour: Colour; from: City | null; spread: readonly City[] }
  | { kind: 'intensified'; count: number }
  | { kind: 'reshuffled' }
  | { kind: 'infection-skipped' }
  | { kind: 'won' }
  | { kind: 'lost'; loss: Loss; colour: Colour | null }
>;

/** Whether a hidden card came to light, after which nothing can be taken back. */
export const reveals = ({ kind }: Fact): boolean =>
  kind === 'drew' || kind === 'foreseen' || kind === 'epidemic' || kind === 'infected';
