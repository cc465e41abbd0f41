import {
  ACTIONS_A_TURN,
  BASE_COLOURS,
  CITY_IDS,
  type City,
  type CubeCounts,
  type Cubes,
  cubesInBox,
  cubesOnMap,
  isGranted,
  type Position,
} from '../engine/index.js';
import { InvalidGame } from './invalid-game.js';
import { type PositionInput, THE_REST } from './schema.js';

/** Refuses an id that stands twice in any of the lists, each given with its key. */
export function assertOnce(lists: readonly (readonly [key: string, ids: readonly string[]])[]): void {
  const seen = new Map<string, string>();
  for (const [key, ids] of lists) {
    for (const id of ids) {
      const first = seen.get(id);
      if (first) throw new InvalidGame(key, `"${id}" is ${first === key ? 'named twice' : `already in ${first}`}`);
      seen.set(id, key);
    }
  }
}

function assertNoCopies(input: PositionInput): void {
  const { players } = input;
  assertOnce(players.map(({ role }, seat) => [`position.players[${seat}].role`, [role]]));
  assertOnce([
    ...players.map(({ hand }, seat) => [`position.players[${seat}].hand`, hand] as const),
    ...players.map(({ stored }, seat) => [`position.players[${seat}].stored`, stored ? [stored] : []] as const),
    ['position.playerDeck', input.playerDeck.filter((card) => card !== 'epidemic')],
    ['position.playerDiscard', input.playerDiscard],
  ]);
  const infectionPiles = ['infectionDeck', 'infectionDiscard', 'infectionRemoved'] as const;
  assertOnce(infectionPiles.map((key) => [`position.${key}`, input[key]]));
  for (const key of ['stations', 'cured', 'eradicated'] as const) assertOnce([[`position.${key}`, input[key]]]);
}

function assertDiseasesFit({ cubes, cubesRemoved, cured, eradicated }: Position): void {
  for (const colour of BASE_COLOURS) {
    const onMap = cubesOnMap(cubes, colour);
    const inUse = onMap + (cubesRemoved[colour] ?? 0);
    if (inUse > cubesInBox(colour)) {
      throw new InvalidGame(
        'position.cubes',
        `${inUse} ${colour} cubes are named, but there are ${cubesInBox(colour)}`,
      );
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
  if (cured.length === BASE_COLOURS.length) throw new InvalidGame('position.cured', 'the game is already won');
}

const withoutZeros = (counts: CubeCounts): CubeCounts =>
  Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));

const withoutEmptyCities = (cubes: Cubes): Cubes =>
  Object.fromEntries(
    Object.entries(cubes)
      .map(([city, counts]) => [city, withoutZeros(counts)] as const)
      .filter(([, counts]) => Object.keys(counts).length > 0),
  );

function infectionDeckOf({ infectionDeck, infectionDiscard, infectionRemoved }: PositionInput): City[] {
  const named = new Set([...infectionDeck, ...infectionDiscard, ...infectionRemoved]);
  return infectionDeck.flatMap((card) => (card === THE_REST ? CITY_IDS.filter((city) => !named.has(city)) : [card]));
}

/** Checks that a position could stand on a real table. */
export function readPosition(input: PositionInput): Position {
  assertNoCopies(input);
  if (input.active > input.players.length) throw new InvalidGame('position.active', `there is no seat ${input.active}`);
  const players = input.players.map(({ role, city, hand, stored }) => ({ role, city, hand, stored }));
  const hoarder = players.findIndex((player) => player.stored && !isGranted(player, 'store'));
  if (hoarder >= 0) throw new InvalidGame(`position.players[${hoarder}].stored`, 'this role cannot store an event');

  const position: Position = {
    players,
    active: input.active - 1,
    actionsLeft: input.actionsLeft ?? ACTIONS_A_TURN,
    cubes: withoutEmptyCities(input.cubes),
    cubesRemoved: withoutZeros(input.cubesRemoved),
    stations: input.stations,
    cured: input.cured,
    eradicated: input.eradicated,
    outbreaks: input.outbreaks,
    epidemicsDrawn: input.epidemicsDrawn,
    playerDeck: input.playerDeck,
    playerDiscard: input.playerDiscard,
    infectionDeck: infectionDeckOf(input),
    infectionDiscard: input.infectionDiscard,
    infectionRemoved: input.infectionRemoved,
  };
  assertDiseasesFit(position);
  return position;
}
