export { type Chain, chainFrom } from './chains.js';

export { epidemicChance } from './draws.js';
export { losingCities, mayLose } from './losses.js';
export { canOutbreak, outbreakChance, risksOf } from './risks.js';
export { atStake } from './stake.js';
