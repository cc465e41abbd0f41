import { BASE_COLOURS, type Colour, colourOf, isStrainEffect } from '../state/cards.js';
import { isCity } from '../state/cities.js';
import { changed, changeSupply, citiesWith, cubesIn, cubesOnMap, isEradicated, supplyOf } from '../state/cubes.js';
import type { Draft } from '../state/game.js';
import { Dice } from '../state/random.js';
import { isShielded } from '../traits/combined.js';
import { infect } from '../turn/infection.js';
import type { StrainCard, StrainEffect } from './ids.js';

const CUBES_LOST = 4;

/** Fixes the strain, unless an earlier epidemic has. */
export function nameStrain(draft: Draft): void {
  if (draft.strain) return;
  const most = Math.max(...BASE_COLOURS.map((colour) => cubesOnMap(draft.cubes, colour)));
  const tied = BASE_COLOURS.filter((colour) => cubesOnMap(draft.cubes, colour) === most);
  const dice = new Dice(draft.hidden.random);
  const colour = tied[dice.below(tied.length)] as Colour;
  draft.hidden = { ...draft.hidden, random: dice.state };
  draft.strain = colour;
  draft.facts.push({ kind: 'strain-named', colour, wasTied: tied.length > 1 });
}

const IMMEDIATE: Readonly<Record<Exclude<StrainCard, StrainEffect>, (draft: Draft, colour: Colour) => void>> = {
  'hidden-pocket'(draft, colour) {
    const cities = draft.infectionDiscard.filter(isCity).filter((city) => colourOf(city) === colour);
    const isIdle = !isEradicated(draft, colour) || cities.every((city) => isShielded(draft, city, colour));
    draft.facts.push({ kind: 'strain-struck', card: 'hidden-pocket', colour, isIdle });
    if (isIdle) return;
    draft.eradicated = draft.eradicated.filter((other) => other !== colour);
    draft.facts.push({ kind: 'resurged', colour });
    for (const city of cities) infect(draft, city, colour, 1, 'hidden-pocket');
  },
  'unacceptable-loss'(draft, colour) {
    const count = Math.min(CUBES_LOST, supplyOf(draft, colour));
    draft.facts.push({ kind: 'strain-struck', card: 'unacceptable-loss', colour, isIdle: count === 0 });
    if (count === 0) return;
    changeSupply(draft, colour, -count);
    draft.cubesRemoved = changed(draft.cubesRemoved, colour, count);
    draft.facts.push({ kind: 'cubes-lost', colour, count });
  },
  'uncounted-populations'(draft, colour) {
    const cities = citiesWith(draft, colour).filter((city) => cubesIn(draft, city, colour) === 1);
    draft.facts.push({ kind: 'strain-struck', card: 'uncounted-populations', colour, isIdle: cities.length === 0 });
    for (const city of cities) infect(draft, city, colour, 1, 'uncounted-populations');
  },
};

/** An epidemic's own effect. It comes just before Intensify, so a continuing one misses its own epidemic. */
export function resolveStrainCard(draft: Draft, card: StrainCard): void {
  const colour = draft.strain as Colour;
  if (isStrainEffect(card)) {
    draft.strainEffects = [...draft.strainEffects, card];
    draft.facts.push({ kind: 'strain-struck', card, colour, isIdle: false });
  } else {
    IMMEDIATE[card](draft, colour);
  }
}
