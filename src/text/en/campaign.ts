import type { QuestionKind } from '../../campaign/index.js';
import type { Colour, Objective } from '../../engine/index.js';
import { isEnd, list } from '../phrasing.js';
import { colours, regions } from './cards.js';
import { and, or, some } from './grammar.js';
import { aBuilding, card, towns } from './phrases.js';

// The campaign around its story, which is in `assets/campaign`.

export function objective(it: Objective): string {
  switch (it.kind) {
    case 'cure-all':
      return 'Cure all four diseases';
    case 'cure':
      return `Cure ${some(it.count, 'disease')}`;
    case 'cure-colour':
      return `Cure ${colours[it.colour]}`;
    case 'eradicate':
      return `Eradicate ${some(it.count, 'disease')}`;
    case 'network':
      return `Have stations in ${some(it.count, 'region')}`;
    case 'build':
      return `Have ${aBuilding(it.structure)} in ${it.count === 1 ? or(it.cities.map(card)) : `${it.count < it.cities.length ? `${it.count} of ` : ''}${towns(it.cities)}`}`;
    case 'clear':
      return `Clear ${it.region === 'pacific-rim' ? 'the ' : ''}${regions[it.region]} of cubes`;
    case 'visit':
      return `Visit ${towns(it.cities)}`;
    case 'gather':
      return `Gather ${some(it.count, 'pawn')}${it.count > 2 ? ' (or all)' : ''} in ${card(it.city)}`;
    case 'carry':
      return `Stand in ${card(it.city)} holding ${some(it.count, `${colours[it.colour]} card`)}`;
    case 'seal':
      return `Seal ${it.count < it.cities.length ? `${it.count} of ` : ''}the ${it.cities.length > 1 ? 'leaks' : 'leak'} in ${towns(it.cities)}`;
    case 'escort':
      return `Escort the convoy from ${it.route.filter(isEnd).map(card).join(' to ')}`;
    case 'hold-out':
      return `Hold out for ${some(it.turns, 'turn')}`;
  }
}

/** What only a Legacy game shows. */
export const legacy = {
  objectives: (met: number, needed: number): string => `Objectives: ${met} met, ${needed} needed`,
  mandatory: 'mandatory',
  toGo: (names: readonly string[]): string => `Still open: ${list(names)}`,
  panic: 'Panic',
  panicAt: (level: number): string => `panic ${level}`,
  rioting: 'From panic 2: no direct or charter flights, no station.',
  collapsing: 'From 4: driving in costs cards.',
  disease: (colour: Colour): string => `the ${colours[colour]} disease`,
  pendingScar: 'scar to choose',
  leaks: (cities: readonly string[], turn: number): string => `Leaks in ${and(cities)}, next drip after turn ${turn}`,
  leakRule: 'A leak adds a cube after every third turn. To seal it, stand in its city with no cube there.',
  convoy: (route: readonly string[], hasMoved: boolean): string =>
    `Convoy${hasMoved ? ', resting until the next turn' : ''}: ${route.join(' → ')}`,
  convoyRule: 'A pawn that drives the convoy’s next link takes it along, one link a turn.',
  links: { open: 'New links', closed: 'Closed links' },
  /** By a disease's number of positive mutations, each adding to those before. */
  mutations: ['no station needed', 'instant cure', 'one card fewer', 'Treat removes 2'],
  spell: (name: string, line: string, turns: number): string => `${name} (${line}, ${some(turns, 'turn')} left)`,
  onlyStations: 'Only research stations can be built in this game.',
  toll: (count: number, colour: Colour): string => `costs ${some(count, `${colours[colour]} card`)}`,
  waiting: {
    scar: 'Choose your scar. It stays for the rest of the campaign.',
    relocate: 'Your character is lost. Choose the station where your Civilian starts.',
    panic: 'The game is lost. Choose which of the last outbreaks raise panic.',
  },
  ask: {
    erect: 'None is left. Which one moves?',
    'flexible-aid': 'Which card do you give up?',
    panic: 'Where does panic rise?',
  },
};

export const months = 'January February March April May June July August September October November December'.split(
  ' ',
);

/** What a question is for, where its title does not say. */
const questionHints: Partial<Record<QuestionKind, string>> = {
  'funded-events': 'These event cards are shuffled into the deck.',
  'upgrade-kind': 'The team gains two upgrades after every game, won or lost.',
  'unfunded-city': 'Which City card should carry the event?',
  'upgraded-character': 'Who learns it?',
};

export const campaign = {
  month: (month: number, title: string, attempt: number): string =>
    `${months[month - 1]}: ${title}${attempt > 1 ? ' (second attempt)' : ''}`,
  objectives: (needed: number, all: number): string =>
    needed < all ? `Meet ${needed} of these ${all} objectives:` : 'To win:',
  mandatory: 'mandatory',
  arrived: (name: string, line: string): string => `New: **${name}**. ${line}`,
  unlocked: (names: readonly string[]): string => `New among the upgrades: ${list(names)}`,
  funding: (level: number): string => `Funding ${level} (event cards in the deck)`,
  nextFunding: (level: number): string => `Funding ${level} for the next game`,
  choices: 'The team’s choices',
  open: 'not chosen yet',
  unnamed: (names: readonly string[]): string => `Still without a name: ${list(names)}.`,
  inPlaceOf: (name: string): string => `in place of ${name}`,
  choose: 'Choose…',
  name: 'Name…',
  names: { title: 'Names for the rest of the year', note: 'Left empty, it stays as it is.' },
  ownRules: 'The campaign has its own level, edition, challenges and roles.',
  casualRules: 'Level, edition, challenges and roles apply only to games outside the campaign.',
  othersToChoose: 'Nothing is left for you to choose. Once the others have chosen, accept on the month’s message.',
  hints: questionHints,
  change: 'Make or change a choice…',
  permanent: 'This choice is permanent once the team accepts it.',
  accept: 'Accept',
  acceptAndStart: 'Accept and start',
  accepted: (names: readonly string[], time: string): string =>
    `Accepted by ${and(names)}. It stands once most have accepted, or ${time}.`,
  waiting: (isComplete: boolean): string =>
    isComplete ? 'These stand once most players accept.' : 'Make the open choices, then accept.',
  needsSeats: 'A game needs at least two seats.',
  afterGame: 'choose what the team takes into the next game.',
  questions: {
    character: (who: string): string => `Character for ${who}`,
    'character-name': (who: string): string => `Name of the ${who}`,
    'funded-events': (_: string): string => 'Funded events',
    start: (_: string): string => 'Starting city',
    'win-bonus': (_: string): string => 'Win bonus',
    scar: (who: string): string => `Scar for the ${who}`,
    'disease-name': (colour: string): string => `Name of the ${colour} disease`,
    'upgrade-kind': (slot: string): string => `Upgrade ${slot}`,
    'unfunded-event': (slot: string): string => `Upgrade ${slot}: event`,
    'unfunded-city': (slot: string): string => `Upgrade ${slot}: City card`,
    'starting-station': (slot: string): string => `Upgrade ${slot}: city`,
    'character-upgrade': (slot: string): string => `Upgrade ${slot}: skill`,
    'upgraded-character': (slot: string): string => `Upgrade ${slot}: character`,
    'replaced-upgrade': (who: string): string => `Skill that the ${who} gives up`,
    'positive-mutation': (slot: string): string => `Upgrade ${slot}: disease`,
  },
  kinds: {
    'unfunded-event': 'Event on a City card',
    'starting-station': 'Starting station',
    'character-upgrade': 'Skill',
    'positive-mutation': 'Positive mutation',
  },
  kindLines: {
    'unfunded-event': 'A City card can also be played as an event, in every later game.',
    'starting-station': 'A station that stood at the end is there from the start.',
    'character-upgrade': 'A character who played gains a skill.',
    'positive-mutation': 'A disease that was eradicated becomes easier to beat.',
  },
  result: { won: 'Won', lost: 'Lost' },
  scarred: (who: string, scars: readonly string[]): string => `${who} was scarred: ${and(scars)}.`,
  lostCharacter: (who: string, city: string | null): string => `${who} was lost${city ? ` in ${city}` : ''}.`,
  panic: (cities: readonly string[]): string => `Panic: ${list(cities)}`,
  stations: (cities: readonly string[]): string => `Starting stations: ${list(cities) || 'none'}`,
  gained: (upgrades: readonly string[]): string => `Gained: ${upgrades.join('; ')}`,
  lostMark: 'lost',
  score: (points: number): string => `Score: ${some(points, 'point')}`,
  stage: {
    before: '`/join` opens the next game, and `/join casual:True` one outside the campaign.',
    playing: 'This month’s game is under way.',
    after: 'The team’s choices after the last game are still open.',
    over: 'The year is over. `/campaign new` begins another.',
  },
  chronicle: 'Chronicle',
  noChapter: 'No game has been finished yet.',
  abandon: 'Abandon this campaign? It can be taken back for 30 days.',
  putAway: (until: string): string => `The campaign is abandoned. It can be taken back, until it is deleted ${until}.`,
  restore: (month: number): string => `Take it back (${months[month - 1]})`,
};
