import type { Host, Saved } from '../../host/index.js';
import { type PostRow, UnreadableSave } from '../../store/index.js';
import { type FinishedTurn, type Post, peopleNamed, type Room, readPostKey } from '../../table/index.js';
import { drawPost, type PostContent, withoutPlayersWords } from '../../views/index.js';

export interface Drawing {
  /** The table as it is now. */
  readonly room: Room;
  readonly drawn: PostContent | null;
}

/** Something is wrong with this one message, and trying again will not mend it. */
export class Undrawable extends Error {}

/**
 * Draws a post from what is stored at this moment, so that changes in quick succession become one edit. `latest` is this
 * process's last commit to the table, which saves reading it back.
 */
export async function draw(
  host: Host,
  { channelId, key, revision }: PostRow,
  latest: Saved | null,
  isNameless: boolean,
): Promise<Drawing | null> {
  const room =
    latest && latest.revision >= revision ? host.rooms.atPresent(latest.room) : await host.rooms.find(channelId);
  if (!room) return null;
  const post = readPostKey(key);
  const { named, turns } = await sourcesOf(host, room, post).catch((cause) => {
    throw cause instanceof UnreadableSave ? new Undrawable('The log of the game cannot be read', { cause }) : cause;
  });
  try {
    const isLatest = room.current?.id === post.ownerId;
    return { room, drawn: drawPost(isNameless ? withoutPlayersWords(named) : named, post, turns, isLatest) };
  } catch (cause) {
    throw new Undrawable('The message cannot be made', { cause });
  }
}

/** The post's own game, which may be over, and the turns that it tells of. */
async function sourcesOf(host: Host, room: Room, post: Post): Promise<{ named: Room; turns: FinishedTurn[] }> {
  const isCurrent = room.current?.id === post.ownerId;
  const table = isCurrent ? room : ((await host.queries.finishedGame(room.channelId, post.ownerId)) ?? room);
  const turns = await host.queries.turnsFor(table, post);
  const isAllNamed = table === room && peopleNamed(room, turns).every((person) => person in room.members);
  return { named: isAllNamed ? room : await host.queries.withPlayers(room, table, turns), turns };
}
