import type { Advice } from '../advisor/index.js';
import { waitingFor } from '../engine/index.js';
import { prefer } from '../host/index.js';
import {
  boardReply,
  button,
  buttonRows,
  cancelButton,
  controlId,
  hintPanel,
  historyPanel,
  mePanel,
  type Reply,
  withMatch,
  zoneOffer,
} from '../messages/index.js';
import { writeGame } from '../notation/index.js';
import {
  deny,
  isDerelict,
  isSeated,
  type OpenTable,
  type Preferences,
  readPostKey,
  TUTORIAL,
  turnPost,
  willingSeats,
} from '../table/index.js';
import { type Desk, type Game, type Response, runningGame } from './desk.js';
import { turnsFor } from './drawing.js';

// What a command and its button have in common.

export function takeSeats(desk: Desk, seats: number | null, isCasual = false): Response {
  const { preferences, room, me } = desk;
  const isFirst = preferences.zone === null && !isSeated(room.round, me) && !desk.hasPlayed;
  return {
    asks: { kind: 'join', seats, isCasual },
    after: (seated) => (isFirst ? zoneOffer(seated, seated.words.receipts.join) : null),
  };
}

/** A player moves the board down the channel. Anyone else gets a look of their own. */
export async function showBoard(desk: Desk): Promise<Response> {
  const { round } = desk.room;
  if (round?.phase !== 'play' || desk.isManager || isSeated(round, desk.me)) return { asks: { kind: 'repost' } };
  const game = runningGame(desk);
  return boardReply(game, await turnsFor(desk.host, desk.room, readPostKey(turnPost(round))));
}

/** The channel's latest game, which may be the one before an open lobby. */
async function latestGame({ room, host }: Desk): Promise<OpenTable> {
  const table = room.round?.phase === 'play' ? room : await host.store.history.game(room.channelId);
  return table ?? deny(room.round ? 'not-started' : 'no-game');
}

export async function showHistory(desk: Desk, last?: number): Promise<Reply> {
  const table = await latestGame(desk);
  if (table.round?.phase !== 'play') deny('no-game');
  const turns = await desk.host.store.history.turns(table.round.id);
  const room = await desk.host.roomOf(desk.room, table, turns);
  return historyPanel(withMatch({ ...desk, room }, table.round), turns, last);
}

export async function exportGame(desk: Desk): Promise<Reply> {
  const { round: match } = await latestGame(desk);
  if (match?.phase !== 'play') deny('no-game');
  // The turn in the snapshot is left out of the log's, which may be newer by now.
  const turns = [...(await desk.host.store.history.turns(match.id, 0, match.turn.number - 1)), match.turn];
  const moves = turns.flatMap(({ entries }) => entries.flatMap((entry) => entry.moves));
  const shuffle = match.ending ? { seed: match.ending.seed } : { seedHash: match.seedHash };
  // The tutorial starts from a fixed position, so it has no secret to keep.
  const isTutorial = match.occasion === 'tutorial';
  const file = isTutorial ? { format: 1, ...TUTORIAL, moves } : writeGame(match.rules, shuffle, moves);
  return {
    content: desk.words.exported(match.ending !== null || isTutorial),
    file: { name: `pandemic-${match.id}.json`, text: JSON.stringify(file, null, 2) },
  };
}

export async function changeMe(desk: Desk, change: Partial<Preferences>): Promise<Reply> {
  const isChange = Object.keys(change).length > 0;
  return mePanel(desk, isChange ? await prefer(desk.host, desk.member.userId, change) : desk.preferences);
}

export function hintsFor(game: Game): Promise<Advice[]> {
  const { view, room, thinker } = game;
  const willing = willingSeats(game, room.world).filter((seat) => seat !== view.active);
  return thinker.hints({ view, seat: view.active, willing });
}

/** The game is marked as helped before the help is shown. */
export function giveHint(desk: Desk): Response {
  const game = runningGame(desk);
  if (waitingFor(game.view)?.for !== 'action') return { content: game.words.draft.noHint };
  return { asks: { kind: 'hint' }, after: async () => hintPanel(game, await hintsFor(game)) };
}

/** One tap could end the game, so it asks first. A lobby holds nothing to lose. */
export function askToAbandon(desk: Desk): Response {
  const { round } = desk.room;
  if (round?.phase !== 'play' || round.ending) return { asks: { kind: 'abandon', agrees: true, vote: null } };
  if (!desk.isManager && !isDerelict(round) && !isSeated(round, desk.me)) deny('not-seated');
  if (round.occasion === 'campaign' && !isDerelict(round)) deny('no-conceding');
  const yes = button(controlId({ round: round.id }, ['abandon', 'yes']), desk.words.buttons.abandon, 'danger');
  return { content: desk.words.abandon.question, rows: buttonRows(yes, cancelButton(desk)) };
}
