import {
  arrange,
  BASE_COLOURS,
  CITY_IDS,
  type City,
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
  LEGACY_EPIDEMICS,
  maxPlayers,
  neighbours,
  PENDING,
  type Player,
  type PlayerCard,
  type Position,
  rolesOf,
  SCAR_IDS,
  SPELL_IDS,
  STRAIN_EFFECT_IDS,
  UNFUNDED_EVENT_IDS,
  UPGRADE_IDS,
  upgradeSlots,
  type Variant,
} from '../../src/engine/index.js';
import { pick } from '../support/random-player.js';

export function dealtGame(variant: Variant, dice: Dice): Game {
  const roles = Array.from({ length: 2 + dice.below(maxPlayers(variant.edition) - 1) }, () => null);
  const seed = String(dice.below(2 ** 30));
  const epidemics = variant.edition === 'legacy' ? LEGACY_EPIDEMICS : 4 + dice.below(4);
  return deal({ ...variant, seed, epidemics, roles }).game;
}

/** A late month: marked characters, panic all round the pawns, and a bit of everything that a campaign can add. */
function lateInYear(position: Position, dice: Dice): Position {
  const near = ['atlanta', ...neighbours({ map: 'legacy' }, 'atlanta')] as const;
  const roles = dice.shuffle(rolesOf('legacy'));
  const scars = dice.shuffle([...SCAR_IDS, PENDING, PENDING, PENDING] as const);
  const players = position.players.map((player, seat): Player => {
    const role = roles[seat] ?? 'civilian';
    const upgrades = dice.shuffle(UPGRADE_IDS).slice(0, upgradeSlots(role));
    return {
      ...player,
      role,
      city: pick(dice, near),
      upgrades,
      scars: role === 'civilian' ? [] : scars.splice(0, seat === 0 ? 2 : dice.below(3)),
    };
  });
  const held = dice.shuffle(players.flatMap(({ hand }) => hand.filter(isCity)));
  const troubled = [...near, ...dice.shuffle(CITY_IDS).slice(0, 20)];
  const panicOf = (city: City) => (near.includes(city) ? pick(dice, [2, 4, 4, 4, 5]) : 1 + dice.below(5));
  const cubes = { ...position.cubes };
  // The first held card carries Clean Sweep, which needs cubes in its city.
  for (const city of [...near, ...held.slice(0, 1)])
    if (!position.cured.includes(colourOf(city))) cubes[city] = { [colourOf(city)]: 3 };
  const hot = dice.shuffle(near).filter((city) => !position.infectionDiscard.includes(city));
  return {
    ...position,
    players,
    cubes,
    eradicated: position.cured.filter((colour) => cubesOnMap(cubes, colour) === 0),
    infectionDeck: [...new Set([...hot, ...position.infectionDeck])],
    outbreaks: dice.below(4),
    panic: Object.fromEntries(troubled.map((city) => [city, position.stations.includes(city) ? 1 : panicOf(city)])),
    structures: { clinic: ['lima', 'tokyo', 'cairo'], 'radio-mast': dice.below(2) ? ['atlanta'] : [] },
    positiveMutations: Object.fromEntries(BASE_COLOURS.map((colour) => [colour, 1 + dice.below(4)])),
    unfundedEvents: Object.fromEntries(UNFUNDED_EVENT_IDS.map((event, index) => [held[index], event])),
    objectives: [
      { kind: 'cure-all', isMandatory: true },
      { kind: 'visit', cities: ['miami', 'chicago'] },
      { kind: 'network', count: 4 },
    ],
    objectivesNeeded: 2,
    twists: [
      {
        id: 'one',
        after: 'turns',
        count: 1,
        changes: [
          { kind: 'spell', spell: pick(dice, SPELL_IDS), turns: 2 },
          { kind: 'relief', cities: 1 },
        ],
      },
      {
        id: 'two',
        after: 'outbreaks',
        count: 4,
        changes: [
          { kind: 'surge', cities: 2, count: 2 },
          { kind: 'panic', city: 'paris' },
        ],
      },
    ],
  };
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
  const position: Position = {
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
  };
  return arrange(variant.edition === 'legacy' ? lateInYear(position, dice) : position, hidden.random);
}
