import { manifestOf } from '../editions/registry.js';
import type { Move, Seat } from '../moves/move.js';
import { oneOf, type Question } from '../moves/question.js';
import type { MoveWith, Rule } from '../moves/rule.js';
import type { Colour, HandCard } from '../state/cards.js';
import { type City, isCity } from '../state/cities.js';
import { cubesIn, eradicateIfGone, isCured } from '../state/cubes.js';
import type { Board, Draft, Player } from '../state/game.js';
import { cardsOfColour, cityCards, holderOf, playerAt, seatsFromActive, spend } from '../state/players.js';
import { changeSamples, samplesOf } from '../state/samples.js';
import { hasStation } from '../state/stations.js';
import { can, cardsToCure, diseaseTraits, traitsOf } from '../traits/combined.js';
import { waitingFor } from '../turn/agenda.js';

export const SAMPLES_IN_CURE = 3;
export const CARDS_SAVED_BY_SAMPLES = 2;

const isCuredWhereFound = (board: Board, colour: Colour): boolean =>
  diseaseTraits(board, colour).some((trait) => trait.isCuredWhereFound);

/** Whether the player's pawn stands where the disease can be cured. */
export const isPlaceToCure = (board: Board, player: Player, colour: Colour): boolean =>
  hasStation(board, player.city) ||
  can(player, 'curesAnywhere') ||
  diseaseTraits(board, colour).some((trait) => trait.isCuredAnywhere);

const isCuredAnyTime = (board: Board, colour: Colour): boolean =>
  diseaseTraits(board, colour).some((trait) => trait.isCuredAnyTime);

/** The cards in a hand that count toward a cure. */
export const cureCards = (board: Board, player: Player, colour: Colour): City[] =>
  isCuredWhereFound(board, colour) ? cityCards(player) : cardsOfColour(player, colour);

/** Those of the cards of which a cure must include at least one. */
export const keyCards = (board: Board, cards: readonly City[], colour: Colour): readonly City[] =>
  isCuredWhereFound(board, colour) ? cards.filter((city) => cubesIn(board, city, colour) > 0) : cards;

const cardsNeeded = (board: Board, player: Player, colour: Colour, samples: number): number =>
  cardsToCure(board, player, colour) - (samples > 0 ? CARDS_SAVED_BY_SAMPLES : 0);

/** The numbers of samples with which the player could find the cure now. */
function waysToCure(board: Board, player: Player, colour: Colour): number[] {
  if (isCured(board, colour) || !isPlaceToCure(board, player, colour)) return [];
  const held = cureCards(board, player, colour);
  if (keyCards(board, held, colour).length === 0) return [];
  const ways = samplesOf(player, colour) >= SAMPLES_IN_CURE ? [0, SAMPLES_IN_CURE] : [0];
  return ways.filter((samples) => held.length >= cardsNeeded(board, player, colour, samples));
}

function askCards(board: Board, player: Player, colour: Colour, { cards = [], samples = 0 }: Move): Question {
  const options = cureCards(board, player, colour).filter((card) => !cards.includes(card));
  const count = cardsNeeded(board, player, colour, samples) - cards.length;
  const keys = keyCards(board, options, colour);
  // Where a free pick could miss every key card, one of them is picked first.
  const couldMiss = cards.length === 0 && options.length - keys.length >= count;
  return couldMiss
    ? { pick: 'one', slot: 'cards', options: keys, isLast: count === 1 }
    : { pick: 'some', slot: 'cards', options, count };
}

function discover(draft: Draft, seat: Seat, { colour, cards, samples = 0 }: MoveWith<'colour' | 'cards'>): void {
  spend(draft, seat, cards as readonly HandCard[]);
  changeSamples(draft, seat, colour, -samples);
  draft.cured = [...draft.cured, colour];
  draft.facts.push({ kind: 'cured', seat, colour, samples });
  draft.players.forEach((player, other) => {
    for (const trait of traitsOf(player)) trait.onCure?.(draft, other);
  });
  eradicateIfGone(draft, colour);
}

type CureRule = Rule<'colour' | 'cards'>;

export const cure: CureRule & Required<Pick<CureRule, 'ask' | 'check'>> = {
  takes: ['colour', 'cards'],
  mayTake: ['samples'],
  cures: true,
  isOpen: (board, seat) =>
    manifestOf(board.edition).hasPositiveMutations || hasStation(board, playerAt(board, seat).city),
  ask(board, seat, move) {
    const player = playerAt(board, seat);
    if (!move.colour) {
      const ready = board.colours.filter((colour) => waysToCure(board, player, colour).length > 0);
      return oneOf('colour', ready);
    }
    if (move.cards && !move.unfinished) return null;
    const ways = waysToCure(board, player, move.colour);
    if (!move.cards && move.samples === undefined && ways.includes(SAMPLES_IN_CURE)) return oneOf('samples', ways);
    return askCards(board, player, move.colour, move);
  },
  check(board, seat, { colour, cards, samples = 0 }) {
    const player = playerAt(board, seat);
    if (!board.colours.includes(colour)) return { rule: 'not-in-game', colour };
    if (isCured(board, colour)) return { rule: 'already-cured', colour };
    if (!isPlaceToCure(board, player, colour)) return { rule: 'needs-station', verb: 'cure', city: player.city };
    if (samples !== 0 && (samples !== SAMPLES_IN_CURE || samplesOf(player, colour) < samples)) {
      return { rule: 'cure-samples', colour, needed: SAMPLES_IN_CURE, held: samplesOf(player, colour) };
    }
    if (!cards.every(isCity)) return { rule: 'city-cards-only', verb: 'cure' };
    const missing = cards.find((card) => !player.hand.includes(card));
    if (missing) return { rule: 'not-held', card: missing, seat };
    const held = cureCards(board, player, colour);
    const needed = cardsNeeded(board, player, colour, samples);
    const isExact = cards.length === needed && held.filter((card) => cards.includes(card)).length === needed;
    if (!isExact) return { rule: 'cure-cards', colour, needed, held: held.length };
    return keyCards(board, cards, colour).length > 0 ? null : { rule: 'cure-needs-infected-city', colour };
  },
  play(draft, seat, move) {
    if (isCuredAnyTime(draft, move.colour)) draft.actionsLeft += 1;
    discover(draft, seat, move);
  },
};

/** While a hand is over its limit, only that hand may be played from. */
function isTimeFor(board: Board, seat: Seat): boolean {
  const waiting = waitingFor(board);
  return waiting?.for !== 'discard' || waiting.seat === seat;
}

const quickColours = (board: Board, seat: Seat): Colour[] =>
  board.colours.filter(
    (colour) => isCuredAnyTime(board, colour) && waysToCure(board, playerAt(board, seat), colour).length > 0,
  );

/** The cure that is made like an event: by anyone, and for no action. */
export const quickCure: CureRule = {
  takes: ['colour', 'cards'],
  when: ['action', 'discard', 'draw', 'infection'],
  cures: true,
  isOffTurn: true,
  isOpenToAll: true,
  mattersBeforeInfection: true,
  isInGame: (board) => board.colours.some((colour) => isCuredAnyTime(board, colour)),
  owner(board, { colour, cards: [card] = [] }) {
    if (card && isCity(card)) return holderOf(board, card);
    const isReady = (seat: Seat): boolean => quickColours(board, seat).some((each) => each === (colour ?? each));
    return seatsFromActive(board).find((seat) => isReady(seat) && isTimeFor(board, seat)) ?? null;
  },
  isOpen: (board, seat) => manifestOf(board.edition).hasPositiveMutations && isTimeFor(board, seat),
  ask: (board, seat, move) => (move.colour ? cure.ask(board, seat, move) : oneOf('colour', quickColours(board, seat))),
  check(board, seat, move) {
    if (!isCuredAnyTime(board, move.colour)) return { rule: 'no-quick-cure', colour: move.colour };
    const waiting = waitingFor(board);
    if (waiting && !isTimeFor(board, seat)) return { rule: 'not-now', verb: 'quick-cure', waiting };
    return cure.check(board, seat, move);
  },
  play: discover,
};
