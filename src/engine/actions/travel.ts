import { manifestOf } from '../editions/registry.js';
import { checkPassage, tollFor, tollRefusal } from '../legacy/travel.js';
import type { Seat, Travel } from '../moves/move.js';
import { oneOf } from '../moves/question.js';
import type { Refusal } from '../moves/refusal.js';
import type { Rule } from '../moves/rule.js';
import { type Colour, colourOf, isEvent } from '../state/cards.js';
import { type City, isCity } from '../state/cities.js';
import { coloursIn, cubesIn, treatCubes } from '../state/cubes.js';
import type { Board, Player } from '../state/game.js';
import { neighbours } from '../state/map.js';
import { anywhereBut, checkLeaving, movePawn, pawnsCommanded } from '../state/pawns.js';
import { cardsOfColour, cityCards, playerAt } from '../state/players.js';
import { hasStation } from '../state/stations.js';
import { can, cubesClearedOnArrival } from '../traits/combined.js';
import { effectOn } from '../traits/effects.js';

/** A way to travel. `mover` is who spends the action and the cards; `from` is where the pawn stands. */
interface Way {
  reach(board: Board, mover: Player, from: City): readonly City[];
  check(board: Board, mover: Player, from: City, to: City): Refusal | null;
  fare?(from: City, to: City): City;
  keepsFare?(mover: Player): boolean;
}

function reachOf(by: Travel, way: Way, board: Board, seat: Seat, pawn: Seat): readonly City[] {
  if (checkLeaving(board, pawn)) return [];
  const mover = playerAt(board, seat);
  const cities = way.reach(board, mover, playerAt(board, pawn).city);
  // Other editions put nothing in the way, and this runs before every move.
  return manifestOf(board.edition).hasPanic ? cities.filter((to) => !checkPassage(board, mover, pawn, by, to)) : cities;
}

function travel(by: Travel, way: Way): Rule<'city'> & Required<Pick<Rule<'city'>, 'ask' | 'check'>> {
  return {
    takes: ['city'],
    mayTake: ['pawn'],
    ...(!way.fare && { hasNoFare: true }),
    ask(board, seat, { pawn, city }) {
      const pawns = pawn === undefined ? pawnsCommanded(board) : [];
      if (pawns.length < 2) return city ? null : oneOf('city', reachOf(by, way, board, seat, pawn ?? seat));
      const movable = pawns.filter((other) => reachOf(by, way, board, seat, other).some((to) => to === (city ?? to)));
      return oneOf('pawn', movable);
    },
    check(board, seat, { city, pawn = seat }) {
      const mover = playerAt(board, seat);
      const from = playerAt(board, pawn).city;
      if (pawn !== seat && !pawnsCommanded(board).includes(pawn)) return { rule: 'not-your-pawn' };
      if (from === city) return { rule: 'already-there', city };
      const card = way.fare?.(from, city);
      if (card && !mover.hand.includes(card)) return { rule: 'needs-card', verb: by, card, city };
      return (
        way.check(board, mover, from, city) ?? checkLeaving(board, pawn) ?? checkPassage(board, mover, pawn, by, city)
      );
    },
    touches: (_board, _seat, { pawn }) => pawn ?? null,
    play(draft, seat, { city, pawn = seat, cards }) {
      const fare = way.keepsFare?.(playerAt(draft, seat)) ? null : way.fare?.(playerAt(draft, pawn).city, city);
      movePawn(draft, seat, { pawn, to: city, by, spent: fare ?? null, toll: cards?.filter(isCity) });
    },
  };
}

const road = travel('drive', {
  reach: (board, _mover, from) => neighbours(board, from),
  check: (board, _mover, from, to) => (neighbours(board, from).includes(to) ? null : { rule: 'not-linked', from, to }),
});

/** The colours of which a drive to the city would treat one cube. The role's own removals come first. */
export function treatableOnDrive(board: Board, pawn: Seat, city: City): Colour[] {
  if (pawn !== board.active || !effectOn(board, 'treatsOnDrive')) return [];
  const player = playerAt(board, pawn);
  return coloursIn(board, city).filter(
    (colour) => cubesIn(board, city, colour) > cubesClearedOnArrival(board, player, city, colour),
  );
}

function checkToll(board: Board, mover: Player, city: City, cards: readonly string[]): Refusal | null {
  const needed = tollFor(board, mover, city);
  const fitting = needed > 0 ? cardsOfColour(mover, colourOf(city)).filter((card) => cards.includes(card)) : [];
  return cards.length === needed && fitting.length === needed ? null : tollRefusal(board, mover, city);
}

export const drive: Rule<'city'> = {
  ...road,
  mayTake: ['pawn', 'cards', 'remove'],
  ask(board, seat, move) {
    const question = road.ask(board, seat, move);
    if (question || !move.city || move.remove) return question;
    const mover = playerAt(board, seat);
    const count = move.cards ? 0 : tollFor(board, mover, move.city);
    if (count > 0) return { pick: 'some', slot: 'cards', options: cardsOfColour(mover, colourOf(move.city)), count };
    const colours = treatableOnDrive(board, move.pawn ?? seat, move.city);
    return colours.length > 1 ? oneOf('remove', colours) : null;
  },
  check(board, seat, move) {
    const { city, pawn = seat, remove, cards = [] } = move;
    const refusal = road.check(board, seat, move) ?? checkToll(board, playerAt(board, seat), city, cards);
    if (refusal) return refusal;
    const colours = treatableOnDrive(board, pawn, city);
    if (remove) return colours.includes(remove) ? null : { rule: 'nothing-to-remove', city, colour: remove };
    return colours.length > 1 ? { rule: 'remove-which', city, colours } : null;
  },
  play(draft, seat, move) {
    const { city, pawn = seat } = move;
    const colour = move.remove ?? treatableOnDrive(draft, pawn, city)[0];
    road.play(draft, seat, move);
    const by = effectOn(draft, 'treatsOnDrive');
    if (!colour || !by || !isEvent(by)) return;
    draft.facts.push({ kind: 'cleared', seat, city, colour, count: 1, by });
    treatCubes(draft, city, colour, 1);
  },
};

export const direct = travel('direct', {
  reach: (_board, mover, from) => cityCards(mover).filter((city) => city !== from),
  check: () => null,
  fare: (_from, to) => to,
  keepsFare: (mover) => can(mover, 'keepsDirectCard'),
});

export const charter = travel('charter', {
  reach: (_board, mover, from) => (mover.hand.includes(from) ? anywhereBut(from) : []),
  check: () => null,
  fare: (from) => from,
});

export const shuttle = travel('shuttle', {
  reach: (board, _mover, from) => (hasStation(board, from) ? board.stations.filter((city) => city !== from) : []),
  check(board, _mover, from, to) {
    const city = [from, to].find((end) => !hasStation(board, end));
    return city ? { rule: 'needs-station', verb: 'shuttle', city } : null;
  },
});

export const meet: Rule<'city'> = {
  ...travel('meet', {
    reach: (board, _mover, from) => [...new Set(board.players.map(({ city }) => city))].filter((city) => city !== from),
    check: (board, _mover, _from, to) =>
      board.players.some(({ city }) => city === to) ? null : { rule: 'no-pawn-there', city: to },
  }),
  isAbility: true,
  joinsPawn: true,
};

export const operations: Rule<'city' | 'pay'> = {
  takes: ['city', 'pay'],
  isAbility: true,
  isOnceATurn: true,
  isOpen(board, seat) {
    const { city, hand } = playerAt(board, seat);
    return hasStation(board, city) && hand.some(isCity) && !checkLeaving(board, seat);
  },
  ask(board, seat, move) {
    const player = playerAt(board, seat);
    if (!move.city) return oneOf('city', anywhereBut(player.city));
    return move.pay ? null : oneOf('pay', cityCards(player));
  },
  check(board, seat, { city, pay }) {
    const player = playerAt(board, seat);
    if (player.city === city) return { rule: 'already-there', city };
    if (!hasStation(board, player.city)) return { rule: 'needs-station', verb: 'operations', city: player.city };
    if (!isCity(pay)) return { rule: 'city-cards-only', verb: 'operations' };
    return player.hand.includes(pay) ? checkLeaving(board, seat) : { rule: 'not-held', card: pay, seat };
  },
  play: (draft, seat, { city, pay }) => movePawn(draft, seat, { pawn: seat, to: city, by: 'operations', spent: pay }),
};
