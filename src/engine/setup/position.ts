import { STRAIN_CARD_IDS } from '../challenges/ids.js';
import { eventsAPlayer, eventsIn, manifestOf } from '../editions/registry.js';
import { type Colour, type DiscardedCard, isEpidemic, isEvent, type PlayerCard } from '../state/cards.js';
import { cubesInBox, cubesOnMap } from '../state/cubes.js';
import type { Game, Knowledge, Pile, Player } from '../state/game.js';
import { narrowed } from '../state/player-deck.js';
import { eventsOf } from '../state/players.js';
import type { RandomState } from '../state/random.js';
import { samplesOf } from '../state/samples.js';
import { actionsOf } from '../traits/combined.js';
import { WHOLE_TURN } from '../turn/agenda.js';
import { coloursOf, type Variant } from './variant.js';

type LegacyBoard = Pick<
  Game,
  | 'objectives'
  | 'objectivesNeeded'
  | 'objectivesMet'
  | 'visited'
  | 'linkChanges'
  | 'leaks'
  | 'sealed'
  | 'convoy'
  | 'adaptations'
  | 'twistsSeen'
  | 'panic'
  | 'structures'
  | 'positiveMutations'
  | 'unfundedEvents'
>;

/** Where every piece stands, at some point in a player's actions. */
export type Position = Variant &
  Pick<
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
    | 'strain'
    | 'strainEffects'
    | 'playerDiscard'
    | 'infectionDiscard'
    | 'infectionRemoved'
  > &
  Partial<LegacyBoard> &
  Pick<Game['hidden'], 'playerDeck' | 'infectionDeck' | 'twists'>;

export const asPile = (cards: readonly PlayerCard[]): Pile => ({
  cards: cards.length,
  epidemics: cards.filter(isEpidemic).length,
});

/** Events and Virulent Strain epidemics that are picked unseen could be any that do not lie face up. */
function knowledgeOf(position: Position, piles: readonly Pile[]): Knowledge {
  const { edition, playerDeck, infectionDeck } = position;
  const faceUp = new Set<PlayerCard>([
    ...position.players.flatMap(eventsOf),
    ...position.playerDiscard,
    ...position.strainEffects,
  ]);
  const events = eventsAPlayer(edition) === null ? playerDeck.filter(isEvent) : eventsIn(edition);
  const others = playerDeck.filter((card): card is DiscardedCard => !isEvent(card) && !isEpidemic(card));
  const epidemics = [
    ...playerDeck.filter((card) => card === 'epidemic'),
    ...(position.virulentStrain ? STRAIN_CARD_IDS : []),
  ];
  return narrowed({
    piles,
    unseen: [...others, ...events.filter((card) => !faceUp.has(card))].sort(),
    epidemics: epidemics.filter((card) => !faceUp.has(card)).sort(),
    layers: infectionDeck.length > 0 ? [infectionDeck.toSorted()] : [],
  });
}

/** What the box has left of a colour once the position has its cubes. It is negative if the position is impossible. */
export const supplyIn = ({ cubes, cubesRemoved, players }: Position, colour: Colour): number =>
  players.reduce(
    (left, player) => left - samplesOf(player, colour),
    cubesInBox(colour) - cubesOnMap(cubes, colour) - (cubesRemoved[colour] ?? 0),
  );

/** Starts a game from a valid position. Nothing is known of the order of its decks, unless `piles` says so. */
export function arrange(
  position: Position,
  random: RandomState,
  piles: readonly Pile[] = position.playerDeck.length > 0 ? [asPile(position.playerDeck)] : [],
): Game {
  const { playerDeck, infectionDeck, twists, ...faceUp } = position;
  const colours = coloursOf(position);
  return {
    map: manifestOf(position.edition).map,
    colours,
    objectives: [{ kind: 'cure-all' }],
    objectivesNeeded: 1,
    objectivesMet: [],
    visited: [],
    linkChanges: [],
    leaks: [],
    sealed: [],
    convoy: { legs: 0, movedIn: 0 },
    adaptations: {},
    twistsSeen: [],
    panic: {},
    structures: {},
    positiveMutations: {},
    unfundedEvents: {},
    status: 'playing',
    loss: null,
    turn: 1,
    allowance: actionsOf(position.players[position.active] as Player),
    used: [],
    treated: [],
    justCured: null,
    effects: [],
    terms: {},
    ...faceUp,
    supply: Object.fromEntries(colours.map((colour) => [colour, supplyIn(position, colour)])),
    known: knowledgeOf(position, piles),
    agenda: WHOLE_TURN,
    hidden: { playerDeck, infectionDeck, random, ...(twists && { twists }) },
  };
}
