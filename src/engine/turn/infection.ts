import { manifestOf } from '../editions/registry.js';
import { openLeak } from '../legacy/leaks.js';
import { afterChain } from '../legacy/outbreaks.js';
import { type Colour, colourOf } from '../state/cards.js';
import type { City } from '../state/cities.js';
import { addCubes, coloursIn, cubesIn, isEradicated } from '../state/cubes.js';
import type { Cause } from '../state/fact.js';
import { type Board, type Draft, MAX_CUBES_IN_CITY, MAX_OUTBREAKS } from '../state/game.js';
import { neighbours } from '../state/map.js';
import { diseaseTraits, isShielded, outbreakSteps } from '../traits/combined.js';
import { EFFECTS, effectsTotal } from '../traits/effects.js';
import { lose } from './outcome.js';

const RATES = [2, 2, 2, 3, 3, 4];

export function infectionRate(board: Board): number {
  const usual = RATES[board.epidemicsDrawn] ?? 4;
  const rate = board.effects.reduce((before, effect) => EFFECTS[effect].infectionRate ?? before, usual);
  return Math.max(1, rate + effectsTotal(board, 'extraInfectionCards'));
}

interface Outbreak {
  readonly city: City;
  readonly from: City | null;
  readonly spread: City[];
}

/** The chain that an outbreak in a city sets off, worked out to its end as if cubes sufficed. */
function traceChain(board: Board, origin: City, colour: Colour): Outbreak[] {
  const chain: Outbreak[] = [{ city: origin, from: null, spread: [] }];
  const added = new Map<City, number>();
  for (const outbreak of chain) {
    for (const city of neighbours(board, outbreak.city)) {
      if (chain.some((other) => other.city === city) || isShielded(board, city, colour)) continue;
      const landed = added.get(city) ?? 0;
      if (cubesIn(board, city, colour) + landed === MAX_CUBES_IN_CITY) {
        chain.push({ city, from: outbreak.city, spread: [] });
      } else {
        added.set(city, landed + 1);
        outbreak.spread.push(city);
      }
    }
  }
  return chain;
}

/** Whether one more cube of the colour would set off an outbreak in the city. */
export const wouldOutbreak = (board: Board, city: City, colour: Colour): boolean =>
  cubesIn(board, city, colour) === MAX_CUBES_IN_CITY && !isShielded(board, city, colour);

/** Puts cubes in a city, with every outbreak and the loss that may follow. Once the game is over, it does nothing. */
export function infect(draft: Draft, city: City, colour: Colour, cubes: number, cause: Cause): void {
  if (draft.status !== 'playing') return;
  const before = cubesIn(draft, city, colour);
  const spared = isEradicated(draft, colour) ? 'eradicated' : isShielded(draft, city, colour) ? 'shielded' : null;
  const due = spared ? 0 : cubes;
  const fitting = Math.min(due, MAX_CUBES_IN_CITY - before);
  const added = addCubes(draft, city, colour, fitting);
  draft.facts.push({ kind: 'infected', cause, city, colour, added, total: before + added, spared });

  // A shortage is judged last: a chain that also fills the track is a loss to outbreaks.
  let isShort = added < fitting;
  const room = MAX_OUTBREAKS - draft.outbreaks;
  const chain = due > fitting ? traceChain(draft, city, colour) : [];
  for (const outbreak of chain) {
    const steps = outbreakSteps(draft, colour);
    draft.outbreaks = Math.min(draft.outbreaks + steps, MAX_OUTBREAKS);
    const isLast = draft.outbreaks === MAX_OUTBREAKS;
    const spread = isLast ? [] : outbreak.spread.filter((next) => addCubes(draft, next, colour, 1) === 1);
    draft.facts.push({ kind: 'outbreak', city: outbreak.city, colour, from: outbreak.from, spread, steps });
    if (isLast) break;
    isShort ||= spread.length < outbreak.spread.length;
  }
  const cities = chain.map((outbreak) => outbreak.city);
  const struck = cause === 'epidemic' && !spared ? [city, ...cities] : cities;
  if (struck.length > 0 && diseaseTraits(draft, colour).some((trait) => trait.leavesLeaks)) {
    for (const each of struck) openLeak(draft, each);
  }
  if (cities.length > 0 && manifestOf(draft.edition).hasPanic) afterChain(draft, cities, room, isShort ? colour : null);
  else if (draft.outbreaks === MAX_OUTBREAKS) lose(draft, 'outbreaks');
  else if (isShort) lose(draft, 'cubes', colour);
}

/** Does what a city's infection card does when it is turned from the top. */
export function infectCity(draft: Draft, city: City): void {
  for (const colour of coloursIn(draft, city)) {
    if (diseaseTraits(draft, colour).some((trait) => trait.keepsFoothold)) infect(draft, city, colour, 1, 'foothold');
  }
  const own = colourOf(city);
  const present = cubesIn(draft, city, own);
  const cubes = diseaseTraits(draft, own).reduce((usual, trait) => trait.cubesFromCard?.(present) ?? usual, 1);
  infect(draft, city, own, cubes, 'card');
}

/** Whether turning the city's card adds a card to an infection step that has not been extended yet. */
export const extendsInfection = (board: Board, city: City): boolean =>
  !isEradicated(board, colourOf(city)) && diseaseTraits(board, colourOf(city)).some((trait) => trait.extendsInfection);
