import type { City, Colour, Slot } from '../../engine/index.js';
import { capital, list } from '../phrasing.js';
import type { Details } from '../shape.js';
import { colours } from './cards.js';
import { some } from './grammar.js';
import { card } from './phrases.js';

// Buttons, menus and the questions of a move.

export const details: Details = {
  pawn: (name) => `moving ${name}`,
  to: (name) => `to ${name}`,
  from: (city) => `from ${city}`,
  pay: (name) => `paying ${name}`,
  remove: (colour) => `removing ${colour}`,
};

const ask: Record<Slot, string> = {
  city: 'Which city?',
  colour: 'Which colour?',
  card: 'Which card?',
  cards: 'Which card?',
  pawn: 'Which pawn?',
  to: 'Which player?',
  from: 'All six stations stand. Which one moves?',
  pay: 'Which card pays for it?',
  remove: 'Which cube leaves?',
  samples: 'With samples?',
  role: 'Which role?',
  first: 'Which comes first?',
  cubes: 'Which cube leaves?',
  cities: 'Which city loses a cube?',
  scar: 'Which scar?',
  structure: 'Which structure?',
};

export const travel = {
  prompt: 'Move to…',
  elsewhere: 'Anywhere else…',
  elsewhereOrOthers: 'Anywhere else, or another pawn…',
  andTreat: (city: string, colour: Colour | undefined, times: number): string =>
    `${city} + treat${colour ? ` ${colours[colour]}` : ''}${times > 1 ? ` ×${times}` : ''}`,
  treatIn: (city: City, colour: Colour | undefined): string =>
    `treat ${colour ? `${colours[colour]} in ` : ''}${card(city)}`,
  deeds: { give: 'give', take: 'take' },
  toCure: (city: string): string => `To ${city}, to cure`,
  andBuild: (city: string): string => `${city} + build`,
  andCure: (city: string, colour: Colour): string => `${city} + cure ${colours[colour]}`,
  andGive: (city: string, name: string, to: string): string => `${city} + give ${name} to ${to}`,
  andTake: (city: string, name: string, from: string): string => `${city} + take ${name} from ${from}`,
  cannotLeave: 'This pawn cannot move now',
  actions: (count: number): string => some(count, 'action'),
  spends: (name: string): string => `spends ${name}`,
  ways: (count: number): string => `${count} ways to get there`,
  movePawn: (name: string): string => `Move ${name}`,
  whereTo: (name: string, city: string): string => `Where should ${name} go from ${city}?`,
  whichWay: (city: string): string => `How do you want to get to ${city}?`,
  pickWay: 'Pick a way…',
  nearestStation: (city: City, actions: number): string =>
    `The nearest station is in ${card(city)}, ${some(actions, 'action')} away.`,
  byRoad: (actions: number, left: number): string =>
    `You can drive there in ${some(actions, 'action')}${actions > left ? `, but have only ${left} left` : ''}.`,
};

export const steps = {
  ask,
  done: 'That’s all',
  discard: 'Discard…',
  everyAction: 'Every action that is possible now:',
  samples: (count: number): string => (count === 0 ? 'no samples' : some(count, 'sample')),
  citiesOf: (colour: Colour): string => `${capital(colours[colour])} cities…`,
  pickCards: (count: number): string => `Pick ${count === 1 ? 'a card' : `${count} cards`} to spend.`,
  pickKept: (cards: readonly string[]): string => `It takes all but one of ${cards.join(', ')}. Which do you keep?`,
  pickNext: (place: number): string => (place === 1 ? 'Which card comes first?' : `Which card is number ${place}?`),
  breaksSet: (colour: Colour): string => `⚠️ Breaks the set for the ${colours[colour]} cure`,
  warnSet: (colour: Colour): string => `⚠️ This breaks up a full set of cards for the ${colours[colour]} cure.`,
  lacksOne: (name: string): string => `${name} lacks just one`,
  towardCure: (held: number, needed: number, colour: Colour): string =>
    held > needed
      ? `${held - needed} to spare for the ${colours[colour]} cure`
      : `${held} of ${needed} for the ${colours[colour]} cure`,
  alreadyCured: (colour: Colour): string => `${capital(colours[colour])} is cured`,
  endsUnused: (count: number): string =>
    `Your turn ends once your teammate has chosen, with ${some(count, 'action')} unused.`,
  unused: (count: number): string => `You still have ${some(count, 'action')}. Ending the turn cannot be undone.`,
  cancelled: 'Nothing changed.',
  whichMove: 'Which of these do you mean?',
  suggestIt: 'You can suggest it with `/propose`.',
  wouldWork: (moves: readonly string[]): string => `Possible now: ${moves.join('; ')}.`,
  shareRule: 'Only the card of the city that you are both in can be shared.',
  noAbility: (role: string, line: string): string => `The ${role} has no move of its own to make now. ${line}`,
};

export const events = {
  none: 'You hold no event card.',
  notNow: '(not possible now)',
  heldByOthers: (cards: readonly string[]): string => `-# Others hold: ${list(cards)}`,
  watching: (isOn: boolean): string =>
    isOn ? 'You will be asked before each infection card of this turn.' : 'You will be asked only as usual.',
};

export const buttons = {
  join: 'Join',
  leave: 'Leave',
  start: 'Start',
  settings: 'Settings',
  addBot: 'Add bot',
  removeBot: 'Remove bot',
  playBoth: 'Play both seats',
  playWithBot: 'Play with the bot',
  treat: (colour: Colour, _isOnlyColour: boolean): string => `Treat ${colours[colour]}`,
  treatTimes: (colour: Colour | undefined, times: number): string =>
    `Treat${colour ? ` ${colours[colour]}` : ''} ×${times}`,
  share: { give: 'Give…', take: 'Take…' },
  keep: (card: string): string => `Keep ${card}`,
  realGame: 'Open a real game',
  howToPlay: 'How to play',
  moreActions: 'More actions…',
  undo: 'Undo',
  endTurn: 'End turn',
  endEarly: (left: number): string => `End turn · ${left} unused`,
  endAhead: 'End turn after that',
  endAnyway: 'End turn anyway',
  position: 'Position',
  events: 'Events',
  propose: 'Plan',
  teamPlan: 'Team plan',
  nextTurn: 'My next turn',
  risk: 'Risk',
  piles: 'Piles',
  more: 'More',
  confirm: 'Confirm',
  cancel: 'Cancel',
  keepOrder: 'Keep this order',
  keepRest: 'Leave the rest',
  startOver: 'Start over',
  watch: 'Ask me before this turn’s infections',
  unwatch: 'Don’t ask me this turn',
  pass: 'Pass',
  handOver: (name: string): string => `Leave it to ${name}`,
  moreTime: 'More time',
  allow: 'Allow',
  allowTurn: 'Allow for this turn',
  deny: 'Deny',
  withdraw: 'Withdraw',
  pause: 'Pause',
  resume: 'Resume',
  cover: 'Cover',
  askCover: 'Let a teammate play',
  coverOrAsk: 'Cover, or ask for it',
  offerSeat: 'Pass a seat on',
  takeSeat: 'Take the seat',
  keepSeat: 'Keep my seat',
  giveToBot: 'Give it to the bot',
  abandon: 'Abandon',
  playOn: 'Play on',
  board: 'Show board',
  closeUp: 'Close-up',
  history: 'History',
  earlier: 'Earlier',
  latest: 'Latest',
  hint: 'Hint',
  everyAction: 'Every action',
  help: 'Help',
  me: 'Preferences',
  export: 'Export',
  forget: 'Delete my data',
  playPlan: 'Play this plan',
  post: 'Post',
  postAuto: 'Post, and let it play itself',
  aim: 'An aim instead…',
  proposeHint: (number: number): string => `Propose ${number}`,
  rematch: 'Rematch',
  tryAgain: 'Try again',
  retry: 'Retry this deal',
};
