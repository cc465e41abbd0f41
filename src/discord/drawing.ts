import type { Host } from '../host/index.js';
import { type Drawn, drawPost, turnsNeeded } from '../messages/index.js';
import { type FinishedTurn, type Post, type Room, readPostKey } from '../table/index.js';

export interface Drawing {
  /** The table as it is now. */
  readonly room: Room;
  readonly drawn: Drawn | null;
}

export async function turnsFor(host: Host, { round }: Pick<Room, 'round'>, post: Post): Promise<FinishedTurn[]> {
  const range = round?.phase === 'play' && round.id === post.round && turnsNeeded(post, round);
  return range ? host.store.history.turns(post.round, ...range) : [];
}

/** Draws a post from what is stored at this moment, so that changes in quick succession become one edit. */
export async function draw(host: Host, channelId: string, key: string, isNameless: boolean): Promise<Drawing | null> {
  const room = await host.find(channelId);
  if (!room) return null;
  const post = readPostKey(key);
  const table = room.round?.id === post.round ? room : ((await host.store.history.game(channelId, post.round)) ?? room);
  const turns = await turnsFor(host, table, post);
  const named = table === room && turns.length === 0 ? room : await host.roomOf(room, table, turns);
  return { room, drawn: drawPost(isNameless ? withoutPlayersWords(named) : named, post, turns) };
}

/** For a server whose AutoMod objects to a name or a note. */
function withoutPlayersWords(room: Room): Room {
  const { round } = room;
  return {
    ...room,
    members: Object.fromEntries(
      Object.entries(room.members).map(([key, member], index) => [key, { ...member, name: `#${index + 1}` }]),
    ),
    round:
      round?.phase === 'play'
        ? { ...round, proposals: round.proposals.map((proposal) => ({ ...proposal, note: '' })) }
        : round,
  };
}
