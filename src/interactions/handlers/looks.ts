import { writeGame } from '../../notation/index.js';
import {
  deny,
  isSeated,
  needUnsealed,
  type OpenTable,
  readPostKey,
  seatsHeld,
  TUTORIAL,
  turnPost,
} from '../../table/index.js';
import { boardReply, closeUpPanel, historyPanel, positionPanel, type Reply, withMatch } from '../../views/index.js';
import { gameAt, type InteractionContext, runningGame } from '../context.js';
import type { Intent } from '../intent.js';
import { type Handler, numberIn, seatIn } from './arguments.js';

/** A player moves the board down the channel. Anyone else gets a look of their own, with the whole position. */
export async function showBoard(context: InteractionContext): Promise<Intent> {
  const { current } = context.room;
  if (current?.phase !== 'play' || context.isManager || isSeated(current, context.me))
    return { asks: { kind: 'repost' } };
  const game = runningGame(context);
  const board = boardReply(game, await context.queries.turnsFor(context.room, readPostKey(turnPost(current))));
  return { ...board, content: board.textOnly?.() ?? board.content };
}

/** The channel's latest game, which may be the one before an open lobby. */
async function latestGame({ room, queries }: InteractionContext): Promise<OpenTable> {
  const table = room.current?.phase === 'play' ? room : await queries.finishedGame(room.channelId);
  return table ?? deny(room.current ? 'not-started' : 'no-game');
}

/** A page that is turned stays with its own game, whatever the channel has gone on to. */
export async function showHistory(context: InteractionContext, last?: number, gameId?: string): Promise<Reply> {
  const { room: here, queries } = context;
  const isPast = gameId !== undefined && here.current?.id !== gameId;
  const table = isPast
    ? ((await queries.finishedGame(here.channelId, gameId)) ?? deny('no-game'))
    : await latestGame(context);
  if (table.current?.phase !== 'play') deny('no-game');
  needUnsealed(table.current, context.room.world.now, context.me);
  const turns = await context.queries.turns(table.current.id);
  const room = await context.queries.withPlayers(context.room, table, turns);
  return historyPanel(withMatch({ ...context, room }, table.current), turns, last);
}

export async function exportGame(context: InteractionContext): Promise<Reply> {
  const { current: match } = await latestGame(context);
  if (match?.phase !== 'play') deny('no-game');
  needUnsealed(match, context.room.world.now);
  // The turn in the snapshot is left out of the log's, which may be newer by now.
  const turns = [...(await context.queries.turns(match.id, 0, match.turn.number - 1)), match.turn];
  const moves = turns.flatMap(({ entries }) => entries.flatMap((entry) => entry.moves));
  const shuffle = match.ending ? { seed: match.ending.seed } : { seedHash: match.setup.seedHash };
  // The tutorial starts from a fixed position, so it has no secret to keep.
  const isTutorial = match.setup.occasion === 'tutorial';
  const file = isTutorial ? { format: 1, ...TUTORIAL, moves } : writeGame(match.setup.rules, shuffle, moves);
  return {
    content: context.words.exported(match.ending !== null || isTutorial),
    file: { name: `pandemic-${match.id}.json`, text: JSON.stringify(file, null, 2) },
  };
}

export const turnPage: Handler = (context, { args: [last = 'latest', gameId] }) =>
  showHistory(context, last === 'latest' ? undefined : numberIn(last), gameId);

export function showPosition(context: InteractionContext): Reply {
  const game = runningGame(context);
  return positionPanel(game, seatsHeld(game.match, context.me));
}

export const closeUp: Handler = (context, { args: [seat] }) => {
  const game = gameAt(context);
  const { active } = game.view;
  const own = seatsHeld(game.match, context.me);
  const usual = own.includes(active) ? active : (own[0] ?? active);
  return closeUpPanel(game, seat === undefined ? usual : seatIn(game, seat));
};
