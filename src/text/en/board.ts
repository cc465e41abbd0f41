import type { City, Colour, InfectionCard } from '../../engine/index.js';
import { capital, list } from '../phrasing.js';
import { colours } from './cards.js';
import { and, or, percent, some } from './grammar.js';
import { card, cubes } from './phrases.js';

// The position in words, and the private looks at it.

export const more = {
  title: 'More for this game:',
  groups: { play: 'Plan and play…', look: 'Look up…', table: 'Table and seats…' },
  notes: {
    hint: 'The bot’s best plans. The game is then counted apart',
    risk: 'What can go wrong this turn',
    propose: 'Propose moves to the team',
    teamPlan: 'Who collects what, and who meets where',
    nextTurn: 'Leave a plan, a note or a discard',
    everyAction: 'Also each way to travel',
    help: 'The rules in short',
    piles: 'Both discard piles',
    history: 'Every turn so far',
    closeUp: 'The map around your pawn',
    board: 'Moves it to the bottom of the channel',
    export: 'The game as a file',
    coverOrAsk: 'Play an overdue turn, or have yours played',
    offerSeat: 'To someone else, or to the bot',
    pause: 'Stops every clock',
    settings: 'How this table plays',
    me: 'Your time zone and quiet hours',
    abandon: 'Ends the game early',
  },
};

export const status = {
  cubes,
  noCards: 'no cards',
  station: 'station',
  stored: (name: string): string => `${name} (stored)`,
  samples: (kept: readonly string[]): string => `samples: ${list(kept)}`,
  roleIn: (role: string, city: string): string => `${role} in ${city}`,
  hand: 'Hand',
  cures: 'Cures',
  readyWith: (name: string): string => `ready with ${name}`,
  nextTo: (city: string, linked: readonly string[]): string => `Next to ${city}: ${list(linked)}`,
  epidemics: (drawn: number, all: number, chance: number): string =>
    `${drawn} of ${some(all, 'epidemic')} drawn · ${percent(chance)} for one in the next draw`,
  cured: 'cured',
  eradicated: 'eradicated',
  heap: (what: string, where: string): string => `${what} in ${where}`,
  cityCount: (count: number): string => `${count} cities`,
  tracks: (turns: number, rate: number, supply: string, stations: readonly string[]): string =>
    `${some(turns, 'turn')} left · infection rate ${rate} · cubes left: ${supply} · stations: ${list(stations) || 'none'}`,
  strain: (colour: Colour): string => `${colours[colour]} is virulent`,
  inForce: (names: readonly string[]): string => `In force: ${list(names)}`,
  warnOutbreaks: (left: number): string => (left === 1 ? 'The next outbreak loses' : `${left} more outbreaks lose`),
  others: (count: number): string => `${count} more`,
  warnChain: (names: readonly string[]): string => `An outbreak in ${or(names)} loses`,
  warnCubes: (left: number, colour: Colour): string => `${some(left, `${colours[colour]} cube`)} left`,
  warnTurns: (left: number): string => (left <= 1 ? 'This is the last turn' : `Only ${left} turns left`),
};

export const turn = {
  yours: (name: string): string => `${name} your turn`,
  covering: (name: string, holder: string): string => `${name} your turn, for ${holder}`,
  alone: 'Your turn',
  theirs: (name: string): string => `${name} to play`,
  outbreaks: (count: number, limit: number): string => `outbreaks ${count}/${limit}`,
  atThree: (names: readonly string[]): string => `${and(names)} at 3`,
  manyAtThree: (count: number): string => `${count} cities at 3`,
  title: (number: number): string => `Turn ${number}`,
  goal: 'Bring cards of one colour to a station to cure it. Treat cities at 3 first. **More** has the rules.',
  canCure: (colour: Colour): string => `You hold the cards for the ${colours[colour]} cure.`,
  playedOn: (number: number): string => `Turn ${number} again, with the same cards. This game is not scored.`,
  setUp: 'Set-up',
  seedHash: (hash: string): string => `The shuffle is fixed. SHA-256 of its seed: ${hash}`,
  nextInfections: (cards: readonly InfectionCard[]): string => `Next infection cards: ${list(cards.map(card))}`,
};

export const news = {
  playedForYou: (card: string): string => `Your ${card} was played`,
  discardedForYou: (card: string): string => `Your ${card} was discarded`,
  epidemic: (city: string | null): string => (city ? `Epidemic in ${city}` : 'Epidemic'),
  outbreaks: (count: number, names: readonly string[]): string =>
    `${count === 1 ? 'Outbreak' : `${count} outbreaks`}${names.length > 0 ? ` in ${and(names)}` : ''}`,
};

export const waiting = {
  actions: (left: number): string => (left > 0 ? `${some(left, 'action')} left.` : 'No action left: end the turn.'),
  discard: (count: number, hasEvent: boolean): string =>
    `Over the hand limit: discard ${some(count, 'card')}${hasEvent ? ', or play an event' : ''}.`,
  thenEnds: 'Then the turn ends.',
  order: (cards: readonly string[]): string => `Put the next infection cards in order: ${list(cards)}.`,
  resolve: (cards: readonly string[]): string => `Choose which comes first: ${or(cards)}.`,
  consent: (name: string, plan: string): string => `${name} asks for consent: ${plan}.`,
  window: {
    intensify: 'Play an event before the infection discards go back on top?',
    draw: 'Play an event before the second card strikes?',
    infection: 'Play an event before the next infection card?',
  },
  secondEpidemic: 'Another epidemic has been drawn, and follows.',
  stake(atRisk: number, among: number, names: readonly string[], isReshuffle: boolean): string {
    const pile = isReshuffle
      ? some(among, 'reshuffled city', 'reshuffled cities')
      : `${some(among, 'city', 'cities')} that can come up`;
    return atRisk === 0
      ? `None of the ${pile} would outbreak.`
      : `${atRisk} of the ${pile} would outbreak: ${list(names)}.`;
  },
  windowCloses: (time: string): string => `With no answer, play goes on ${time}.`,
  consentCloses: (time: string): string => `With no answer, it lapses ${time}.`,
  overdueAt: (time: string): string => `Due ${time}.`,
  vacant: 'A teammate can cover.',
  overdueSince: (time: string): string => `Fell overdue ${time}: a teammate can cover.`,
  paused: {
    asked: (time: string): string => `Paused ${time}. Any player can resume.`,
    unreachable: (time: string): string =>
      `Paused ${time}, because the bot could not reach this channel. Any player can resume.`,
    'bot-failed': (time: string): string =>
      `Paused ${time}, because the bot teammate could not work out its move. Any player can resume, or take its seat with \`/game replace\`.`,
    deserted: (time: string): string => `Paused ${time}, because no person was playing. Any player can resume.`,
    parked: (time: string): string =>
      `Parked ${time}, after 30 idle days. Any player can resume, and anyone can put it away with \`/game abandon\`.`,
  },
};

export const call = {
  reminder: 'the table is waiting for you.',
  nudge: 'your turn is not finished yet.',
  allowed: 'that was allowed, and it is back to you.',
  denied: 'that was not agreed, and it is back to you.',
  unanswered: 'no answer came in time, so it is back to you. You can ask again.',
  withdrawn: 'the request was withdrawn, and it is back to you.',
  overdue: (name: string): string => `${name} is overdue. Can one of you cover?`,
  vacant: (role: string): string => `Nobody holds the ${role}’s seat. Can one of you cover?`,
  'cover-wanted': (name: string): string => `${name} asks one of you to play this turn for them.`,
  direct: (channel: string): string => `Your Pandemic game in ${channel} needs you.`,
  directEnd: (channel: string): string => `Your Pandemic game in ${channel} is over.`,
};

export const piles = {
  infection: (count: number): string => `Infection discards (${count})`,
  player: (count: number): string => `Player discards (${count})`,
  removed: (cards: string): string => `Out of the game: ${cards}`,
  decks: (cards: number, epidemics: number, rate: number): string =>
    `The player deck has ${some(cards, 'card')}, with ${some(epidemics, 'epidemic')}. The infection rate is ${rate}.`,
};

export const risk = {
  title: 'Risks for the rest of this turn',
  epidemic: (chance: number): string => `Epidemic in the next draw: **${percent(chance)}**`,
  outbreak: (chance: number): string => `At least one outbreak: **${percent(chance)}**`,
  causes: {
    drawn: (city: City): string => `${card(city)}’s card comes up`,
    epidemic: (city: City): string => `an epidemic adds 3 cubes to ${card(city)}`,
    mutated: (city: City): string => `a Mutation event adds 3 cubes to ${card(city)}`,
  },
  worstChain: (cause: string, chain: readonly City[]): string =>
    `Worst case: if ${cause}, ${some(chain.length, 'outbreak')}${chain.length > 1 ? ` in a chain (${chain.map(card).join(' → ')})` : ''}.`,
  shielded: (role: string, cities: readonly City[]): string =>
    `At 3, but safe while the ${role} stays: ${list(cities.map(card))}`,
  outOfReach: '(its card cannot come up)',
  endangered: (chances: readonly string[]): string => `At 3, with their chance of being drawn: ${list(chances)}`,
  bySpread: '(only from a neighbour’s outbreak)',
  layers: 'On top of the infection deck, top layer first',
  noLayers: 'No known card lies on top of the infection deck.',
  cure: (colour: Colour, left: number, needed: number, isPossible: boolean): string =>
    `${capital(colours[colour])} cure: takes ${some(needed, 'card')}, ${left} still in play${isPossible ? '' : ' · **not enough**'}`,
  basis: 'From public facts only, if nobody does anything more.',
};

export const tutorial = {
  move: 'You play both pawns; cure **blue** to win. A fourth cube in a city is an outbreak, and 8 outbreaks lose. So pick **Chicago**, which has 3. **Move to…** has other cities.',
  treat: 'Press **Treat blue**. Most roles remove one cube for an action; the Medic removes them all.',
  meet: 'The Scientist needs your blue card. It can be passed only in its own city, so pick **Washington** under **Move to…**',
  end: 'Press **End turn**: you draw two cards, then two cities are infected. Until then, **Undo** takes moves back.',
  follow:
    'Now you are the Scientist, who cures with 4 cards of a colour. Move to **Washington**, where the Medic waits.',
  take: 'Press **Take** to get the Washington card.',
  station: 'Cures are found at a research station. Go to **Atlanta**, which has one.',
  short: 'The cure takes 4 blue cards, and you do not have them yet. Press **End turn** to draw more.',
  ready: 'The Scientist has the 4 blue cards now. You need not use every action: press **End turn**.',
  window:
    'An **epidemic** has filled a new city, and the cities infected so far are about to come up again. Play **One Quiet Night** to skip that, or **Pass**.',
  quiet:
    'You hold **One Quiet Night**, which skips the coming infections. Play it, or **Pass** to keep it for worse times.',
  fly: 'Far cities are reached by spending their card. Pick **Lima** under **Move to…**: the Medic clears a cured disease just by arriving.',
  cure: 'You have the cards and a station. Press **Cure**.',
  discard: 'A hand holds 7 cards. Discard one that is not blue.',
  free: 'Get 4 blue cards into the Scientist’s hand, and cure at a station. **More** has a hint.',
  notDone: 'Blue was not cured this time. Follow the 🎓 line, and it takes four turns.',
  done: 'That is the whole game: treat, collect, cure. A real one starts with no cure found. Play it with friends, or with the bot.',
};
