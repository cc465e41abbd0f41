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
  panic: 'Panic',
  objective: 'Objective',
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
    more: 'More is in the picture.',
  },
};
