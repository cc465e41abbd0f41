import { oneOf } from '../moves/question.js';
import type { Rule } from '../moves/rule.js';
import type { Board, Step } from '../state/game.js';
import { changePlayer, playerAt } from '../state/players.js';
import { hasStation } from '../state/stations.js';
import { refreshActions } from '../turn/agenda.js';
import { lose } from '../turn/outcome.js';
import { freeScars, scarsOf } from './characters.js';
import { PENDING } from './ids.js';
import { applyFallout, relocate as relocatePawn } from './outbreaks.js';

// The choices that an outbreak leaves someone owing.

export const scar: Rule<'scar'> = {
  takes: ['scar'],
  when: ['scar'],
  ask: (board, _seat, move) => (move.scar ? null : oneOf('scar', freeScars(board.players))),
  check(board, _seat, move) {
    const seat = board.players.findIndex((player) => scarsOf(player).includes(move.scar));
    return seat < 0 ? null : { rule: 'scar-taken', scar: move.scar, seat };
  },
  play(draft, seat, move) {
    const scars = scarsOf(playerAt(draft, seat));
    changePlayer(draft, seat, { scars: scars.with(scars.indexOf(PENDING), move.scar) });
    draft.facts.push({ kind: 'scar-chosen', seat, scar: move.scar });
    draft.agenda = draft.agenda.slice(1);
    refreshActions(draft);
  },
};

export const relocate: Rule<'city'> = {
  takes: ['city'],
  when: ['relocate'],
  ask: (board, _seat, move) => (move.city ? null : oneOf('city', board.stations)),
  check: (board, _seat, { city }) => (hasStation(board, city) ? null : { rule: 'no-station', city }),
  play(draft, seat, { city }) {
    relocatePawn(draft, seat, city);
    draft.agenda = draft.agenda.slice(1);
  },
};

const lastChain = ({ agenda: [step] }: Board): Omit<Step & { kind: 'panic' }, 'kind'> =>
  step?.kind === 'panic' ? step : { chain: [], count: 0 };

export const panic: Rule<'cities'> = {
  takes: ['cities'],
  when: ['panic'],
  ask(board, _seat, { cities = [] }) {
    const { chain, count } = lastChain(board);
    if (cities.length >= count) return null;
    const left = chain.filter((city) => !cities.includes(city));
    const options = left[0] === chain[0] ? left.slice(0, 1) : left;
    return { pick: 'one', slot: 'cities', options, isLast: cities.length === count - 1 };
  },
  check(board, _seat, { cities }) {
    const { chain, count } = lastChain(board);
    const named = chain.filter((city) => cities.includes(city));
    const fits = cities.length === count && named.length === count && named[0] === chain[0];
    return fits ? null : { rule: 'panic-cities', chain, count };
  },
  play(draft, _seat, { cities }) {
    const counted = lastChain(draft).chain.filter((city) => cities.includes(city));
    applyFallout(draft, counted);
    lose(draft, 'outbreaks');
  },
};
