import type { Aim, Concern, Reason } from '../../advisor/index.js';
import { isColour } from '../../engine/index.js';
import { list } from '../phrasing.js';
import type { Sentences } from '../shape.js';
import { objective } from './campaign.js';
import { colours } from './cards.js';
import { and, some } from './grammar.js';
import { card, towns } from './phrases.js';

// Plans, aims and the bot's reasons.

/** Each follows "Why:". */
export const reasons: Sentences<Reason, 'kind'> = {
  wins: () => 'it wins the game',
  'meets-objective': (it) => `it meets “${objective(it.objective)}”`,
  'nears-objective': (it) => `it is a step toward “${objective(it.objective)}”`,
  cures: ({ colour }) => `it cures ${colours[colour]}`,
  'heads-for-station': ({ seat, colour, city }, who) =>
    `${who(seat)} can cure ${colours[colour]} at the station in ${card(city)}`,
  'passes-card': (it, who) => `${card(it.card)} brings ${who(it.to)} closer to the ${colours[it.colour]} cure`,
  meets: (it, who) => `${who(it.from)} can pass ${card(it.card)} to ${who(it.to)} in ${card(it.city)}`,
  defuses: (it) => `${towns(it.cities)} could have had an outbreak`,
  treats: (it) => `it keeps ${towns(it.cities)} in check`,
  eradicates: ({ colour }) => `it wipes ${colours[colour]} out`,
  builds: ({ city }) => `a station in ${card(city)} shortens the team’s trips`,
  shields: (it) => `it protects ${towns(it.cities)}`,
  approaches: ({ city }) => `${card(city)} comes within reach`,
  'buys-time': (it) => `${card(it.card)} holds the infection back`,
  'makes-room': (it) => `playing ${card(it.card)} saves a discard`,
  'plays-event': (it) => `${card(it.card)} is worth more now than later`,
  recovers: (it) => `${card(it.card)} is worth having back`,
  'least-useful': (it) => `${card(it.card)} helps least`,
  'safest-first': () => 'the least harmful cards come first',
  keeps: ({ cards }) => `the team keeps ${and(cards.map(card))} for later`,
  'leaves-better-placed': () => 'the team is better placed for the next turns',
  'keeps-meeting': (it, who) => `the team’s plan has a meeting with ${who(it.other)} in ${card(it.city)}`,
  'puts-off-meeting': ({ city }) => `the meeting in ${card(city)} has to wait`,
  'gives-up-meeting': ({ city }) => `that costs ${card(city)}, so its meeting is off`,
  'sets-back': ({ seat, colour }, who) => `that is worth a ${colours[colour]} card of ${who(seat)}’s`,
  holds: () => 'nothing beats staying put and keeping the cards',
};

export const aims: Sentences<Aim, 'kind'> = {
  go: ({ pawn, city }, who) => `${who(pawn)} goes to ${card(city)}`,
  meet: ({ pawn, other }, who) => `${who(pawn)} meets ${who(other)}`,
  treat: ({ city }) => `Treat in ${card(city)}`,
  build: ({ city }) => `Build in ${card(city)}`,
  pass: ({ from, to, what }, who) =>
    `${who(from)} passes ${isColour(what) ? `a ${colours[what]} card` : card(what)} to ${who(to)}`,
  cure: ({ colour }) => `Cure ${colours[colour]}`,
  event: (it) => `Play ${card(it.card)}`,
};

/** Why a plan that was left does not play itself. */
export const concerns: Sentences<Concern, 'kind'> = {
  cure: ({ colour }) => `${colours[colour]} can be cured now`,
  set: ({ colour }) => `it spends a card of a full ${colours[colour]} set`,
  threat: ({ city }) => `${card(city)} could now break out`,
  card: ({ city, to }, who) => `the ${card(city)} card would now bring ${who(to)} closer to a cure`,
  cubes: ({ city }) => `${card(city)} now needs help more`,
  station: ({ colour }) => `the ${colours[colour]} set could now head for a station`,
  outdated: () => 'another turn now looks stronger',
  meeting: ({ city }) => `it misses the meeting in ${card(city)}`,
};

export const proposal = {
  title: (by: string, seat: string, turn: number): string => `${by} proposes for ${seat}, turn ${turn}`,
  ownTitle: (name: string, turn: number): string => `${name}’s plan for turn ${turn}`,
  aim: (by: string, aim: string): string => `${by} suggests: ${aim}`,
  left: (count: number): string => `${some(count, 'action')} left`,
  risk: (before: string, after: string): string => `outbreak risk ${before} → ${after}`,
  voters: (up: readonly string[], down: readonly string[]): string =>
    [up.length > 0 && `For: ${list(up)}`, down.length > 0 && `Against: ${list(down)}`].filter(Boolean).join(' · '),
  several: (count: number): string => `${count} proposals are open.`,
  wins: 'This wins the game.',
  proposedBy: (people: number): string => `proposed by ${people} people`,
  merged: 'The same is already proposed, so yours is merged into it. Give it your 👍.',
  notThisTurn: 'It cannot be done this turn, and stays open.',
  holdersChoice: 'Its holder makes the choices. It stays open.',
  impossible: (reason: string): string => `Out of date: ${reason}`,
  playsItself: 'It plays itself, unless something happens that bears on it.',
  playsItselfStrictly: 'It plays itself, unless an epidemic or an outbreak comes first.',
  wouldWait: (concern: string): string => `As things stand it would wait for a tap: ${concern}.`,
  heldBack: (concern: string): string => `The plan waits: ${concern}.`,
  needsNewVote: 'Votes play it only after a new 👍.',
  wasHeldBack: (concern: string): string => `Not played, as it was held back: ${concern}.`,
  staysOpen: 'It leaves actions over, so the turn then waits for its player.',
  lapsed: (reason: string): string => `The plan has lapsed: ${reason}`,
  lapsedAt: (number: number, reason: string): string => `The plan has lapsed. Its move ${number} would fail: ${reason}`,
  lapses: { changed: 'The pawns have moved.', disturbed: 'An epidemic or an outbreak came first.' },
  majority: 'It plays once most of the table is for it.',
  pollOver: 'The first plan with more 👍 than 👎 plays.',
  pollCloses: (time: string): string => `The poll closes ${time}.`,
  illegal: (number: number, reason: string): string => `Out of date at move ${number}: ${reason}`,
  closed: {
    played: '✅ Played.',
    withdrawn: 'Withdrawn.',
    met: '✅ Done.',
    expired: 'Out of date: its time has passed.',
    outvoted: 'Out of date: another plan was played.',
    changed: 'Out of date: its moves would now happen somewhere else.',
    disturbed: 'Out of date: an epidemic or an outbreak came first.',
    unanswered: 'Not played: no answer came in time.',
    denied: 'Not played: it did not get consent.',
  },
};

export const draft = {
  forTurn: (name: string, turn: number): string => `Plan for ${name}, turn ${turn}`,
  whose: 'Whose turn is it for?',
  empty: 'Try out moves, then post them. Nothing is played.',
  endIt: 'Use every action or add **End turn**, or the turn will wait for you.',
  noteButton: 'Note…',
  note: { label: 'Note', note: 'Posted with the plan.', example: 'Before it breaks out' },
  hintCounts: 'With a hint, this game is counted apart in `/stats`.',
  noHint: 'Hints are for the actions of a turn.',
  aimIntro: 'An aim says what to achieve. If it can be done this turn, the moves are filled in.',
  aimKind: 'What kind of aim?',
  fromWhom: 'Who gives the card?',
  aimKinds: {
    go: 'Move a pawn to a city',
    meet: 'Move a pawn to another pawn',
    treat: 'Treat in a city',
    build: 'Build in a city',
    pass: 'Pass a card or a colour',
    cure: 'Find a cure',
    event: 'Play an event',
  },
};
