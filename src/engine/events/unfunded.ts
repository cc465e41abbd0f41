import type { UnfundedEvent } from '../editions/registry.js';
import { type Cube, cubeOf, type Slot } from '../moves/move.js';
import { oneOf } from '../moves/question.js';
import type { EventRule } from '../moves/rule.js';
import { colourOf } from '../state/cards.js';
import { type City, isCity } from '../state/cities.js';
import { coloursIn, cubesIn } from '../state/cubes.js';
import type { Board } from '../state/game.js';
import { movePawn } from '../state/pawns.js';
import { addToHand, cardFor, cityCards, gainActions, playerAt, seatsOf, takeFromHand } from '../state/players.js';
import { askStationToMove, canTakeStation, checkStation, placeStation } from '../state/stations.js';
import { begin } from '../traits/effects.js';
import { clearCubes } from './clear-cubes.js';
import { lookAhead } from './forecast.js';

// Each is on a City card, and several act on that card's city.

const cityOf = (board: Board, event: UnfundedEvent): City => cardFor(board, event) as City;

/** An event that takes whichever cubes the board decides. `where` is named if there are none. */
const clearing = (
  event: UnfundedEvent,
  cubesOf: (board: Board) => Cube[],
  where: (board: Board) => City,
): EventRule => ({
  takes: [],
  mattersBeforeInfection: true,
  isOpen: (board) => cubesOf(board).length > 0,
  check: (board) =>
    cubesOf(board).length > 0 ? null : { rule: 'no-cubes', city: where(board), colour: colourOf(where(board)) },
  play: (draft, seat) => clearCubes(draft, seat, event, cubesOf(draft)),
});

const cleanSweep = clearing(
  'clean-sweep',
  (board) => {
    const city = cityOf(board, 'clean-sweep');
    return coloursIn(board, city).flatMap((colour) => Array(cubesIn(board, city, colour)).fill(cubeOf(city, colour)));
  },
  (board) => cityOf(board, 'clean-sweep'),
);

const houseCalls = clearing(
  'house-calls',
  (board) =>
    [...new Set(board.players.map(({ city }) => city))]
      .filter((city) => cubesIn(board, city, colourOf(city)) > 0)
      .map((city) => cubeOf(city, colourOf(city))),
  (board) => playerAt(board, board.active).city,
);

const expressPost: EventRule<'card' | 'to'> = {
  takes: ['card', 'to'],
  mattersBeforeInfection: false,
  ask(board, seat, move) {
    const cards = cityCards(playerAt(board, seat)).filter((card) => card !== cityOf(board, 'express-post'));
    if (!move.card) return oneOf('card', cards);
    return move.to === undefined ? oneOf('to', seatsOf(board).toSpliced(seat, 1)) : null;
  },
  check(board, seat, { card, to }) {
    if (!isCity(card)) return { rule: 'city-cards-only', verb: 'express-post' };
    // Its own card is spent by the time that one is sent.
    const isHeld = playerAt(board, seat).hand.includes(card) && card !== cityOf(board, 'express-post');
    if (!isHeld) return { rule: 'not-held', card, seat };
    return to === seat ? { rule: 'other-player-only', verb: 'express-post' } : null;
  },
  touches: (_board, _seat, { to }) => to,
  play(draft, seat, { card, to }) {
    takeFromHand(draft, seat, [card]);
    addToHand(draft, to, [card]);
    draft.facts.push({ kind: 'shared', seat, from: seat, to, card });
  },
};

const homecoming: EventRule = {
  takes: [],
  mayTake: ['pawn'],
  mattersBeforeInfection: true,
  ask(board, _seat, move) {
    const away = seatsOf(board).filter((pawn) => playerAt(board, pawn).city !== cityOf(board, 'homecoming'));
    return move.pawn === undefined ? oneOf('pawn', away) : null;
  },
  check(board, seat, { pawn = seat }) {
    const city = cityOf(board, 'homecoming');
    return playerAt(board, pawn).city === city ? { rule: 'already-there', city } : null;
  },
  touches: (_board, _seat, { pawn }) => pawn ?? null,
  play: (draft, seat, { pawn = seat }) =>
    movePawn(draft, seat, { pawn, to: cityOf(draft, 'homecoming'), by: 'homecoming', spent: null }),
};

const prefabLab: EventRule = {
  takes: [],
  mayTake: ['from'],
  mattersBeforeInfection: false,
  isOpen: (board) => canTakeStation(board, cityOf(board, 'prefab-lab')),
  ask: (board, _seat, move) => askStationToMove(board, move),
  check: (board, _seat, { from }) => checkStation(board, 'prefab-lab', cityOf(board, 'prefab-lab'), from),
  play: (draft, seat, { from }) => placeStation(draft, seat, cityOf(draft, 'prefab-lab'), from),
};

export const UNFUNDED: Readonly<Record<UnfundedEvent, EventRule<Slot>>> = {
  'clean-sweep': cleanSweep,
  curfew: { takes: [], softensInfection: true, mattersBeforeInfection: true, play: (draft) => begin(draft, 'curfew') },
  'early-warning': lookAhead(4),
  'express-post': expressPost,
  homecoming,
  'house-calls': houseCalls,
  overtime: { takes: [], isBeforeDraw: true, mattersBeforeInfection: false, play: (draft) => gainActions(draft, 1) },
  'prefab-lab': prefabLab,
};
