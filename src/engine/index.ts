export { CARDS_SAVED_BY_SAMPLES, cureCards, keyCards, SAMPLES_IN_CURE } from './actions/cure.js';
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
export * from './map.js';
export * from './move.js';
export { isComplete } from './outcome.js';
export { checkLeaving, pawnsCommanded } from './pawns.js';
export { eventsLeft, playerCardsLeft, turnsLeft } from './player-deck.js';
export { activePlayer, cardsOfColour, cityCards, eventsOf, holderOf, playerAt, seatsOf } from './players.js';
export { arrange, type Position, supplyIn } from './position.js';
export { answer, type Choice, DONE, type Option, type Question } from './question.js';
export { Dice, seedHash, seedRandom } from './random.js';
export type { Refusal } from './refusal.js';
export { isAbility, isAction, isTravel, isVerb, mattersBeforeInfection, RULES, VERBS } from './rules.js';
export { samplesOf } from './samples.js';
export * from './setup.js';
export { hasStation } from './stations.js';
export {
  ACTIONS_A_TURN,
  actionsOf,
  can,
  cardsToCure,
  cubesTreated,
  HAND_LIMIT,
  handLimit,
  isGranted,
  isShielded,
  outbreakSteps,
} from './traits.js';
