import { type InfectionCard, isCity, isEvent, type PlayerCard } from '../engine/index.js';
import type { Words } from './languages.js';

export const cardName = (words: Words, card: PlayerCard | InfectionCard): string =>
  isCity(card) ? words.cities[card] : isEvent(card) ? words.verbs[card] : words.specialCards[card];
