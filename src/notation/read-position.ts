import {
  abilityThat,
  actionsOf,
  CITY_IDS,
  type CubeCounts,
  type Cubes,
  coloursOf,
  cubesInBox,
  cubesOnMap,
  type InfectionCard,
  isCharacter,
  isRole,
  MUTATION_CARD,
  MUTATION_CARDS,
  manifestOf,
  type Player,
  type Position,
  supplyIn,
  type Variant,
} from '../engine/index.js';
import { InvalidGame } from './invalid-game.js';
import { assertNoLegacy, readLegacy } from './read-legacy.js';
import { type PositionInput, THE_REST } from './schema.js';
import { assertInGame, assertSeats, type Lists } from './variant.js';

/** Refuses an id that stands twice in any of the lists, unless the box has several of it. */
export function assertOnce(lists: Lists): void {
  const seen = new Map<string, string>();
  for (const [key, ids] of lists) {
    for (const id of ids) {
      if (id === 'epidemic' || id === MUTATION_CARD || (isRole(id) && !isCharacter(id))) continue;
      const first = seen.get(id);
      if (first) throw new InvalidGame(key, `"${id}" is ${first === key ? 'named twice' : `already in ${first}`}`);
      seen.set(id, key);
    }
  }
}

function assertPiecesExist(input: PositionInput, variant: Variant): void {
  const ofSeats = (key: string, ids: (player: Player) => readonly string[]): Lists =>
    input.players.map((player, seat) => [`position.players[${seat}].${key}`, ids(player)]);
  const under = (...keys: (keyof PositionInput)[]): Lists =>
    keys.map((key) => [`position.${key}`, input[key] as string[]]);

  const kinds = [
    ofSeats('role', ({ role }) => [role]),
    [
      ...ofSeats('hand', ({ hand }) => hand),
      ...ofSeats('stored', ({ stored }) => (stored ? [stored] : [])),
      ...under('playerDeck', 'playerDiscard', 'strainEffects'),
    ],
    under('infectionDeck', 'infectionDiscard', 'infectionRemoved'),
    under('stations'),
    under('cured'),
    under('eradicated'),
  ];
  assertInGame(variant, [
    ...kinds.flat(),
    ...ofSeats('samples', ({ samples }) => Object.keys(samples)),
    ...Object.entries(input.cubes).map(([city, counts]) => [`position.cubes.${city}`, Object.keys(counts)] as const),
    ['position.cubesRemoved', Object.keys(input.cubesRemoved)],
  ]);
  for (const lists of kinds) assertOnce(lists);
  const mutations = [...input.infectionDeck, ...input.infectionDiscard].filter((card) => card === MUTATION_CARD).length;
  if (mutations > MUTATION_CARDS.length) {
    const key = input.infectionDiscard.includes(MUTATION_CARD) ? 'infectionDiscard' : 'infectionDeck';
    throw new InvalidGame(
      `position.${key}`,
      `${mutations} Mutation cards are named, but there are ${MUTATION_CARDS.length}`,
    );
  }
}

function assertRolesFit({ players }: Position): void {
  players.forEach((player, seat) => {
    if (player.stored && !abilityThat(player, 'storesEvent')) {
      throw new InvalidGame(`position.players[${seat}].stored`, 'this role cannot store an event');
    }
    if (Object.keys(player.samples).length > 0 && !abilityThat(player, 'takesSample')) {
      throw new InvalidGame(`position.players[${seat}].samples`, 'this role cannot hold samples');
    }
  });
}

function assertStrainFits({ strain, strainEffects, virulentStrain }: Position): void {
  if (strain && !virulentStrain) throw new InvalidGame('position.strain', 'needs "virulentStrain": true in the rules');
  if (!strain && strainEffects.length > 0) throw new InvalidGame('position.strain', 'is needed beside strainEffects');
}

function assertDiseasesFit(position: Position): void {
  const { cubes, cured, eradicated } = position;
  for (const colour of coloursOf(position)) {
    const onMap = cubesOnMap(cubes, colour);
    const inBox = cubesInBox(colour);
    const inUse = inBox - supplyIn(position, colour);
    if (inUse > inBox) {
      throw new InvalidGame('position.cubes', `${inUse} ${colour} cubes are named, but there are ${inBox}`);
    }
    if (eradicated.includes(colour) && onMap > 0) {
      throw new InvalidGame('position.eradicated', `${colour} still has cubes on the board`);
    }
    if (eradicated.includes(colour) && !cured.includes(colour)) {
      throw new InvalidGame('position.cured', `${colour} is eradicated, so it must be listed here too`);
    }
    if (cured.includes(colour) && !eradicated.includes(colour) && onMap === 0) {
      throw new InvalidGame(
        'position.eradicated',
        `${colour} is cured and has no cube on the board, so it must be listed here`,
      );
    }
  }
}

const withoutZeros = (counts: CubeCounts): CubeCounts =>
  Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));

const withoutEmptyCities = (cubes: Cubes): Cubes =>
  Object.fromEntries(
    Object.entries(cubes)
      .map(([city, counts]) => [city, withoutZeros(counts)] as const)
      .filter(([, counts]) => Object.keys(counts).length > 0),
  );

function infectionDeckOf({ infectionDeck, infectionDiscard, infectionRemoved }: PositionInput): InfectionCard[] {
  const named = new Set([...infectionDeck, ...infectionDiscard, ...infectionRemoved]);
  return infectionDeck.flatMap((card): InfectionCard[] =>
    card === THE_REST ? CITY_IDS.filter((city) => !named.has(city)) : [card],
  );
}

/** Checks that a position could stand on a real table. */
export function readPosition(input: PositionInput, variant: Variant): Position {
  assertSeats(variant, 'position.players', input.players.length);
  assertPiecesExist(input, variant);
  const { hasCampaign } = manifestOf(variant.edition);
  if (!hasCampaign) assertNoLegacy(input);
  const players = input.players.map(
    ({ samples, scars, upgrades, ...player }): Player => ({
      ...player,
      samples: withoutZeros(samples),
      ...(hasCampaign && { scars, upgrades }),
    }),
  );
  const active = players[input.active - 1];
  if (!active) throw new InvalidGame('position.active', `there is no seat ${input.active}`);

  const position: Position = {
    ...variant,
    players,
    active: input.active - 1,
    actionsLeft: input.actionsLeft ?? actionsOf(active),
    cubes: withoutEmptyCities(input.cubes),
    cubesRemoved: withoutZeros(input.cubesRemoved),
    stations: input.stations,
    cured: input.cured,
    eradicated: input.eradicated,
    outbreaks: input.outbreaks,
    epidemicsDrawn: input.epidemicsDrawn,
    strain: input.strain,
    strainEffects: input.strainEffects,
    playerDeck: input.playerDeck,
    playerDiscard: input.playerDiscard,
    infectionDeck: infectionDeckOf(input),
    infectionDiscard: input.infectionDiscard,
    infectionRemoved: input.infectionRemoved,
    ...(hasCampaign && readLegacy(input)),
  };
  assertRolesFit(position);
  assertStrainFits(position);
  assertDiseasesFit(position);
  return position;
}
