import { WHOLE_TURN } from './agenda.js';
import { BASE_COLOURS, colourOf, EVENT_IDS, type HandCard, type PlayerCard, ROLE_IDS, type Role } from './cards.js';
import { CITIES, CITY_IDS, type City } from './cities.js';
import { cubesInBox, cubesOnMap } from './cubes.js';
import type { Fact } from './fact.js';
import type { Game, Pile, Player } from './game.js';
import type { Seat } from './move.js';
import { cityCards } from './players.js';
import { type RandomState, seedRandom, shuffle } from './random.js';
import { ACTIONS_A_TURN } from './traits.js';

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 4;
export const MIN_EPIDEMICS = 4;
export const MAX_EPIDEMICS = 7;
export const HOME: City = 'atlanta';

const FIRST_CUBES = [3, 3, 3, 2, 2, 2, 1, 1, 1];

/** Where every piece stands, at some point in a player's actions. */
export type Position = Pick<
  Game,
  | 'players'
  | 'active'
  | 'actionsLeft'
  | 'cubes'
  | 'cubesRemoved'
  | 'stations'
  | 'cured'
  | 'eradicated'
  | 'outbreaks'
  | 'epidemicsDrawn'
  | 'playerDiscard'
  | 'infectionDiscard'
  | 'infectionRemoved'
> &
  Pick<Game['hidden'], 'playerDeck' | 'infectionDeck'>;

const asPile = (cards: readonly PlayerCard[]): Pile => ({
  cards: cards.length,
  epidemics: cards.filter((card) => card === 'epidemic').length,
});

/** Starts a game from a valid position. Nothing is known of the order of its decks, unless `piles` says so. */
export function arrange(
  { playerDeck, infectionDeck, ...position }: Position,
  random: RandomState,
  piles: readonly Pile[] = playerDeck.length > 0 ? [asPile(playerDeck)] : [],
): Game {
  const supply = BASE_COLOURS.map((colour) => [
    colour,
    cubesInBox(colour) - cubesOnMap(position.cubes, colour) - (position.cubesRemoved[colour] ?? 0),
  ]);
  return {
    map: 'base',
    colours: BASE_COLOURS,
    objectives: [{ kind: 'cure-all' }],
    status: 'playing',
    loss: null,
    turn: 1,
    used: [],
    effects: [],
    ...position,
    supply: Object.fromEntries(supply),
    known: {
      piles,
      unseen: playerDeck.filter((card) => card !== 'epidemic').sort(),
      layers: infectionDeck.length > 0 ? [infectionDeck.toSorted()] : [],
    },
    agenda: WHOLE_TURN,
    hidden: { playerDeck, infectionDeck, random },
  };
}

/** The largest city starts; ties go to the next-best card, and then to the earlier seat. */
export function firstPlayer(players: readonly Player[]): Seat {
  const sizes = players.map((player) =>
    cityCards(player)
      .map((city): number => CITIES[city].population)
      .sort((a, b) => b - a),
  );
  let contenders = players.map((_, seat) => seat);
  for (let rank = 0; sizes.some((hand) => rank < hand.length); rank += 1) {
    const best = Math.max(...contenders.map((seat) => sizes[seat]?.[rank] ?? 0));
    contenders = contenders.filter((seat) => (sizes[seat]?.[rank] ?? 0) === best);
  }
  return contenders[0] ?? 0;
}

export interface Deal {
  readonly seed: string;
  readonly epidemics: number;
  /** One entry a seat: the role that was picked for it, or null for a random one. */
  readonly roles: readonly (Role | null)[];
}

/** Sets up a game. The order of the shuffles is part of the game file format. */
export function deal({ seed, epidemics, roles }: Deal): { game: Game; facts: Fact[] } {
  let random = seedRandom(seed);
  const shuffled = <T>(cards: readonly T[]): T[] => {
    const [result, next] = shuffle(cards, random);
    random = next;
    return result;
  };

  // Shuffled even when every role is picked, so that picking changes no card.
  const freeRoles = shuffled(ROLE_IDS).filter((role) => !roles.includes(role));
  const infectionDeck = shuffled(CITY_IDS);
  const cards = shuffled<HandCard>([...CITY_IDS, ...EVENT_IDS]);
  const handSize = 6 - roles.length;
  const players = roles.map(
    (role): Player => ({
      role: role ?? (freeRoles.shift() as Role),
      city: HOME,
      hand: cards.splice(0, handSize),
      stored: null,
    }),
  );
  const piles = Array.from({ length: epidemics }, (_, done) =>
    shuffled<PlayerCard>([...cards.splice(0, Math.ceil(cards.length / (epidemics - done))), 'epidemic']),
  );
  const infected = infectionDeck.splice(0, FIRST_CUBES.length).map((city, index) => {
    const total = FIRST_CUBES[index] ?? 0;
    return {
      kind: 'infected',
      cause: 'set-up',
      city,
      colour: colourOf(city),
      added: total,
      total,
      spared: null,
    } as const;
  });

  const position: Position = {
    players,
    active: firstPlayer(players),
    actionsLeft: ACTIONS_A_TURN,
    cubes: Object.fromEntries(infected.map(({ city, colour, total }) => [city, { [colour]: total }])),
    cubesRemoved: {},
    stations: [HOME],
    cured: [],
    eradicated: [],
    outbreaks: 0,
    epidemicsDrawn: 0,
    playerDeck: piles.flat(),
    playerDiscard: [],
    infectionDeck,
    infectionDiscard: infected.map(({ city }) => city),
    infectionRemoved: [],
  };
  return { game: arrange(position, random, piles.map(asPile)), facts: infected };
}
