import { COLOURS, type Move, type Seat, samplesOf } from '../../../engine/index.js';
import { bitOf, filled, firstOf, numberOf, SUITS, scatter, sizeOf, suitOf } from './atlas.js';
import { Network } from './network.js';
import type { Outlook, Race } from './outlook.js';
import { Spread } from './spread.js';

const MOST_SAMPLES = 7;
const NO_MILESTONES: readonly number[] = [];
const PAWN_BITS = 6;
const PAWN_MASK = (1 << PAWN_BITS) - 1;

export const pawnBits = (seat: Seat): number => PAWN_MASK << (PAWN_BITS * seat);

/** A point in an action phase. It is changed only between `after` and being weighed, and shares its parts. */
export class ModelPosition {
  parent: ModelPosition | null = null;
  /** The move that led here from the parent. */
  move: Move | null = null;
  actionsLeft = 0;
  pawns = 0;
  /** The City cards, at `seat * SUITS + suit`. */
  hands: readonly number[];
  handsKey = 0;
  /** One bit for each of the outlook's events. */
  played = 0;
  /** One bit for each once-a-turn power. */
  used = 0;
  /** The Field Operative's samples, three bits a colour. */
  samples = 0;
  /** The city in which the strain was last treated. */
  freed = -1;
  /** In Legacy, what has been done in this turn and leaves no other trace. */
  milestones = NO_MILESTONES;
  milestonesKey = 0;
  spread: Spread;
  network: Network;
  value = -0;
  /** The part of the value that comes from the hands, once it is known. */
  handWorth = Number.NaN;
  /** By suit, those that have been worked out. */
  readonly races: (Race | null)[] = [null, null, null, null];

  constructor(hands: readonly number[], spread: Spread, network: Network) {
    this.hands = hands;
    this.spread = spread;
    this.network = network;
  }

  static of(outlook: Outlook): ModelPosition {
    const { players, stations, actionsLeft } = outlook.board;
    const hands = filled(players.length * SUITS, 0);
    const position = new ModelPosition(hands, Spread.of(outlook), new Network(outlook, stations.map(numberOf)));
    position.actionsLeft = actionsLeft;
    players.forEach((player, seat) => {
      position.place(seat, numberOf(player.city));
      COLOURS.forEach((colour, index) => {
        position.addSamples(index, samplesOf(player, colour));
      });
      for (const card of player.hand) if (numberOf(card) >= 0) position.toggleCard(seat, numberOf(card));
    });
    return position;
  }

  after(move: Move, actions: number): ModelPosition {
    const next = new ModelPosition(this.hands, this.spread, this.network);
    next.parent = this;
    next.move = move;
    next.actionsLeft = this.actionsLeft - actions;
    next.pawns = this.pawns;
    next.handsKey = this.handsKey;
    next.played = this.played;
    next.used = this.used;
    next.samples = this.samples;
    next.freed = this.freed;
    next.milestones = this.milestones;
    next.milestonesKey = this.milestonesKey;
    return next;
  }

  /** Equal for positions that differ only in how they were reached, and in the actions that it took. */
  get key(): number {
    return (
      scatter(scatter(this.pawns) + this.played * 16 + this.used + this.samples * 4099) ^
      this.handsKey ^
      this.milestonesKey ^
      this.spread.key ^
      this.network.key
    );
  }

  /** Equal where the pawns and stations are. */
  get placesKey(): number {
    return scatter(this.pawns) ^ this.network.key;
  }

  /** Equal where each seat holds the same of the suit. */
  suitKey(suit: number): number {
    let key = suit + SUITS * this.samplesOf(suit);
    for (let index = suit; index < this.hands.length; index += SUITS)
      key = (Math.imul(key, 0x9e3779b1) + (this.hands[index] ?? 0)) | 0;
    return scatter(key + 1);
  }

  get moves(): Move[] {
    return this.parent && this.move ? [...this.parent.moves, this.move] : [];
  }

  cityOf(seat: Seat): number {
    return (this.pawns >> (PAWN_BITS * seat)) & PAWN_MASK;
  }

  place(seat: Seat, city: number): void {
    this.pawns = (this.pawns & ~pawnBits(seat)) | (city << (PAWN_BITS * seat));
  }

  suit(seat: Seat, suit: number): number {
    return this.hands[seat * SUITS + suit] ?? 0;
  }

  holds(seat: Seat, city: number): boolean {
    return (this.suit(seat, suitOf(city)) & bitOf(city)) !== 0;
  }

  cardsOf(seat: Seat): number[] {
    const cards: number[] = [];
    for (let suit = 0; suit < SUITS; suit += 1) {
      for (let rest = this.suit(seat, suit); rest !== 0; rest &= rest - 1) cards.push(firstOf(suit, rest));
    }
    return cards;
  }

  /** Events count too. */
  handSize({ events }: Outlook, seat: Seat): number {
    let size = 0;
    for (let suit = 0; suit < SUITS; suit += 1) size += sizeOf(this.suit(seat, suit));
    for (let index = 0; index < events.length; index += 1) {
      const event = events[index];
      if (event?.seat === seat && event.isInHand && !this.hasPlayed(index)) size += 1;
    }
    return size;
  }

  samplesOf(colour: number): number {
    return (this.samples >> (3 * colour)) & MOST_SAMPLES;
  }

  addSamples(colour: number, count: number): void {
    this.samples += Math.min(count, MOST_SAMPLES - this.samplesOf(colour)) * (1 << (3 * colour));
  }

  hasPlayed(event: number): boolean {
    return (this.played & (1 << event)) !== 0;
  }

  hasDone(milestone: number): boolean {
    return this.milestones.includes(milestone);
  }

  note(milestone: number): void {
    this.milestones = [...this.milestones, milestone];
    this.milestonesKey ^= scatter(milestone + 12_000);
  }

  /** Puts a card into a hand that lacks it, or takes it out of one that holds it. */
  toggleCard(seat: Seat, city: number): void {
    const hands = this.hands.slice();
    hands[seat * SUITS + suitOf(city)] = this.suit(seat, suitOf(city)) ^ bitOf(city);
    this.hands = hands;
    this.handsKey ^= scatter(seat * 64 + city + 5000);
  }
}
