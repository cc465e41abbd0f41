import type { PersonRequest, Score } from '../../table/index.js';
import { list } from '../phrasing.js';
import { and, some } from './grammar.js';
import { settingNames } from './phrases.js';

// Lobbies, seats, settings and a person's own pages.

/** What the one who asked is told, where the board does not say it all. */
export const receipts: Record<PersonRequest['kind'], string> = {
  join: 'You have a seat.',
  leave: 'You have left the table.',
  settings: 'Saved.',
  'new-campaign': 'The campaign has begun. Its first month is below.',
  choose: 'Saved.',
  name: 'Named.',
  'take-side': 'The decision stands. The story goes on in the channel.',
  accept: 'You have accepted.',
  'abandon-campaign': 'Your vote is in.',
  restore: 'The campaign is back.',
  admit: 'Answered.',
  'pick-roles': 'Saved.',
  'add-bot': 'The bot has a seat.',
  'remove-bot': 'The bot has left.',
  start: 'The game has begun.',
  tutorial: 'Your tutorial is below. Follow the 🎓 line.',
  'play-on': 'The game goes on in the channel, with the same cards. It is not scored.',
  open: 'Your game is ready below.',
  invite: 'They are invited.',
  'ping-role': 'The role has been pinged.',
  share: 'The result is posted.',
  rematch: 'A new game is ready below.',
  repost: 'It is at the bottom of the channel now.',
  play: 'Done.',
  undo: 'Undone.',
  'end-ahead': 'Your turn ends once your teammate has chosen.',
  pass: 'You passed.',
  'hand-over': 'The active player decides for you.',
  'more-time': 'The window stays open longer.',
  watch: 'Saved.',
  consent: 'Answered.',
  pause: 'The game is paused, and every clock with it.',
  resume: 'The game goes on.',
  cover: 'Covering is arranged for this turn.',
  'offer-seat': 'The seat is on offer in the channel.',
  'keep-seat': 'The seat stays yours.',
  'take-seat': 'The seat is yours.',
  abandon: 'Your vote is in.',
  draft: 'Saved.',
  propose: 'Your proposal is posted.',
  withdraw: 'Withdrawn.',
  'play-plan': 'The plan is played.',
  claim: 'Saved.',
  meeting: 'Saved.',
  'team-note': 'Saved.',
  wish: 'Answered.',
  prepare: 'Saved.',
  hint: 'Saved.',
};

export const people = { bot: 'Bot', nobody: 'Empty seat', nameless: 'A former player' };

export const offer = {
  toPerson: (name: string, role: string): string => `${name} will you take over the ${role}?`,
  toAnyone: (role: string): string => `The ${role}’s seat is on offer. Anyone can take it over.`,
  vacant: (role: string): string =>
    `The ${role}’s player has left. Anyone can take the seat, and until then teammates can cover its turns.`,
  vacantInCampaign: (role: string): string =>
    `The ${role}’s player has left. Teammates can cover its turns, take the seat, or let a newcomer in.`,
  taken: (name: string, role: string): string => `**${name}** now plays the ${role}.`,
  toBot: 'The bot has the seat, and its player can take it back with `/join`. The game now counts apart.',
  whichSeat: 'Which seat should pass to someone else?',
};

export const abandon = {
  question: (isLoss: boolean): string => `Abandon this game?${isLoss ? ' It would count as a loss.' : ''}`,
  tally: (yes: readonly string[], no: readonly string[]): string =>
    `For: ${list(yes) || 'nobody'} · Against: ${list(no) || 'nobody'}`,
  closes: (time: string): string => `The vote closes ${time}, and then only those who answered count.`,
};

export const lobby = {
  title: (taken: number, most: number): string => `Pandemic · ${taken} of ${most} seats taken`,
  next: (canStart: boolean, closes: string): string =>
    `${canStart ? 'Any player can start.' : 'Wait for friends to join, or start on your own.'} \`/tutorial\` teaches the game. This lobby closes ${closes}.`,
  pickRole: 'Pick your role',
  alone: 'A game needs two seats. You can wait for a friend, or start now:',
  started: (level: string, seats: readonly string[]): string => `**Pandemic** · ${level} · ${list(seats)}`,
  closed: 'This lobby is closed. `/join` opens a new one.',
};

export const settings = {
  title: 'Settings',
  names: settingNames,
  changeRules: 'Change the rules…',
  changeTable: 'Change how the table plays…',
};

export const values = {
  level: { beginner: 'Beginner', normal: 'Normal', hard: 'Hard', legendary: 'Legendary' },
  edition: { base: 'Base game', brink: 'On the Brink' },
  mutation: { off: 'off', on: 'on' },
  virulent: { off: 'off', on: 'on' },
  roles: { random: 'random', pick: 'pick' },
  pace: { day: 'across a day', live: 'live', slow: 'slow' },
  interrupts: { smart: 'smart', always: 'always' },
  consent: { trust: 'trust', ask: 'ask' },
  votes: { advise: 'advise', majority: 'majority', crowd: 'crowd' },
  overdue: { wait: 'wait', 'top-plan': 'top plan', bot: 'bot' },
  theme: { light: 'light', dark: 'dark' },
  board: { short: 'short', full: 'full' },
};

export const valueNotes = {
  level: {
    beginner: '4 epidemics · 1 point',
    normal: '5 epidemics · 4 points',
    hard: '6 epidemics · 16 points',
    legendary: '7 epidemics · 64 points',
  },
  edition: { base: '7 roles, 5 events, up to 4 players', brink: '13 roles, 13 events, up to 5 players' },
  mutation: { off: 'Four diseases', on: 'A fifth disease, purple' },
  virulent: { off: 'Plain epidemics', on: 'Each epidemic makes one disease worse' },
  roles: { random: 'Dealt at the start', pick: 'Chosen in the lobby' },
  pace: {
    day: '8 hours for a turn, 30 minutes for an event',
    live: '10 minutes for a turn, 1 for an event',
    slow: '3 days for a turn, 8 hours for an event',
  },
  interrupts: {
    smart: 'Stop for events only when something has changed',
    always: 'Stop whenever an event could be played',
  },
  consent: { trust: 'Teammates may move your pawn and pass cards', ask: 'They ask first' },
  votes: {
    advise: 'The active player decides',
    majority: 'A plan plays once most players are for it',
    crowd: 'The whole channel proposes and votes',
  },
  overdue: {
    wait: 'Wait until a teammate covers',
    'top-plan': 'Play the best-voted plan',
    bot: 'The bot plays the turn',
  },
  theme: { light: 'Pale land and sea', dark: 'Easier on the eyes in a dark chat' },
  board: {
    short: 'The news and your hand; the picture has the rest',
    full: 'The whole position in words too, as for a screen reader',
  },
};

export const games = {
  none: 'You have no seat in any game. `/new` opens one.',
  openSeats: 'Open seats',
  takeSeat: 'Take a seat…',
  lobby: 'in the lobby',
  paused: 'paused',
  yours: 'waiting for you',
  theirs: (names: readonly string[]): string => `waiting for ${and(names) || 'a player'}`,
  due: (time: string): string => `due ${time}`,
};

export const stats = {
  none: 'No ranked game in this server yet.',
  score: ({ games, wins, points }: Score): string =>
    `${some(games, 'game')}, ${some(wins, 'win')}, ${some(points, 'point')}`,
  streak: (now: number, best: number): string => `Winning streak: ${now} (best ${best})`,
  byLevel: (rates: readonly string[]): string => `Wins by level: ${list(rates)}`,
  byRole: (rates: readonly string[]): string => `Wins by role: ${list(rates)}`,
  rate: (percent: string, games: number): string => `${percent} of ${games}`,
  assisted: (score: string): string => `With a bot or a hint: ${score}`,
  month: 'This month',
  noWin: 'No ranked win yet.',
  allTime: 'All time',
  server: 'The whole server',
  leader: (name: string, points: number, wins: number): string =>
    `${name} · ${some(points, 'point')} · ${some(wins, 'win')}`,
};

export const me = {
  title: 'Your choices, for every table',
  offer: 'Pick the time that your clock shows, and you will not be pinged from 23:00 to 08:00.',
  pickZone: 'Your time zone…',
  change: 'Change a choice…',
  zone: (zone: string | null): string => `Time zone: ${zone ?? 'not set'}`,
  quiet: (hours: string | null, hasZone: boolean): string =>
    `Quiet hours: ${hours ?? 'off'}${hours && !hasZone ? ' (once your time zone is set)' : ''}`,
  hours: {
    open: 'Other zone or hours…',
    title: 'Time zone and quiet hours',
    zone: { label: 'Time zone', note: 'A large city in it, or an offset such as UTC+2.', example: 'Lisbon' },
    quiet: {
      label: 'Quiet hours',
      note: 'No pings then, and your clock stands still. Empty for none.',
      example: '22-7',
    },
  },
  badHours: (typed: string): string =>
    `“${typed}” is not a span of hours. Try \`22-7\`, \`10pm to 7am\`, \`22:30–07:00\` or \`off\`.`,
  longHours: (span: string, most: number): string =>
    `${span} is more than the ${most} quiet hours that are possible. For an evening hour, write \`22\` or \`10pm\`.`,
  names: {
    consent: 'Consent',
    events: 'Ask about my events',
    asleep: 'My events in quiet hours',
    cover: 'Teammates may cover',
    plans: 'A plan that I leave stops',
    next: 'Ping when I am next',
    dms: 'Direct messages',
  },
  values: {
    consent: { table: 'as the table has it', trust: 'no need to ask me', ask: 'ask me first' },
    events: { table: 'as the table has it', always: 'at every chance' },
    asleep: { table: 'as consent has it', 'hand-over': 'the active player decides', pass: 'pass' },
    cover: { overdue: 'once I am overdue', 'any-time': 'at any time' },
    plans: { usual: 'if something bears on it', strict: 'at any epidemic or outbreak' },
    next: { off: 'off', on: 'on' },
    dms: { off: 'off', on: 'on' },
  },
  forgetQuestion:
    'This deletes your choices, names and results in every server, and empties your seats. The games go on without you. It cannot be undone.',
  forgotten: 'Nothing is stored about you any more.',
};
