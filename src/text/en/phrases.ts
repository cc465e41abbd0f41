import {
  type Building,
  type City,
  type Colour,
  type InfectionCard,
  isCity,
  isEvent,
  type PlayerCard,
  type Waiting,
} from '../../engine/index.js';
import { cities, colours, specialCards, structures, verbs } from './cards.js';
import { and } from './grammar.js';

// Parts of sentences that several areas use.

export const card = (id: PlayerCard | InfectionCard): string =>
  isCity(id) ? cities[id] : isEvent(id) ? verbs[id] : specialCards[id];

export const towns = (ids: readonly City[]): string => and(ids.map(card));

export const cubes = (count: number, colour: Colour): string => `${count} ${colours[colour]}`;

export const building = (kind: Building): string => (kind === 'station' ? kind : structures[kind].toLowerCase());

export const aBuilding = (kind: Building): string =>
  `${/^[aeiou]/.test(building(kind)) ? 'an' : 'a'} ${building(kind)}`;

export const waits: Record<Waiting['for'], (name: string) => string> = {
  action: (name) => `${name} is taking actions`,
  discard: (name) => `${name} has to get down to the hand limit first`,
  order: (name) => `${name} has to put the infection cards in order first`,
  resolve: (name) => `${name} has to choose which Mutation event comes first`,
  scar: (name) => `${name} has to choose a scar first`,
  relocate: (name) => `${name} has to choose where to start again first`,
  panic: (name) => `${name} has to choose where panic rises first`,
  intensify: () => 'inside an epidemic only Resilient Population can be played',
  draw: () => 'the cards are already drawn',
  infection: () => 'the cards are already drawn',
};

export const settingNames = {
  level: 'Level',
  edition: 'Edition',
  mutation: 'Mutation',
  virulent: 'Virulent Strain',
  roles: 'Roles',
  pace: 'Pace',
  interrupts: 'Event windows',
  consent: 'Consent',
  votes: 'Votes',
  overdue: 'Overdue turns',
  theme: 'Map',
  board: 'Turn message',
  language: 'Language',
};
