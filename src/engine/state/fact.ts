import type { MutationEvent, StrainCard } from '../challenges/ids.js';
import type { EventCard, Role } from '../editions/registry.js';
import type { Building, Scar, Spell, Structure } from '../legacy/ids.js';
import type { Objective } from '../legacy/script.js';
import type { Seat, Travel } from '../moves/move.js';
import type { Colour, EpidemicCard, HandCard, InfectionCard, PlayerCard } from './cards.js';
import type { City } from './cities.js';

export type Loss = 'outbreaks' | 'cubes' | 'cards';

/** Why cubes came to a city. `foothold` is a purple cube for a turned city that already holds purple; `story` is a twist or a month's set-up. */
export type Cause =
  | 'set-up'
  | 'epidemic'
  | 'card'
  | 'foothold'
  | 'mutation'
  | MutationEvent
  | 'hidden-pocket'
  | 'uncounted-populations'
  | 'story'
  | 'leak';

/** Something that happened in plain sight. Facts are stored in the log, so add kinds and fields but rename none. */
export type Fact = Readonly<
  | {
      kind: 'moved';
      seat: Seat;
      pawn: Seat;
      from: City;
      to: City;
      by: Travel | EventCard;
      spent: HandCard | null;
      toll?: readonly City[];
    }
  | { kind: 'built'; seat: Seat; city: City; from: City | null }
  | { kind: 'treated'; seat: Seat; city: City; colour: Colour; count: number }
  /** Cubes that left without a Treat action. */
  | { kind: 'cleared'; seat: Seat; city: City; colour: Colour; count: number; by: Role | EventCard }
  | { kind: 'shared'; seat: Seat; from: Seat; to: Seat; card: HandCard }
  | { kind: 'cured'; seat: Seat; colour: Colour; samples: number }
  | { kind: 'eradicated'; colour: Colour }
  | { kind: 'stored'; seat: Seat; card: EventCard }
  /** `on` is the City card that an unfunded event was on. */
  | { kind: 'played'; seat: Seat; card: EventCard; on?: City }
  | { kind: 'discarded'; seat: Seat; card: HandCard }
  | { kind: 'infection-card-removed'; city: City }
  | { kind: 'foreseen'; cards: readonly InfectionCard[] }
  | { kind: 'ordered'; seat: Seat; cards: readonly InfectionCard[] }
  | { kind: 'drew'; seat: Seat; cards: readonly PlayerCard[] }
  | { kind: 'epidemic'; rate: number; card: EpidemicCard }
  | {
      kind: 'infected';
      cause: Cause;
      city: City;
      colour: Colour;
      added: number;
      total: number;
      spared: 'eradicated' | 'shielded' | null;
    }
  /** `from` is the outbreak that set this one off; `spread` lists the cities that took a cube; `steps` is how far it moves the marker. */
  | { kind: 'outbreak'; city: City; colour: Colour; from: City | null; spread: readonly City[]; steps: number }
  | { kind: 'intensified'; count: number }
  | { kind: 'reshuffled' }
  | { kind: 'infection-skipped' }
  /** A City card went from the player discard pile to the hand of `to`. */
  | { kind: 'retrieved'; seat: Seat; to: Seat; card: City }
  | { kind: 'sampled'; seat: Seat; city: City; colour: Colour }
  | { kind: 'samples-returned'; seat: Seat; colour: Colour; count: number }
  /** The top infection cards, shown as this seat's turn starts. */
  | { kind: 'previewed'; seat: Seat; cards: readonly InfectionCard[] }
  | { kind: 'actions-gained'; seat: Seat; count: number }
  /** `seat` may move `pawn` for the rest of the turn. */
  | { kind: 'pawn-lent'; seat: Seat; pawn: Seat }
  | { kind: 'reassigned'; seat: Seat; was: Role; role: Role }
  /** The event on a role card left the game along with the role. */
  | { kind: 'stored-lost'; seat: Seat; card: EventCard }
  /** An event that lasted for a while is over. */
  | { kind: 'expired'; card: EventCard }
  /** A Mutation card or event came up. It is idle if it found nothing to do; otherwise `infected` facts follow. */
  | { kind: 'mutated'; card: 'mutation' | MutationEvent; isIdle: boolean }
  | { kind: 'strain-named'; colour: Colour; wasTied: boolean }
  /** A Virulent Strain epidemic's own effect struck or began. It is idle if it found nothing to do. */
  | { kind: 'strain-struck'; card: StrainCard; colour: Colour; isIdle: boolean }
  | { kind: 'cubes-lost'; colour: Colour; count: number }
  /** An eradicated disease is merely cured again. */
  | { kind: 'resurged'; colour: Colour }
  /** The card of this city gave the infection step one more card. */
  | { kind: 'infection-extended'; city: City; colour: Colour }
  | { kind: 'panicked'; city: City; level: number; losesStation: boolean }
  /** The scar is pending until it is chosen. */
  | { kind: 'scarred'; seat: Seat; city: City }
  | { kind: 'scar-chosen'; seat: Seat; scar: Scar }
  /** The seat plays on as a Civilian, and `cards` are discarded. */
  | { kind: 'character-lost'; seat: Seat; role: Role; city: City; cards: readonly HandCard[] }
  | { kind: 'relocated'; seat: Seat; from: City; to: City }
  /** A seat's station is `built`. With no seat, this is the work of a twist or a win bonus. */
  | { kind: 'erected'; seat: Seat | null; structure: Building; city: City; from: City | null }
  /** One cube left by no player's doing: by a structure, or else by a twist or a win bonus. */
  | { kind: 'relieved'; city: City; colour: Colour; by: Structure | null }
  | { kind: 'leak-opened' | 'leak-sealed'; city: City }
  /** `next` is null at the end of its route. */
  | { kind: 'convoy-moved'; city: City; next: City | null }
  /** The facts of its changes follow. */
  | { kind: 'twist'; id: string }
  | { kind: 'spell-over'; spell: Spell }
  | { kind: 'objective-added'; objective: Objective; needed: number }
  | { kind: 'objective-met'; index: number; objective: Objective }
  | { kind: 'won' }
  | { kind: 'lost'; loss: Loss; colour: Colour | null }
>;

const REVEALING: readonly Fact['kind'][] = [
  'drew',
  'foreseen',
  'previewed',
  'epidemic',
  'infected',
  'mutated',
  'twist',
];

/** Whether a hidden card came to light, after which nothing can be taken back. */
export const reveals = ({ kind }: Fact): boolean => REVEALING.includes(kind);
