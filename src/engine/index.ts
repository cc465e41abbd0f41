export {
  CARDS_SAVED_BY_SAMPLES,
  cureCards,
  isCuredAnyTime,
  isPlaceToCure,
  keyCards,
  SAMPLES_IN_CURE,
} from './actions/cure.js';
export { shareable } from './actions/share.js';
export { treatableOnDrive } from './actions/travel.js';
export { waitingFor } from './agenda.js';
export { type Applied, actorOf, apply, check, checkVerb, consentNeeded } from './apply.js';
export * from './cards.js';
export { MUTATION_CARDS } from './challenges/mutation.js';
export { choices } from './choices.js';
export * from './cities.js';
export { publicView } from './copies.js';
export { coloursIn, cubesIn, cubesInBox, cubesOnMap, isCured, isEradicated, supplyOf } from './cubes.js';
export * from './editions.js';
export * from './fact.js';
export * from './game.js';
export { asTurnOf, imagine } from './imagine.js';
export { extendsInfection, infectionRate, wouldOutbreak } from './infection.js';
export { freeScars, SCAR_SLOTS, scarsOf, upgradeSlots, upgradesOf } from './legacy/characters.js';
export { type Fallout, falloutOf } from './legacy/fallout.js';
export * from './legacy/ids.js';
export * from './legacy/panic.js';
export { checkPassage, tollFor } from './legacy/passage.js';
export { MAX_POSITIVE_MUTATIONS } from './legacy/positive-mutations.js';
export * from './legacy/regions.js';
export * from './legacy/script.js';
export * from './legacy/setup.js';
export { MAX_STRUCTURES, sitesOf, structuresIn, structuresInGame } from './legacy/structures.js';
export * from './map.js';
export * from './move.js';
export { isComplete, isMet, type Progress, progressOf } from './objectives.js';
export { checkLeaving, pawnsCommanded } from './pawns.js';
export { eventsLeft, playerCardsLeft, turnsLeft } from './player-deck.js';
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
} from './players.js';
export { arrange, type Position, supplyIn } from './position.js';
export { answer, type Choice, DONE, type Option, type Question } from './question.js';
export { Dice, seedHash, seedRandom } from './random.js';
export type { Refusal } from './refusal.js';
export { isAbility, isAction, isTravel, isVerb, LEGACY_VERBS, mattersBeforeInfection, RULES, VERBS } from './rules.js';
export { samplesOf } from './samples.js';
export * from './setup.js';
export { canTakeStation, hasStation } from './stations.js';
export {
  ACTIONS_A_TURN,
  actionsAtStart,
  actionsOf,
  can,
  cardsToCure,
  checkScars,
  cubesTreated,
  HAND_LIMIT,
  handLimit,
  isGranted,
  isShielded,
  outbreakSteps,
} from './traits.js';
