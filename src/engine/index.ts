export {
  CARDS_SAVED_BY_SAMPLES,
  cureCards,
  isPlaceToCure,
  keyCards,
  SAMPLES_IN_CURE,
} from './actions/cure.js';

export { treatableOnDrive } from './actions/travel.js';
export { STRAIN_EFFECTS } from './challenges/diseases.js';
export * from './challenges/ids.js';
export { MUTATION_CARDS } from './challenges/mutation.js';
export { BASE_EVENTS, BASE_ROLES } from './editions/base.js';
export {
  CIVILIAN,
  FUNDED_EVENTS,
  isCharacter,
  LEGACY_EPIDEMICS,
  SEALED_CHARACTERS,
  STARTING_CHARACTERS,
  UNFUNDED_EVENT_IDS,
} from './editions/legacy.js';
export * from './editions/registry.js';
export { freeScars, SCAR_SLOTS, scarsOf, upgradeSlots, upgradesOf } from './legacy/characters.js';
export { convoyRoute, hasConvoyMoved } from './legacy/convoy.js';
export * from './legacy/ids.js';
export { nextDrip } from './legacy/leaks.js';
export { type Fallout, falloutOf } from './legacy/outbreaks.js';
export * from './legacy/panic.js';
export { MAX_POSITIVE_MUTATIONS } from './legacy/positive-mutations.js';
export * from './legacy/regions.js';
export * from './legacy/script.js';
export * from './legacy/setup.js';
export { cityAllows, MAX_STRUCTURES, sitesOf, structuresIn, structuresInGame } from './legacy/structures.js';
export { checkPassage, tollFor } from './legacy/travel.js';
export { actorOf, apply, check, checkVerb, consentNeeded } from './moves/apply.js';
export { choices } from './moves/choices.js';
export { eventsInGame, isInGame } from './moves/in-game.js';
export * from './moves/move.js';
export { answer, type Choice, DONE, type Option, type Question } from './moves/question.js';
export type { Refusal } from './moves/refusal.js';
export {
  abilityThat,
  answers,
  isAbility,
  isAction,
  isInEdition,
  isOpenToAll,
  isTravel,
  isVerb,
  mattersBeforeInfection,
  PAID_WITH_ANY_CARD,
  RULES,
  SHARING,
  VERBS,
  verbsThat,
} from './moves/verbs.js';
export * from './setup/deal.js';
export { arrange, type Position, supplyIn } from './setup/position.js';
export * from './setup/variant.js';
export * from './state/cards.js';
export * from './state/cities.js';
export { publicView } from './state/copies.js';
export { coloursIn, cubesIn, cubesInBox, cubesOnMap, isCured, isEradicated, supplyOf } from './state/cubes.js';
export * from './state/fact.js';
export * from './state/game.js';
export { asTurnOf, imagine } from './state/imagine.js';
export * from './state/map.js';
export { checkLeaving, pawnsCommanded } from './state/pawns.js';
export { eventsLeft, playerCardsLeft, turnsLeft } from './state/player-deck.js';
export {
  activePlayer,
  cardFor,
  cardsOfColour,
  cityCards,
  eventsOf,
  holderOf,
  playableEvents,
  playerAt,
  seatsOf,
} from './state/players.js';
export { Dice, matchedSeed, seedHash, seedRandom } from './state/random.js';
export { samplesOf } from './state/samples.js';
export { hasStation } from './state/stations.js';
export {
  ACTIONS_A_TURN,
  actionsOf,
  can,
  cardsToCure,
  checkScars,
  cubesClearedOnArrival,
  cubesTreated,
  handLimit,
  isGranted,
  isShielded,
  outbreakSteps,
} from './traits/combined.js';
export { effectOn, effectsThat } from './traits/effects.js';
export { epidemicsPending, waitingFor } from './turn/agenda.js';
export { extendsInfection, infectionRate, wouldOutbreak } from './turn/infection.js';
export { isComplete, isMet, progressOf } from './turn/objectives.js';
