import type { WeeklyScore } from '../../table/index.js';
import { some } from './grammar.js';

// The deal of the week.

export const weekly = {
  title: (monday: string): string => `Deal of the week · ${monday}`,
  rules: (ends: string): string =>
    `Every team here gets the same cards. Two seats, one attempt a person, no hints. It ends ${ends}.`,
  score: ({ isWin, turns, outbreaks, cures }: WeeklyScore): string =>
    isWin
      ? `won in ${some(turns, 'turn')}, ${some(outbreaks, 'outbreak')}`
      : `lost in turn ${turns}, ${some(cures, 'cure')}`,
  par: (score: string): string => `Par: the bot ${score}`,
  noPar: 'Par is the bot’s result. It plays once the first team has begun.',
  playing: (teams: number): string => `${some(teams, 'team')} still playing`,
  more: (teams: number): string => `and ${teams} more`,
  final: 'Final standings',
  alone: 'Play both seats',
  friend: 'Play with a friend…',
  last: 'Last standings',
  play: 'Play this week’s deal',
  replay: 'Replay that deal',
  share: 'Share the result',
  shared: (channel: string): string => `Posted in ${channel}. To copy:`,
  notShared: (channel: string): string => `The bot cannot post in ${channel}. To copy:`,
  waiting: (host: string, friend: string): string =>
    `${friend} ${host} asks you to play it together. **Join** deals the cards, and uses this week’s attempt for you both.`,
  begun: (ends: string): string => `It counts if you finish before the week ends, ${ends}.`,
  sealed: (ends: string): string => `\`/weekly\` shows your place. The seed is secret until the week ends, ${ends}.`,
  late: 'The week ended before this game did, so it is not scored.',
  hasPlayed: (name: string): string => `${name} has already used this week’s attempt.`,
  notYourself: 'Pick someone else, or play both seats.',
};
