import type { Words } from '../words.js';
import { and, some } from './grammar.js';

// A campaign's decisions, its characters and its ending.

const games = (count: number): string => some(count, 'Partie', 'Partien');

export const decision: Words['decision'] = {
  call: 'das Team muss sich entscheiden.',
  costsStations: (cities) => `Das würde das Startlabor in ${and(cities)} kosten.`,
  open: 'Die Entscheidung ist endgültig und gilt, sobald mehr als die Hälfte für eine Seite stimmt.',
  closes: (time) => `Sonst gilt ${time} die Seite mit mehr Stimmen, bei Gleichstand die frühere Stimme.`,
  confirm: (side) => `Deine Stimme entscheidet für den Rest des Jahres: **${side}**.`,
  settle: 'So entscheiden',
  noted: 'Deine Stimme zählt. Du kannst sie ändern, bis die Entscheidung gilt.',
  taken: (side) => `Das Team hat entschieden: **${side}**.`,
};

export const character: Words['character'] = {
  read: 'Einen Charakterbogen lesen …',
  playedBy: (name) => `gespielt von ${name}`,
  record: (played, wins) => (played > 0 ? `${games(played)}, ${wins} gewonnen` : 'noch ohne Partie'),
  skills: (count, slots) => `Fähigkeiten ${count}/${slots}`,
  scars: (count, slots) => `Narben ${count}/${slots}`,
  nextScarIsLast: 'Noch ein Ausbruch in seiner Stadt, und dieser Charakter ist verloren.',
  lost: (month, city) => `Verloren im ${month}${city ? `, in ${city}` : ''}.`,
  inTurn: (first, last) => `${first}, dann ${last}`,
};

export const year: Words['year'] = {
  others: (count) => `${count} weitere`,
  picture: {
    points: 'Punkte',
    games,
    lostIn: (city) => (city ? `verloren in ${city}` : 'verloren'),
    results: { first: 'Gewonnen', second: 'Im zweiten Versuch gewonnen', lost: 'Verloren' },
    fallen: 'Gefallen',
    rioting: 'In Aufruhr',
    closed: 'Gesperrt',
    team: 'Das Team',
    decisions: 'Entscheidungen',
    diseases: 'Seuchen',
  },
};
