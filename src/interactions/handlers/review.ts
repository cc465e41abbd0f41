import type { Reviewed } from '../../advisor/index.js';
import { deny, movesIn, needUnsealed, type OpenMatch, type OpenTable } from '../../table/index.js';
import {
  type MatchViewContext,
  REVIEW_LINES,
  type Reply,
  reviewPanel,
  turningPointPanel,
  withMatch,
} from '../../views/index.js';
import type { InteractionContext } from '../context.js';
import { type Handler, numberIn, oneOf } from './arguments.js';

interface ReviewedGame {
  readonly game: MatchViewContext;
  /** Null for a game that does not replay. */
  readonly review: Reviewed | null;
}

const finishedIn = (table: OpenTable | null): OpenMatch =>
  table?.current?.phase === 'play' ? table.current : deny('no-game');

/** Only the log of finished games is asked, so a game in play is never reviewed. */
async function reviewed(context: InteractionContext, table: OpenTable | null, isFresh: boolean): Promise<ReviewedGame> {
  const match = finishedIn(table);
  needUnsealed(match, context.room.world.now);
  const review = await context.reviews.of(match, match.ending ?? deny('no-game'), isFresh);
  const room = await context.queries.withPlayers(context.room, table as OpenTable, []);
  return { game: withMatch({ ...context, room }, match), review };
}

const overview = ({ game, review }: ReviewedGame): Reply =>
  review ? reviewPanel(game, review) : { content: game.words.review.cannot };

/** `ago` counts the channel's finished games back from the latest, which is 1. */
export async function showReview(context: InteractionContext, ago: number): Promise<Reply> {
  const { queries, room, words } = context;
  const table = await queries.finishedGame(room.channelId, undefined, ago - 1);
  if (!table) return { content: ago > 1 ? words.review.noneSoOld : words.review.none };
  return overview(await reviewed(context, table, true));
}

export const turnReviewPage: Handler = async (context, { args: [gameId, page, line = 'better'] }) => {
  const table = await context.queries.finishedGame(context.room.channelId, gameId);
  const found = await reviewed(context, table, page === undefined);
  const point = found.review?.review.turningPoints.find(({ turn }) => String(turn) === page);
  return found.review && point
    ? turningPointPanel(found.game, found.review.review, point, oneOf(line, REVIEW_LINES))
    : overview(found);
};

export const playOnFrom: Handler = async (context, { args: [gameId, page] }) => {
  const { queries, room } = context;
  const turn = numberIn(page);
  const game = finishedIn(await queries.finishedGame(room.channelId, gameId));
  return {
    asks: { kind: 'play-on', game, moves: movesIn(await queries.turns(game.id)), turn },
  };
};
