import { and } from './grammar.js';

// Who may join a campaign, and closing what others share.

export const team = {
  asks: (name: string): string => `**${name}** would like to join your campaign.`,
  idle: 'Nobody has played it for 30 days. If a manager agrees, the old team’s seats are freed.',
  letIn: 'Let them in',
  notNow: 'Not now',
  asked: 'This campaign has its team, so they have been asked to let you in.',
  noSeat: 'You are on the team, but no seat is free in this game.',
  nextGame: 'You have a seat in the campaign’s next game.',
  stoodUp: 'You have given up your seat, and `/join` takes one again. Another `/leave` takes you off the team.',
  left: 'You have no part in this campaign any more.',
  restored: (month: string): string => `The campaign is back, at **${month}**.`,
  waitsForChannel: 'It goes on with `/join`, once this channel is free.',
  shelved: 'The campaign’s game is put away as it stands. Its team brings it back with `/join`.',
  shelveQuestion: 'Put this game away to free the channel? Nothing is lost: its team can bring it back.',
  shelve: 'Put it away',
};

export const closing = {
  wanted: (names: readonly string[]): string => `${and(names)} would close this lobby.`,
  casualWanted: (names: readonly string[]): string =>
    `${and(names)} would like a casual game first. The month’s seats and choices are kept.`,
  close: 'Close the lobby',
  casual: 'Casual game first',
  noted: 'Others are in this lobby, so it closes once more than half of you agree. `/leave` gives up just your seat.',
  monthKept: 'This lobby is closed. The campaign keeps its seats and choices, and `/join` opens its month again.',
  parking: (time: string): string =>
    `this game is still paused. It is parked ${time}, and then anyone can put it away.`,
};
