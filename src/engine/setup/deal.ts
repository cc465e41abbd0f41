import { MUTATION_EVENT_IDS, STRAIN_CARD_IDS } from '../challenges/ids.js';
import { MUTATION_CARDS } from '../challenges/mutation.js';
import { isCharacter } from '../editions/legacy.js';
import {
  eventsAPlayer,
  eventsIn,
  MIN_PLAYERS,
  manifestOf,
  maxPlayers,
  type Role,
  rolesOf,
} from '../editions/registry.js';
import { faultIn, type LegacySetup, PRACTICE } from '../legacy/setup.js';
import { makeChanges } from '../legacy/twists.js';
import type { Seat } from '../moves/move.js';
import { colourOf, type HandCard, type PlayerCard } from '../state/cards.js';
import { CITIES, CITY_IDS, HOME } from '../state/cities.js';
import { fromDraft, toDraft } from '../state/copies.js';
import type { Fact } from '../state/fact.js';
import type { Game, Player } from '../state/game.js';
import { cityCards } from '../state/players.js';
import { Dice, matchesReshuffles, seedRandom } from '../state/random.js';
import { startTurn } from '../turn/agenda.js';
import { arrange, asPile, type Position } from './position.js';
import { type Variant, variantOf } from './variant.js';

export const MIN_EPIDEMICS = 4;
export const MAX_EPIDEMICS = 7;

const FIRST_CUBES = [3, 3, 3, 2, 2, 2, 1, 1, 1];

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

/** With no variant named, it is the base game. */
export interface Deal extends Partial<Variant> {
  readonly seed: string;
  readonly epidemics: number;
  /** One entry a seat: the role that was picked for it, or null for a random one. */
  readonly roles: readonly (Role | null)[];
  /** For the Legacy edition, which is a practice game without it. */
  readonly legacy?: LegacySetup;
}

function assertDealable({ epidemics, roles, legacy }: Deal, { edition, mutation, virulentStrain }: Variant): void {
  const manifest = manifestOf(edition);
  if ((mutation || virulentStrain) && !manifest.takesChallenges) {
    throw new RangeError(`The ${edition} edition is never played with a challenge`);
  }
  if (epidemics !== (manifest.epidemics ?? epidemics)) {
    throw new RangeError(`The ${edition} edition always has ${manifest.epidemics} epidemics`);
  }
  if (legacy && !manifest.hasCampaign) throw new RangeError(`The ${edition} edition takes no Legacy set-up`);
  const fault = legacy && faultIn(legacy);
  if (fault) throw new RangeError(`legacy.${fault.join(': ')}`);
  if (roles.length < MIN_PLAYERS || roles.length > maxPlayers(edition)) {
    throw new RangeError(`The ${edition} edition cannot seat ${roles.length}`);
  }
  if (!Number.isInteger(epidemics) || epidemics < MIN_EPIDEMICS || epidemics > MAX_EPIDEMICS) {
    throw new RangeError(`A game cannot have ${epidemics} epidemics`);
  }
  const isTaken = (role: Role, seat: Seat): boolean => isCharacter(role) && roles.indexOf(role) < seat;
  const wrong = roles.find((role, seat) => role && (!rolesOf(edition).includes(role) || isTaken(role, seat)));
  if (wrong) throw new RangeError(`The ${edition} edition has no free ${wrong}`);
}

function shuffledPlayerCards(
  dice: Dice,
  { edition }: Variant,
  players: number,
  legacy: LegacySetup | null,
): HandCard[] {
  // Sorted, so that the order in which they were picked changes no card.
  if (legacy) return dice.shuffle<HandCard>([...CITY_IDS, ...legacy.fundedEvents.toSorted()]);
  const each = eventsAPlayer(edition);
  const events = each === null ? eventsIn(edition) : dice.shuffle(eventsIn(edition)).slice(0, each * players);
  return dice.shuffle<HandCard>([...CITY_IDS, ...events]);
}

function stackPiles(dice: Dice, variant: Variant, undealt: readonly HandCard[], count: number): PlayerCard[][] {
  const cards: PlayerCard[] = variant.mutation ? dice.shuffle([...undealt, ...MUTATION_EVENT_IDS]) : [...undealt];
  const strainCards = variant.virulentStrain ? dice.shuffle(STRAIN_CARD_IDS) : [];
  return Array.from({ length: count }, (_, done) =>
    dice.shuffle([...cards.splice(0, Math.ceil(cards.length / (count - done))), strainCards[done] ?? 'epidemic']),
  );
}

/** What a campaign changes about a freshly dealt position. */
function carriedIn(legacy: LegacySetup, players: readonly Player[], dice: Dice): Partial<Position> {
  const { characters, start, stations, objectives, objectivesNeeded, panic, positiveMutations, unfundedEvents } =
    legacy;
  return {
    players: players.map((player, seat) => ({ ...player, city: start, scars: [], upgrades: [], ...characters[seat] })),
    active: dice.below(players.length),
    stations,
    objectives,
    objectivesNeeded,
    panic,
    positiveMutations,
    unfundedEvents,
    structures: Object.fromEntries(legacy.structures.map((kind) => [kind, []])),
    twists: legacy.twists,
  };
}

/** Sets up a game. The order of the shuffles is part of the game file format. */
export function deal(terms: Deal): { game: Game; facts: Fact[] } {
  const { seed, epidemics, roles } = terms;
  const variant = variantOf(terms);
  assertDealable(terms, variant);
  const dice = new Dice(seedRandom(seed));
  const { hasCampaign, dealtRoles } = manifestOf(variant.edition);
  const legacy = hasCampaign ? (terms.legacy ?? PRACTICE) : null;

  // Shuffled even when every role is picked, so that picking changes no card.
  const freeRoles = dice.shuffle(dealtRoles).filter((role) => !roles.includes(role));
  const infectionDeck = dice.shuffle(CITY_IDS);
  const cards = shuffledPlayerCards(dice, variant, roles.length, legacy);
  const handSize = Math.max(2, 6 - roles.length);
  const players = roles.map(
    (role): Player => ({
      role: role ?? (freeRoles.shift() as Role),
      city: HOME,
      hand: cards.splice(0, handSize),
      stored: null,
      samples: {},
    }),
  );
  const piles = stackPiles(dice, variant, cards, epidemics);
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
    ...variant,
    players,
    active: firstPlayer(players),
    actionsLeft: 0,
    cubes: Object.fromEntries(infected.map(({ city, colour, total }) => [city, { [colour]: total }])),
    cubesRemoved: {},
    stations: [HOME],
    cured: [],
    eradicated: [],
    outbreaks: 0,
    epidemicsDrawn: 0,
    strain: null,
    strainEffects: [],
    playerDeck: piles.flat(),
    playerDiscard: [],
    infectionDeck,
    infectionDiscard: [...(variant.mutation ? MUTATION_CARDS : []), ...infected.map(({ city }) => city)],
    infectionRemoved: [],
    ...(legacy && carriedIn(legacy, players, dice)),
  };
  const draft = toDraft(arrange(position, dice.state, piles.map(asPile)));
  if (matchesReshuffles(seed)) draft.hidden = { ...draft.hidden, hasMatchedReshuffles: true };
  draft.facts.push(...infected);
  if (legacy) makeChanges(draft, legacy.opening);
  if (draft.status === 'playing') startTurn(draft);
  return { game: fromDraft(draft), facts: draft.facts };
}
