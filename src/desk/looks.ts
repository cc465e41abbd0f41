import { boardReply, closeUpPanel, historyPanel, type Reply, withMatch } from '../messages/index.js';
import { writeGame } from '../notation/index.js';
import { deny, isSeated, type OpenTable, readPostKey, seatsHeld, TUTORIAL, turnPost } from '../table/index.js';
import { type Handler, seatIn } from './arguments.js';
import { type Desk, gameAt, type Response, runningGame } from './desk.js';

/** A player moves the board down the channel. Anyone else gets a look of their own. */
export async function showBoard(desk: Desk): Promise<Response> {
  const { round } = desk.room;
  if (round?.phase !== 'play' || desk.isManager || isSeated(round, desk.me)) return { asks: { kind: 'repost' } };
  const game = runningGame(desk);
  return boardReply(game, await desk.host.rooms.turnsFor(desk.room, readPostKey(turnPost(round))));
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
  const room = await desk.host.rooms.around(desk.room, table, turns);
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

export const closeUp: Handler = (desk, { args: [seat] }) => {
  const game = gameAt(desk);
  const { active } = game.view;
  const own = seatsHeld(game.match, desk.me);
  const usual = own.includes(active) ? active : (own[0] ?? active);
  return closeUpPanel(game, seat === undefined ? usual : seatIn(game, seat));
};
