import { and, some } from './grammar.js';

// The welcome, games in threads, and a server's setup.

export const welcome = {
  title: 'Play Pandemic',
  text: 'One team against four diseases: find the cures together, in an evening or across a day. Each game gets its own thread.',
  more: '`/weekly` the deal of the week · `/games` open seats · `/setup` for managers',
};

export const newGame = {
  kinds: { tutorial: 'Learn', friends: 'Play with friends', bot: 'Play with the bot', campaign: 'Campaign' },
  names: {
    friends: (name: string): string => `${name}’s game`,
    bot: (name: string): string => `${name} and the bot`,
    tutorial: (name: string): string => `${name}’s tutorial`,
    campaign: (name: string): string => `${name}’s campaign`,
    weekly: (names: string): string => `Deal of the week: ${names}`,
  },
  ready: (thread: string): string => `Your game is ready in ${thread}.`,
  already: (thread: string): string => `You have one already, in ${thread}.`,
  seated: (thread: string): string => `You have a seat in ${thread}.`,
  open: 'Open the game',
  invite: 'Invite friends…',
  invited: (names: readonly string[]): string => `Invited: ${and(names)}`,
  noBots: 'A bot cannot be invited. **Add bot** in the lobby seats this one.',
  cannotSee: (names: readonly string[], channel: string): string =>
    `${and(names)} cannot see ${channel}, so they cannot play there.`,
  ping: 'Ping the role',
  pinged: (role: string): string => `${role} has been pinged.`,
  noRole: 'This server has no role to ping. A manager can choose one with `/setup`.',
  pingsUsed: (most: number, time: string): string =>
    `The role was not pinged: it gets ${most} pings an hour, and the next is free ${time}.`,
  needsLobby: 'Only a game with friends or a campaign has seats to invite anyone to.',
  needsDeal: 'A tutorial or a campaign has its own cards and level. Leave `seed` and `level` out.',
  seed: (seed: string): string => `Seed ${seed}, so it is not scored`,
  tooMany: (most: number, threads: readonly string[]): string =>
    `A person can have ${most} games waiting to get going, and you have ${and(threads)}. Play one, or close it with \`/game abandon\`.`,
  lacks: (names: readonly string[], channel: string): string =>
    `For a thread, the bot lacks ${and(names)} in ${channel}. Someone who manages the channel can allow ${names.length === 1 ? 'it' : 'them'}.`,
  refused: {
    'no-threads': 'This kind of channel holds no threads.',
    'no-private': 'The deal of the week needs a private thread. Use `/weekly` in a text channel.',
    'read-only':
      'You cannot write in this channel’s threads. Try another channel, or ask a manager to pick a home with `/setup`.',
    'no-access': 'Discord does not let the bot open a thread there. A manager can check what it may do.',
    full: 'This server has as many open threads as Discord allows. A moderator can close some.',
  },
  here: 'Play here instead',
  ownThread: 'Start one in a thread',
};

export const card = {
  seats: (taken: number, most: number): string => `${taken} of ${most} seats taken`,
  underWay: 'Under way',
  openSeats: (count: number): string => `${some(count, 'seat')} open`,
  result: { won: '🎉 Won', lost: 'Lost', abandoned: 'Abandoned' },
  campaign: (wins: number, games: number): string => `Campaign: ${wins} of ${some(games, 'game')} won`,
  yearOver: (points: number): string => `The year is over, with ${some(points, 'point')}`,
  newCampaign: 'A new campaign',
  watch: 'Look in',
};

export const setup = {
  title: 'This server',
  managersOnly: 'That is for people with Manage Channels or Manage Server for the whole server.',
  home: (channel: string | null): string => `Home: ${channel ?? 'none, so a game opens where it is asked for'}`,
  homeNote: 'New games and the week’s standings go there.',
  role: (role: string | null): string => `Role to ping for open seats: ${role ?? 'none'}`,
  limits: (pings: number, lobbies: number): string =>
    `At most ${pings} pings an hour, and ${lobbies} open lobbies a person.`,
  defaults: (settings: string): string => `New tables start with: ${settings}`,
  homeGone: 'The home channel is gone. Pick another.',
  cannotPing: 'The bot cannot ping the role. A manager can let anyone mention it, or pick another with `/setup`.',
  notEveryone: 'The bot never pings everyone. Pick a role that people opt in to.',
  pickHome: 'Home channel or forum…',
  pickRole: 'Role to ping…',
};
