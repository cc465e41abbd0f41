import type { Seat } from '../moves/move.js';
import type { Colour } from '../state/cards.js';
import { type City, HOME } from '../state/cities.js';
import { type Board, type Draft, MAX_OUTBREAKS, type Step } from '../state/game.js';
import { changePlayer, playerAt, seatsFromActive, spend } from '../state/players.js';
import { hasStation } from '../state/stations.js';
import { can } from '../traits/combined.js';
import { lose } from '../turn/outcome.js';
import { SCAR_SLOTS, scarsOf } from './characters.js';
import { PENDING } from './ids.js';
import { FALLEN, panicIn, RIOTING } from './panic.js';

/** What an outbreak in a city leaves behind. */
export interface Fallout {
  /** The city's new level. */
  readonly panic: number;
  readonly losesStation: boolean;
  readonly scarred: readonly Seat[];
  readonly lost: readonly Seat[];
}

export function falloutOf(board: Board, city: City): Fallout {
  const here = seatsFromActive(board).filter(
    (seat) => playerAt(board, seat).city === city && !can(playerAt(board, seat), 'isBystander'),
  );
  const before = panicIn(board, city);
  const panic = here.some((seat) => can(playerAt(board, seat), 'calms')) ? before : Math.min(before + 1, FALLEN);
  const falls = panic === FALLEN && before < FALLEN;
  const hurt = here.filter((seat) => falls || !can(playerAt(board, seat), 'takesNoScars'));
  const lost = hurt.filter((seat) => falls || scarsOf(playerAt(board, seat)).length >= SCAR_SLOTS);
  const losesStation = panic >= RIOTING && hasStation(board, city);
  return { panic, losesStation, scarred: hurt.filter((seat) => !lost.includes(seat)), lost };
}

export function raisePanic(draft: Draft, city: City, level: number): void {
  if (level <= panicIn(draft, city)) return;
  const losesStation = level >= RIOTING && hasStation(draft, city);
  draft.panic = { ...draft.panic, [city]: level };
  if (losesStation) draft.stations = draft.stations.filter((station) => station !== city);
  draft.facts.push({ kind: 'panicked', city, level, losesStation });
}

function loseCharacter(draft: Draft, seat: Seat): void {
  const { role, city, hand } = playerAt(draft, seat);
  spend(draft, seat, hand);
  changePlayer(draft, seat, { role: 'civilian', scars: [], upgrades: [] });
  draft.facts.push({ kind: 'character-lost', seat, role, city, cards: hand });
}

/** Raises panic and hurts the characters in the cities that outbroke. Says whose characters were lost. */
export function applyFallout(draft: Draft, cities: readonly City[]): Seat[] {
  return cities.flatMap((city) => {
    const { panic, scarred, lost } = falloutOf(draft, city);
    raisePanic(draft, city, panic);
    for (const seat of scarred) {
      changePlayer(draft, seat, { scars: [...scarsOf(playerAt(draft, seat)), PENDING] });
      draft.facts.push({ kind: 'scarred', seat, city });
    }
    for (const seat of lost) loseCharacter(draft, seat);
    return lost;
  });
}

export function relocate(draft: Draft, seat: Seat, to: City): void {
  draft.facts.push({ kind: 'relocated', seat, from: playerAt(draft, seat).city, to });
  changePlayer(draft, seat, { city: to });
}

function relocateCivilians(draft: Draft, lost: readonly Seat[]): void {
  const seats = seatsFromActive(draft).filter((seat) => lost.includes(seat));
  if (draft.stations.length <= 1) for (const seat of seats) relocate(draft, seat, draft.stations[0] ?? HOME);
  else draft.agenda = [...seats.map((seat): Step => ({ kind: 'relocate', seat })), ...draft.agenda];
}

/**
 * What follows a whole chain, the loss included. `room` is what the track had left before it, and `short` is the
 * colour whose cubes ran out, if one did.
 */
export function afterChain(draft: Draft, chain: readonly City[], room: number, short: Colour | null): void {
  if (chain.length > room && room > 1) {
    draft.agenda = [{ kind: 'panic', chain, count: room }];
    return;
  }
  const lost = applyFallout(draft, chain.slice(0, room));
  if (draft.outbreaks === MAX_OUTBREAKS) lose(draft, 'outbreaks');
  else if (short) lose(draft, 'cubes', short);
  else relocateCivilians(draft, lost);
}
