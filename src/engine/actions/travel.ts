import { type City, isCity } from '../cities.js';
import type { Board, Player } from '../game.js';
import { neighbours } from '../map.js';
import type { Travel } from '../move.js';
import { anywhereBut, movePawn } from '../pawns.js';
import { cityCards, playerAt, seatsOf } from '../players.js';
import type { Refusal } from '../refusal.js';
import { oneOf, type Rule } from '../rule.js';
import { hasStation } from '../stations.js';
import { can } from '../traits.js';

/** A way to travel. `mover` is who spends the action and the cards; `from` is where the pawn stands. */
interface Way {
  reach(board: Board, mover: Player, from: City): readonly City[];
  check(board: Board, mover: Player, from: City, to: City): Refusal | null;
  fare?(from: City, to: City): City;
}

function travel(by: Travel, way: Way): Rule<'city'> {
  return {
    takes: ['city'],
    mayTake: ['pawn'],
    ask(board, seat, move) {
      const mover = playerAt(board, seat);
      const reach = (pawn: number): readonly City[] => way.reach(board, mover, playerAt(board, pawn).city);
      if (move.pawn === undefined && can(mover, 'movesOthers')) {
        const movable = seatsOf(board).filter((pawn) => reach(pawn).length > 0);
        return oneOf('pawn', movable);
      }
      return move.city ? null : oneOf('city', reach(move.pawn ?? seat));
    },
    check(board, seat, { city, pawn = seat }) {
      const mover = playerAt(board, seat);
      const from = playerAt(board, pawn).city;
      if (pawn !== seat && !can(mover, 'movesOthers')) return { rule: 'not-your-pawn' };
      if (from === city) return { rule: 'already-there', city };
      const card = way.fare?.(from, city);
      if (card && !mover.hand.includes(card)) return { rule: 'needs-card', verb: by, card, city };
      return way.check(board, mover, from, city);
    },
    touches: (_board, _seat, { pawn }) => pawn ?? null,
    play(draft, seat, { city, pawn = seat }) {
      movePawn(draft, seat, { pawn, to: city, by, spent: way.fare?.(playerAt(draft, pawn).city, city) ?? null });
    },
  };
}

export const drive = travel('drive', {
  reach: (board, _mover, from) => neighbours(board, from),
  check: (board, _mover, from, to) => (neighbours(board, from).includes(to) ? null : { rule: 'not-linked', from, to }),
});

export const direct = travel('direct', {
  reach: (_board, mover, from) => cityCards(mover).filter((city) => city !== from),
  check: () => null,
  fare: (_from, to) => to,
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
};

export const operations: Rule<'city' | 'pay'> = {
  takes: ['city', 'pay'],
  isAbility: true,
  isOnceATurn: true,
  isOpen: (board, seat) => hasStation(board, playerAt(board, seat).city) && playerAt(board, seat).hand.some(isCity),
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
    return player.hand.includes(pay) ? null : { rule: 'not-held', card: pay, seat };
  },
  play: (draft, seat, { city, pay }) => movePawn(draft, seat, { pawn: seat, to: city, by: 'operations', spent: pay }),
};
