import type { FinishedTurn, OpenMatch, Post, Room } from '../../table/index.js';
import { seasonPost } from '../campaign/posts.js';
import { type MatchVoice, voiceOf, withMatch } from '../voice.js';
import { abandonPost, callPost, offerPost } from './call.js';
import type { Drawn } from './drawn.js';
import { endPost } from './end.js';
import { lobbyPost, startedLobbyPost } from './lobby.js';
import { proposalPost } from './proposal.js';
import { currentTurnPost, finishedTurnPost } from './turn.js';

/** The finished turns that a post is drawn from, as the first and last of their numbers. */
export function turnsNeeded({ kind, number }: Post, match: OpenMatch): [first: number, last: number] | null {
  if (kind === 'end') return [0, match.turn.number];
  if (kind !== 'turn') return null;
  return number === match.turn.number && !match.ending ? [number - match.chairs.length, number - 1] : [number, number];
}

function matchPost(voice: MatchVoice, { kind, number, copy }: Post, turns: readonly FinishedTurn[]): Drawn | null {
  const { match } = voice;
  switch (kind) {
    case 'lobby':
      return startedLobbyPost(voice);
    case 'turn': {
      const finished = turns.find((turn) => turn.number === number);
      if ((finished ?? match.turn).copy !== copy) return null;
      return finished ? finishedTurnPost(voice, finished) : currentTurnPost(voice, turns);
    }
    case 'call':
      return match.call?.id === number ? callPost(voice, match.call) : null;
    case 'offer': {
      const seat = match.chairs.findIndex(({ offer }) => offer?.id === number);
      const chair = match.chairs[seat];
      return chair ? offerPost(voice, seat, chair) : null;
    }
    case 'abandon':
      return match.abandon?.id === number ? abandonPost(voice, match.abandon) : null;
    case 'proposal': {
      const proposal = match.proposals.find(({ id }) => id === number);
      return proposal ? proposalPost(voice, proposal) : null;
    }
    default:
      return match.ending && endPost(voice, match.ending, turns);
  }
}

/** What a post should show now; null if its message should go. `room` holds the post's own game, if that still exists. */
export function drawPost(room: Room, post: Post, turns: readonly FinishedTurn[]): Drawn | null {
  const voice = voiceOf(room);
  const { round } = room;
  if (post.kind === 'council' || post.kind === 'disband' || post.kind === 'year') return seasonPost(voice, post);
  if (round?.id !== post.round)
    return post.kind === 'lobby' ? { content: voice.words.lobby.closed, isSilent: true, isFinal: true } : null;
  if (round.phase === 'lobby') return round.copy === post.copy ? lobbyPost(voice, round) : null;
  return matchPost(withMatch(voice, round), post, turns);
}
