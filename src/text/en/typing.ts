import type { City, Colour, HandCard, InfectionCard, Verb } from '../../engine/index.js';
import { colours } from './cards.js';
import { or, some } from './grammar.js';
import { card } from './phrases.js';

// How suggestions are spelt, and what to say when typing is unclear.

export const typing = {
  /** How a suggested move begins, where not with its name. */
  openers: {} as Partial<Record<Verb, string>>,
  trip: (city: City): string => `go ${city}`,
  ambiguous: (typed: string, names: readonly string[]): string => `“${typed}” could be ${or(names)}. Nothing changed.`,
  unknown: (typed: string, names: readonly string[]): string =>
    `“${typed}” is not a name that fits here.${names.length > 0 ? ` Did you mean ${or(names)}?` : ''} Nothing changed.`,
  extra: (typed: string, move: string): string => `“${typed}” does not fit ${move}.`,
  travel: 'a trip',
  noMove: (typed: string): string => `“${typed}” does not say what to do. Try \`go Cairo, treat twice, end\`.`,
  noDestination: 'Say where to go: a city, or `to` and a player.',
  hedged: (typed: string): string => `A plan cannot hold “${typed}”. List only the moves to make, in their order.`,
  tooLong: (most: number): string => `That is more than the ${most} words that can be read at once.`,
  notThere: (name: string, city: City, typed: City): string => `${name} is in ${card(city)}, not in ${card(typed)}.`,
  notTheirs: (name: string, actor: string): string =>
    `That would be a move by ${actor}, not by ${name}. The \`for\` option plans for another seat’s turn.`,
  nothingToTreat: (city: City): string => `${card(city)} has no cube to treat.`,
  noOwnPawn: 'You have no pawn here. Name a player or a role.',
  oneself: (name: string): string => `${name} would be both giver and taker. Name the other player.`,
  wrongFare: (paid: HandCard, city: City): string =>
    `The ${card(paid)} card does not pay for that trip to ${card(city)}. A flight takes the card of the city that it leaves or reaches.`,
  choose: (names: readonly string[]): string => `It can be ${or(names)}.`,
  namedTwice: (id: HandCard | InfectionCard): string => `${card(id)} is named twice, and each card counts once.`,
  wrongColour: (id: HandCard | InfectionCard, colour: Colour): string =>
    `${card(id)} is not a ${colours[colour]} card.`,
  wrongCount: (named: number, needed: number): string =>
    `That names ${some(named, 'card')}, and it takes exactly ${needed}.`,
  addDiscard: 'Put `discard` and a card before it.',
  oneByOne: 'If you mean it, discard them one at a time.',
  several: (typed: string): string => `“${typed}” is more than one name, and one fits here. Nothing changed.`,
  planFails: (number: number, move: string, reason: string): string => `Move ${number} (${move}) fails: ${reason}`,
  notAnAim: 'An aim looks like `go Lima`, `treat Cairo`, `build Delhi`, `aim cure blue` or `aim give Paris to Medic`.',
  outOfReach: (aim: string): string => `“${aim}” cannot be done this turn. On its own, it can be proposed as an aim.`,
  unknownZone: (typed: string, names: readonly string[]): string =>
    `“${typed}” is not a time zone that the bot knows. ${names.length > 0 ? `Did you mean ${or(names)}?` : 'Try the nearest large city, your country, or `UTC+2`.'} Nothing changed.`,
};
