import { list } from '../phrasing.js';
import type { Words } from '../words.js';
import { turnCount } from './phrases.js';

// The words in the picture, and its alternative text.

export const picture: Words['picture'] = {
  outbreaks: 'Ausbrüche',
  rate: 'Infektionsrate',
  turnsLeft: 'Züge übrig',
  cubesLeft: 'Würfel übrig',
  cured: 'Geheilt',
  eradicated: 'Ausgerottet',
  virulent: 'Virulent',
  station: 'Forschungslabor',
  panic: 'Panik',
  objective: 'Auftrag',
  won: 'Gewonnen',
  lost: 'Verloren',
  turn: (turn) => `Zug ${turn}`,
  percent: (figure) => `${figure}\u00a0%`,
  step: { treat: 'behandeln', build: 'bauen', cure: 'heilen', share: 'tauschen', sample: 'Probe' },
  alt: {
    board: (turn) => `Weltkarte, Zug ${turn}.`,
    closeUp: (role, city) => `Nahansicht: ${role} in ${city}.`,
    replay: (turns) => `Animierter Rückblick auf ${turnCount(turns)}. Am Ende:`,
    won: 'Das Spiel ist gewonnen.',
    lost: 'Das Spiel ist verloren.',
    tracks: (outbreaks, limit, rate, turnsLeft) =>
      `Ausbrüche ${outbreaks} von ${limit}, Infektionsrate ${rate}, noch ${turnCount(turnsLeft)}.`,
    pawn: (role, city, isActive) => `${role} in ${city}${isActive ? ' (am Zug)' : ''}`,
    pawns: (pawns) => `${list(pawns)}.`,
    stations: (names) => `Labore: ${list(names)}.`,
    neighbours: (names) => `Verbunden mit ${list(names)}.`,
    cubes: (count, colour, names) => `${count}× ${colour}: ${list(names)}.`,
    outbreaksIn: (names) => `Neue Ausbrüche: ${list(names)}.`,
    cured: (names) => `Geheilt: ${list(names)}.`,
    eradicated: (names) => `Ausgerottet: ${list(names)}.`,
    strain: (colour) => `Virulenter Stamm: ${colour}.`,
    supply: (counts) => `Würfel übrig: ${list(counts)}.`,
    move: (role, city) => `${role} nach ${city}`,
    deed: (step, city) => `${step} in ${city}`,
    plan: (steps) => `Plan: ${list(steps)}.`,
    aims: (names) => `Ziele: ${list(names)}.`,
    risks: (chances) => `Chance, gezogen zu werden: ${list(chances)}.`,
    panic: (names) => `Panik: ${list(names)}.`,
    objectives: (names) => `Aufträge in ${list(names)}.`,
    more: 'Mehr zeigt das Bild.',
  },
};
