import type { MatchState, OpenMatch } from './play/match.js';
import type { Proposal } from './proposals/proposal.js';
import type { Lobby } from './seats/seat.js';

const OF_CAMPAIGN = ['choices', 'join-request', 'abandon-campaign', 'abandoned', 'restored', 'year'] as const;
/** A `member` is no message: it adds the person who is its owner to the thread. */
const OF_THREAD = ['card', 'first-message', 'share', 'member'] as const;

/** Names a message that the table keeps in its channel. `number` is a turn's, or an id. */
export interface Post {
  readonly kind:
    | 'lobby'
    | 'turn'
    | 'call'
    | 'offer'
    | 'seated'
    | 'abandon'
    | 'proposal'
    | 'wish'
    | 'next'
    | 'replay'
    | 'end'
    | (typeof OF_CAMPAIGN | typeof OF_THREAD)[number];
  readonly ownerId: string;
  readonly number: number;
  /** Moving a message down the channel makes a new copy, and the old one is deleted. */
  readonly copy: number;
  /** The channel that it stands in, if that is not the table's own. */
  readonly elsewhere?: string;
}

export const isCampaignPost = ({ kind }: Post): boolean => OF_CAMPAIGN.some((each) => each === kind);

export const postKey = (kind: Post['kind'], ownerId: string, number = 0, copy = 0, elsewhere?: string | null): string =>
  `${kind}:${ownerId}:${number}:${copy}${elsewhere ? `:${elsewhere}` : ''}`;

export function readPostKey(key: string): Post {
  const [kind, ownerId = '', number, copy, elsewhere] = key.split(':');
  return {
    kind: kind as Post['kind'],
    ownerId,
    number: Number(number),
    copy: Number(copy),
    ...(elsewhere && { elsewhere }),
  };
}

export const turnPost = ({ id, turn }: MatchState): string => postKey('turn', id, turn.number, turn.copy);

/** A played plan's message has End turn, for the rest of its turn. */
export const offersEnd = ({ view, ending }: MatchState, { closed, turn }: Proposal): boolean =>
  closed?.why === 'played' && turn === view.turn && !ending;

/** The messages that still change with the table, in the order in which they belong in the channel. */
export function openPosts(current: Lobby | MatchState | null): string[] {
  if (!current) return [];
  const { id } = current;
  if (current.phase === 'lobby') return [postKey('lobby', id, 0, current.copy)];
  if (current.ending) return current.ending.offersNext ? [postKey('end', id)] : [];
  return [
    turnPost(current),
    ...current.planning.proposals.flatMap((proposal) =>
      proposal.closed && !offersEnd(current, proposal) ? [] : [postKey('proposal', id, proposal.id)],
    ),
    ...(current.planning.wish ? [postKey('wish', id, current.planning.wish.id)] : []),
    ...(current.thisTurn.calledNext ? [postKey('next', id, current.turn.number)] : []),
    ...current.seats.flatMap(({ offer }) => (offer ? [postKey('offer', id, offer.id)] : [])),
    ...(current.abandon ? [postKey('abandon', id, current.abandon.id)] : []),
    ...(current.pending.call ? [postKey('call', id, current.pending.call.id)] : []),
  ];
}

/** The finished turns that a post is drawn from, as the first and last of their numbers. */
export function turnsNeeded({ kind, number }: Post, match: OpenMatch): [first: number, last: number] | null {
  if (kind === 'replay' || kind === 'end') return [0, match.turn.number];
  if (kind !== 'turn') return null;
  return number === match.turn.number && !match.ending ? [number - match.seats.length, number - 1] : [number, number];
}
