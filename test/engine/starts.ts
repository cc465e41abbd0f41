import {
  arrange,
  BASE_COLOURS,
  type Colour,
  colourOf,
  cubesOnMap,
  type Dice,
  deal,
  eventsIn,
  type Game,
  type HandCard,
  isCity,
  isEvent,
  isGranted,
  maxPlayers,
  type PlayerCard,
  STRAIN_EFFECT_IDS,
  type Variant,
} from '../../src/engine/index.js';
import { pick } from '../support/random-player.js';

export function dealtGame(variant: Variant, dice: Dice): Game {
  const roles = Array.from({ length: 2 + dice.below(maxPlayers(variant.edition) - 1) }, () => null);
  return deal({ ...variant, seed: String(dice.below(2 ** 30)), epidemics: 4 + dice.below(4), roles }).game;
}

/** Random play from a deal hardly ever cures, so this starts with sets, samples, stations, cures, strain effects and events. */
export function richGame(variant: Variant, dice: Dice): Game {
  const game = dealtGame(variant, dice);
  const dealt = [...game.players.flatMap((player) => player.hand), ...game.hidden.playerDeck];
  const deck: PlayerCard[] = dealt.filter((card) => !isEvent(card));
  const events = dice.shuffle(eventsIn(variant.edition));
  const takeCity = (colour: Colour) =>
    deck.splice(
      deck.findIndex((card) => isCity(card) && colourOf(card) === colour),
      1,
    ) as HandCard[];
  const players = game.players.map((player, seat) => {
    const colour = BASE_COLOURS[(seat + game.active) % BASE_COLOURS.length] as Colour;
    const set = Array.from({ length: 4 + dice.below(3) }, () => takeCity(colour)).flat();
    const samples = isGranted(player, 'sample') ? { [pick(dice, [colour, ...game.colours.slice(4)])]: 3 } : {};
    return { ...player, hand: [...set, ...events.splice(0, 2)], samples };
  });

  const cubes = { ...game.cubes };
  for (const { hand } of variant.mutation ? players.slice(dice.below(3), 3) : []) {
    const city = pick(dice, hand.filter(isCity));
    cubes[city] = { ...cubes[city], purple: 1 + dice.below(3) };
  }
  cubes.atlanta = { ...cubes.atlanta, [pick(dice, BASE_COLOURS)]: 2 };
  const cured = dice.shuffle(game.colours).slice(0, dice.below(4));
  const stations = dice.shuffle(['paris', 'lima', 'tokyo', 'cairo', 'miami'] as const).slice(dice.below(3));
  const spare = variant.virulentStrain ? STRAIN_EFFECT_IDS.filter((card) => !deck.includes(card)) : [];
  const { hidden, known: _known, supply: _supply, ...board } = game;
  return arrange(
    {
      ...board,
      players,
      cubes,
      cured,
      strain: spare.length > 0 ? pick(dice, BASE_COLOURS) : null,
      strainEffects: spare,
      eradicated: cured.filter((colour) => cubesOnMap(cubes, colour) === 0),
      stations: ['atlanta', ...stations],
      playerDeck: dice.shuffle([...deck, ...events]),
      // Now and then a short deck, so that it runs out.
      infectionDeck: hidden.infectionDeck.slice(0, pick(dice, [3, 39, 39])),
    },
    hidden.random,
  );
}
