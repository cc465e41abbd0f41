export { type Chain, chainFrom } from './chains.js';
export type { CureOutlook } from './cures.js';
export { epidemicChance } from './draws.js';
export { canOutbreak, type Endangered, outbreakChance, type Risks, risksOf, type Shortage } from './risks.js';
export { atStake, type Stake } from './stake.js';
