import type { Colour } from '../../engine/index.js';
import { colours } from './cards.js';
import { and } from './grammar.js';

// The team's plan, and what a player settles for their own next turn.

export const teamPlan = {
  title: 'The team’s plan',
  open: 'Team plan',
  claim: (name: string, colour: Colour): string => `${name} collects ${colours[colour]}`,
  unclaim: (name: string, colour: Colour): string => `${name} stops collecting ${colours[colour]}`,
  nearest: (name: string): string => `${name} is nearest`,
  whoCollects: 'Who collects what…',
  pass: (from: string, to: string, city: string): string => `${from} gives ${city} to ${to}`,
  meeting: (one: string, other: string, city: string): string => `${one} meets ${other} in ${city}`,
  promised: (name: string): string => `Promised to ${name}`,
  warnPromised: (city: string, name: string): string => `🤝 This uses up ${city}, which is promised to ${name}.`,
  offers: 'Tap a meeting to agree it.',
  passRule: 'A card changes hands in its own city.',
  otherMeetings: 'Other meetings…',
  meetSomewhere: (name: string): string => `Meet ${name} somewhere…`,
  where: (name: string): string => `Where will you meet ${name}?`,
  callOff: (meeting: string): string => `Call off: ${meeting}`,
  noteButton: 'Team note…',
  note: { label: 'Note', note: 'Everyone sees it on the board. Empty for none.', example: 'Keep an eye on Cairo' },
};

export const nextTurn = {
  open: 'My next turn',
  title: (turn: number): string => `Your next turn is turn ${turn}`,
  offer: (turn: number): string => `You play again in turn ${turn}. Leave a plan, and nobody has to wait for you.`,
  offerAtNight: (turn: number): string =>
    `Turn ${turn}, your next, may come while you sleep. Leave a plan, or say who plays it then.`,
  plan: 'Leave a plan',
  standIn: { team: 'The team plays it', bot: 'The bot plays it' },
  standsIn: (who: 'team' | 'bot', hasQuietHours: boolean): string =>
    `The ${who} plays ${hasQuietHours ? 'one turn that comes while you sleep' : 'it'}, unless a plan of yours does.`,
  botCounts: 'If the bot plays it, `/stats` counts this game apart.',
  pickDiscards: 'If my hand is too full, discard…',
  heldBack: (cards: readonly string[]): string => `${and(cards)}, named ahead, may now be worth keeping.`,
  discards: (cards: readonly string[]): string => `If your hand is too full while you are away: ${and(cards)}.`,
  noteButton: 'Note to self…',
  note: { label: 'Note to self', note: 'Only you see it, on your next turn.', example: 'Fly to Lima, then build' },
  readNote: '📝 Note',
  noNote: 'That note is only for the player who wrote it.',
  youAreNext: (name: string): string => `${name} you are next.`,
  planHasLapsed: (name: string): string => `${name} you are next, and your plan no longer works.`,
};

export const wish = {
  collects: (name: string, colour: Colour, city: string): string =>
    `I am collecting ${colours[colour]}. ${name}, meet me in ${city} with its card?`,
  offers: (name: string, colour: Colour, city: string): string =>
    `${name}, I have ${city} for your ${colours[colour]} cure. Meet me there?`,
  yes: 'Agreed',
  no: 'Not now',
};
