import type { Lobby, MatchState } from './table.js';

/** Names a message that the table keeps in its channel. `number` is a turn's, or an id. */
export interface Post {
  readonly kind: 'lobby' | 'turn' | 'call' | 'offer' | 'abandon' | 'proposal' | 'end' | 'council' | 'disband' | 'year';
  readonly round: string;
  readonly number: number;
  /** Moving a message down the channel makes a new copy, and the old one is deleted. */
  readonly copy: number;
}

export const postKey = (kind: Post['kind'], round: string, number = 0, copy = 0): string =>
  `${kind}:${round}:${number}:${copy}`;

export function readPostKey(key: string): Post {
  const [kind, round = '', number, copy] = key.split(':');
  return { kind: kind as Post['kind'], round, number: Number(number), copy: Number(copy) };
}

export const turnPost = ({ id, turn }: MatchState): string => postKey('turn', id, turn.number, turn.copy);

/** The messages that still change with the table, in the order in which they belong in the channel. */
export function openPosts(round: Lobby | MatchState | null): string[] {
  if (!round) return [];
  const { id } = round;
  if (round.phase === 'lobby') return [postKey('lobby', id, 0, round.copy)];
  if (round.ending) return [];
  return [
    turnPost(round),
    ...round.proposals.flatMap((proposal) => (proposal.closed ? [] : [postKey('proposal', id, proposal.id)])),
    ...round.chairs.flatMap(({ offer }) => (offer ? [postKey('offer', id, offer.id)] : [])),
    ...(round.abandon ? [postKey('abandon', id, round.abandon.id)] : []),
    ...(round.call ? [postKey('call', id, round.call.id)] : []),
  ];
}
