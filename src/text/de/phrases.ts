import {
  type Building,
  type City,
  type Colour,
  type InfectionCard,
  isCity,
  isEvent,
  type PlayerCard,
  type Verb,
  type Waiting,
} from '../../engine/index.js';
import type { Words } from '../words.js';
import { cities, colours, specialCards, verbs } from './cards.js';
import { and, some } from './grammar.js';

// Parts of sentences that several areas use.

export const actions = (count: number): string => some(count, 'Aktion', 'Aktionen');

export const cardCount = (count: number): string => some(count, 'Karte', 'Karten');

export const turnCount = (count: number): string => some(count, 'Zug', 'Züge');

export const outbreakCount = (count: number): string => some(count, 'Ausbruch', 'Ausbrüche');

export const pointCount = (count: number): string => some(count, 'Punkt', 'Punkte');

export const card = (id: PlayerCard | InfectionCard): string =>
  isCity(id) ? cities[id] : isEvent(id) ? verbs[id] : specialCards[id];

/** A card or a move inside a sentence, where its name would otherwise have to be declined. */
export const titled = (id: PlayerCard | InfectionCard): string => (isCity(id) ? cities[id] : `„${card(id)}“`);

export const move = (verb: Verb): string => `„${verbs[verb]}“`;

export const towns = (ids: readonly City[]): string => and(ids.map(card));

/** A colour as an adjective, with the ending that its case needs. */
export const hued = (colour: Colour, ending: 'e' | 'en' | 'er'): string => `${colours[colour].toLowerCase()}${ending}`;

export const cubes = (count: number, colour: Colour): string => `${count}× ${colours[colour]}`;

export const cubeCount = (count: number, colour: Colour): string =>
  `${count} ${hued(colour, count === 1 ? 'er' : 'e')} Würfel`;

export const cure = (colour: Colour): string => `Gegenmittel für ${colours[colour]}`;

/** In the accusative. */
export const aBuilding: Record<Building, string> = {
  station: 'ein Labor',
  clinic: 'eine Klinik',
  'radio-mast': 'einen Funkmast',
  oven: 'einen Backofen',
};

export const huedCards = (count: number, colour: Colour): string =>
  `${count} ${hued(colour, 'e')} ${count === 1 ? 'Karte' : 'Karten'}`;

export const waits: Record<Waiting['for'], (name: string) => string> = {
  action: (name) => `${name} führt gerade Aktionen aus`,
  discard: (name) => `${name} muss erst bis zum Handlimit abwerfen`,
  order: (name) => `${name} muss erst die Infektionskarten sortieren`,
  resolve: (name) => `${name} muss erst wählen, welches Mutationsereignis zuerst kommt`,
  scar: (name) => `${name} muss erst eine Narbe wählen`,
  relocate: (name) => `${name} muss erst wählen, wo es weitergeht`,
  panic: (name) => `${name} muss erst wählen, wo die Panik steigt`,
  intensify: () => `Mitten in einer Epidemie ist nur ${move('resilient-population')} spielbar`,
  draw: () => 'Die Karten sind schon gezogen',
  infection: () => 'Die Karten sind schon gezogen',
};

export const settingNames: Words['settings']['names'] = {
  level: 'Schwierigkeit',
  edition: 'Ausgabe',
  mutation: 'Mutation',
  virulent: 'Virulenter Stamm',
  roles: 'Rollen',
  pace: 'Tempo',
  interrupts: 'Ereignispausen',
  consent: 'Zustimmung',
  votes: 'Abstimmungen',
  overdue: 'Überfällige Züge',
  theme: 'Weltkarte',
  board: 'Zugnachricht',
  language: 'Sprache',
};
