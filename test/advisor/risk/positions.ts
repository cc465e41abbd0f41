import {
  apply,
  arrange,
  BASE_COLOURS,
  CITY_IDS,
  type City,
  type Colour,
  type CubeCounts,
  colourOf,
  coloursOf,
  type Dice,
  deal,
  type Game,
  type InfectionCard,
  MUTATION_EVENT_IDS,
  type PlayerCard,
  type Position,
  type PublicView,
  publicView,
  STRAIN_CARD_IDS,
  STRAIN_EFFECT_IDS,
  supplyIn,
  type Variant,
} from '../../../src/engine/index.js';
import { diceFor, pick, randomMove } from '../../support/random-player.js';
import { passTime } from './frequencies.js';

export const nameOf = ({ edition, mutation, virulentStrain }: Variant): string =>
  [edition, mutation && 'Mutation', virulentStrain && 'Virulent Strain'].filter(Boolean).join(' + ');

/** Random players lose early, so between turns cubes are cleared for them and the outbreak marker is held back. */
function tended(game: Game, dice: Dice): Game {
  const cubes = { ...game.cubes };
  const supply = { ...game.supply };
  for (const city of dice.shuffle(Object.keys(cubes) as City[]).slice(0, Object.keys(cubes).length / 7)) {
    for (const colour of game.colours) supply[colour] = (supply[colour] ?? 0) + (cubes[city]?.[colour] ?? 0);
    delete cubes[city];
  }
  return { ...game, cubes, supply, outbreaks: Math.min(game.outbreaks, 4) };
}

/** The view at every wait of a seeded game, from its third turn on. */
export function midGameViews(variant: Variant, seed: string): PublicView[] {
  const dice = diceFor(seed);
  const roles = Array.from({ length: 2 + dice.below(3) }, () => null);
  let { game } = deal({ ...variant, seed, epidemics: 5 + dice.below(3), roles });
  const views: PublicView[] = [];
  while (game.status === 'playing') {
    if (game.turn > 2) views.push(publicView(game));
    const result = apply(game, randomMove(publicView(game), dice).move);
    if (!result.ok) throw new Error(`A random move was refused: ${JSON.stringify(result.refusal)}`);
    game = result.game.turn > game.turn ? tended(result.game, dice) : result.game;
  }
  return views;
}

function scatteredCubes(dice: Dice, cities: readonly City[], colours: readonly Colour[]): Position['cubes'] {
  const cubes: Partial<Record<City, CubeCounts>> = {};
  for (const colour of colours) {
    const open = cities.filter((city) => colour === 'purple' || colourOf(city) === colour);
    for (const city of dice.shuffle(open).slice(0, 1 + dice.below(3))) {
      cubes[city] = { ...cubes[city], [colour]: pick(dice, [1, 1, 2, 2, 2, 3]) };
    }
  }
  return cubes;
}

/** A position in which the rare is common: short decks, few cubes, shields, eradicated colours, a draw full of trouble. */
export function awkwardView(variant: Variant, seed: string): PublicView {
  const dice = diceFor(seed);
  const colours = coloursOf(variant);
  const cities = dice.shuffle(CITY_IDS).slice(0, pick(dice, [3, 6, 12, 24, 48]));
  const cards = dice.shuffle<InfectionCard>(variant.mutation ? [...cities, 'mutation', 'mutation'] : cities);
  const infectionDiscard = cards.splice(0, dice.below(cards.length + 1));
  const eradicated = dice.shuffle(colours).slice(0, dice.below(3));
  const strain = variant.virulentStrain && dice.below(3) > 0 ? pick(dice, BASE_COLOURS) : null;
  const strainEffects = strain ? STRAIN_EFFECT_IDS.filter(() => dice.below(2) === 0) : [];
  const strainCards = dice.shuffle(STRAIN_CARD_IDS).filter((card) => !strainEffects.some((other) => other === card));
  const epidemics: PlayerCard[] = variant.virulentStrain ? strainCards : ['epidemic', 'epidemic'];
  const position: Position = {
    ...variant,
    players: (['quarantine-specialist', 'medic'] as const).map((role) => ({
      role,
      city: pick(dice, CITY_IDS),
      hand: [],
      stored: null,
      samples: {},
    })),
    active: 0,
    actionsLeft: 0,
    cubes: scatteredCubes(
      dice,
      cities,
      colours.filter((colour) => !eradicated.includes(colour)),
    ),
    cubesRemoved: {},
    stations: ['atlanta'],
    cured: eradicated,
    eradicated,
    outbreaks: dice.below(4),
    epidemicsDrawn: dice.below(6),
    strain,
    strainEffects,
    playerDeck: [
      ...epidemics.slice(0, dice.below(3)),
      ...(variant.mutation ? MUTATION_EVENT_IDS : []),
      'lima',
      'paris',
    ],
    playerDiscard: [],
    infectionDeck: cards,
    infectionDiscard,
    infectionRemoved: CITY_IDS.filter((city) => !cities.includes(city)),
  };
  const scarce = dice.shuffle(colours).slice(0, dice.below(3));
  const cubesRemoved = Object.fromEntries(
    scarce.map((colour) => [colour, Math.max(0, supplyIn(position, colour) - dice.below(8))]),
  );
  let game = arrange({ ...position, cubesRemoved }, dice.state);
  for (let waits = pick(dice, [0, 0, 0, 1, 2, 3]); waits > 0 && game.status === 'playing'; waits -= 1) {
    game = passTime(game, dice.below(2) === 0).game;
  }
  return publicView(game);
}
