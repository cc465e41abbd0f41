const DECK = [
  ...['new-york', 'washington', 'montreal', 'chicago', 'epidemic', 'san-francisco', 'bogota', 'lagos'],
  ...['kinshasa', 'khartoum', 'epidemic', 'moscow', 'tehran', 'riyadh', 'karachi', 'mumbai', 'essen', 'paris'],
];

/** The Medic holds the last cure, a step from a station, with one turn of his own left. */
export const LAST_CURE = {
  players: [
    { role: 'medic', city: 'chicago', hand: ['beijing', 'seoul', 'osaka', 'taipei', 'manila'] },
    { role: 'researcher', city: 'lima' },
  ],
  cured: ['blue', 'yellow', 'black'],
  cubes: { paris: { blue: 1 }, lagos: { yellow: 2 }, cairo: { black: 2 }, tokyo: { red: 2 } },
  playerDeck: ['essen', 'milan'],
};

/** Two cures are missing, and the Scientist is one card short of red. */
export const MID_GAME = {
  players: [
    { role: 'scientist', hand: ['beijing', 'seoul', 'osaka'] },
    { role: 'medic', city: 'cairo', hand: ['delhi', 'chennai', 'baghdad'] },
  ],
  cured: ['blue', 'yellow'],
  cubes: { paris: { blue: 2 }, lagos: { yellow: 2 }, cairo: { black: 2 }, tokyo: { red: 2 }, miami: { yellow: 2 } },
  outbreaks: 2,
  epidemicsDrawn: 2,
  playerDeck: [...DECK, 'taipei', 'manila', 'jakarta', 'sydney'],
};

export const FLIGHTS = ['direct beijing', 'direct osaka', 'direct seoul', 'end'];
