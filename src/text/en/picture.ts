import { list } from '../phrasing.js';

// The words in the picture, and its alternative text.

/** The words drawn in a picture, and its alt text. Names arrive already translated. */
export const picture = {
  outbreaks: 'Outbreaks',
  rate: 'Infection rate',
  turnsLeft: 'Turns left',
  cubesLeft: 'Cubes left',
  cured: 'Cured',
  eradicated: 'Eradicated',
  virulent: 'Virulent',
  station: 'Research station',
  held: 'Its card is in this hand',
  nextUp: 'Can be infected next',
  removed: 'Infection card removed',
  epidemics: 'Epidemics',
  nextDraw: 'In next draw',
  /** The lists of infection cards. `below` stands between two groups of those on top. */
  deck: {
    onTop: 'On top',
    below: 'then',
    discarded: 'Discarded',
    removed: 'Removed',
    unknown: 'not known',
    none: 'none',
  },
  anyCard: 'any',
  samples: (count: number): string => `${count} ${count === 1 ? 'sample' : 'samples'}`,
  panic: 'Panic',
  objective: 'Objective',
  leak: 'Leak',
  convoy: 'Convoy',
  won: 'Won',
  lost: 'Lost',
  turn: (turn: number): string => `Turn ${turn}`,
  /** Takes "<1" and ">99" as well as whole numbers. */
  percent: (figure: string): string => `${figure}%`,
  /** The steps of a plan, each drawn after its number. */
  step: { treat: 'treat', build: 'build', cure: 'cure', share: 'share', sample: 'sample' },
  alt: {
    board: (turn: number): string => `World map, turn ${turn}.`,
    closeUp: (role: string, city: string): string => `Close-up of the ${role} in ${city}.`,
    replay: (turns: number): string => `Animated replay of ${turns} ${turns === 1 ? 'turn' : 'turns'}. At the end:`,
    won: 'The game is won.',
    lost: 'The game is lost.',
    tracks: (outbreaks: number, limit: number, rate: number, turnsLeft: number): string =>
      `Outbreaks ${outbreaks} of ${limit}, infection rate ${rate}, turns left ${turnsLeft}.`,
    pawn: (role: string, city: string, isActive: boolean): string =>
      `${role} in ${city}${isActive ? ' (to play)' : ''}`,
    pawns: (pawns: readonly string[]): string => `${list(pawns)}.`,
    stations: (cities: readonly string[]): string => `Stations: ${list(cities)}.`,
    neighbours: (cities: readonly string[]): string => `Linked to ${list(cities)}.`,
    cubes: (count: number, colour: string, cities: readonly string[]): string => `${count} ${colour}: ${list(cities)}.`,
    outbreaksIn: (cities: readonly string[]): string => `New outbreaks: ${list(cities)}.`,
    cured: (colours: readonly string[]): string => `Cured: ${list(colours)}.`,
    eradicated: (colours: readonly string[]): string => `Eradicated: ${list(colours)}.`,
    strain: (colour: string): string => `Virulent strain: ${colour}.`,
    supply: (counts: readonly string[]): string => `Cubes left: ${list(counts)}.`,
    move: (role: string, city: string): string => `${role} to ${city}`,
    deed: (step: string, city: string): string => `${step} in ${city}`,
    plan: (steps: readonly string[]): string => `Plan: ${list(steps)}.`,
    aims: (cities: readonly string[]): string => `Aims: ${list(cities)}.`,
    risks: (chances: readonly string[]): string => `Chance of being drawn: ${list(chances)}.`,
    panic: (cities: readonly string[]): string => `Panic: ${list(cities)}.`,
    objectives: (cities: readonly string[]): string => `Objectives in ${list(cities)}.`,
    epidemics: (drawn: number, total: number, chance: string | null): string =>
      `Epidemics ${drawn} of ${total}${chance ? `, ${chance} in the next draw` : ''}.`,
    collection: (role: string, colour: string, held: number, needed: number): string =>
      `${role} ${held} of ${needed} ${colour}`,
    nearest: (hands: readonly string[]): string => `Nearest to a cure: ${list(hands)}.`,
    ofColour: (colour: string, cities: readonly string[]): string => `${colour} ${list(cities)}`,
    hand: (role: string, groups: readonly string[]): string => `${role} holds ${groups.join('; ')}.`,
    nextUp: (cards: readonly string[]): string => `Can be infected next: ${list(cards)}.`,
    onTop: (groups: readonly string[]): string => `On top of the infection deck: ${groups.join('; then ')}.`,
    discarded: (cards: readonly string[]): string => `Infection discards: ${list(cards)}.`,
    removed: (cities: readonly string[]): string => `Infection card removed: ${list(cities)}.`,
    more: 'More is in the picture.',
  },
};
