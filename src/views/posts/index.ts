import type { FinishedTurn, Post, Room } from '../../table/index.js';
import { isCampaignPost } from '../../table/index.js';
import { campaignPost } from '../campaign/posts.js';
import { type MatchViewContext, viewContextOf, withMatch } from '../context.js';
import { nextPlayerPost } from '../planning/next-turn.js';
import { wishPost } from '../planning/wish.js';
import { proposalPost } from '../proposals/post.js';
import { cardPost } from '../threads/card.js';
import { withInvitation } from '../threads/invitation.js';
import { sharePost } from '../weekly/posts.js';
import { abandonPost, callPost, offerPost, seatedPost } from './call.js';
import type { PostContent } from './content.js';
import { endPost } from './end.js';
import { lobbyPost, startedLobbyPost } from './lobby.js';
import { replayPost } from './replay.js';
import { currentTurnPost, finishedTurnPost } from './turn.js';

function matchPost(
  context: MatchViewContext,
  { kind, number, copy }: Post,
  turns: readonly FinishedTurn[],
  isLatest: boolean,
): PostContent | null {
  const { match } = context;
  switch (kind) {
    case 'lobby':
      return startedLobbyPost(context);
    case 'turn': {
      const finished = turns.find((turn) => turn.number === number);
      if ((finished ?? match.turn).copy !== copy) return null;
      return finished ? finishedTurnPost(context, finished) : currentTurnPost(context, turns);
    }
    case 'call':
      return match.pending.call?.id === number ? callPost(context, match.pending.call) : null;
    case 'offer': {
      const seat = match.seats.findIndex(({ offer }) => offer?.id === number);
      const taken = match.seats[seat];
      return taken ? offerPost(context, seat, taken) : null;
    }
    case 'seated':
      return seatedPost(context, number);
    case 'abandon':
      return match.abandon?.id === number ? abandonPost(context, match.abandon) : null;
    case 'proposal': {
      const proposal = match.planning.proposals.find(({ id }) => id === number);
      return proposal ? proposalPost(context, proposal) : null;
    }
    case 'share':
      return sharePost(context);
    case 'wish':
      return match.planning.wish?.id === number ? wishPost(context, match.planning.wish) : null;
    case 'next': {
      const { calledNext } = match.thisTurn;
      return calledNext && match.turn.number === number && !match.ending ? nextPlayerPost(context, calledNext) : null;
    }
    case 'replay':
      return match.ending && replayPost(context, turns);
    default:
      return match.ending && endPost(context, match.ending, turns, isLatest);
  }
}

/**
 * What a post should show now; null if its message should go. `room` holds the post's own game, if that still exists,
 * and `isLatest` says that nothing has taken its place in the channel.
 */
export function drawPost(room: Room, post: Post, turns: readonly FinishedTurn[], isLatest = true): PostContent | null {
  const context = viewContextOf(room);
  const { current } = room;
  if (isCampaignPost(post)) return campaignPost(context, post);
  if (post.kind === 'card' || post.kind === 'first-message') return cardPost(context, post);
  const closed =
    room.campaign?.progress.stage === 'before' ? context.words.closing.monthKept : context.words.lobby.closed;
  if (current?.id !== post.ownerId)
    return post.kind === 'lobby' ? { content: closed, isSilent: true, isFinal: true } : null;
  if (current.phase === 'lobby')
    return current.copy === post.copy ? withInvitation(context, current, lobbyPost(context, current)) : null;
  return matchPost(withMatch(context, current), post, turns, isLatest);
}
