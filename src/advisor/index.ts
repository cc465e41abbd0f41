export { type Aim, isMet, movesToward, obstacleTo, placeOf, refusalOnArrival } from './aims.js';
export type { Advice, Reason, Situation, Thinker } from './bot/index.js';
export { completionsOf, isOffered } from './completions.js';
export { type Concern, concernKey, concernsOf } from './concerns.js';
export { type CureProgress, lacking, nearestCure, progressOf, setBroken, uncured } from './cures.js';
export { isEndAhead, type Rehearsal, rehearse } from './rehearse.js';
export { pickRemovals } from './removals.js';
export type { Review, Reviewed, Reviewer, TurningPoint } from './review/index.js';
export {
  atStake,
  type Chain,
  canOutbreak,
  chainFrom,
  epidemicChance,
  losingCities,
  mayLose,
  outbreakChance,
  risksOf,
} from './risk/index.js';
export { cardsSpent, FREE_TRAVEL, freeRoute, freeRoutes, type Route, routes, routesTo, wayOf } from './routes.js';
export * from './team-plan.js';
