import type { Post } from '../generated/sqlite/client.js';
import type { Database } from './database.js';
import { inShard, type Shard } from './shards.js';

export type PostRow = Readonly<Post>;

type Progress = Partial<Pick<Post, 'messageId' | 'nonce' | 'triedAt' | 'triedText' | 'shownText' | 'shownPicture'>>;

/** Which messages are out of date, and how far their sending has come. */
export class Outbox {
  constructor(
    private readonly db: Database,
    private readonly shard: Shard,
  ) {}

  postsIn(channelId: string): Promise<PostRow[]> {
    return this.db.post.findMany({ where: { channelId } });
  }

  showing(messageId: string): Promise<PostRow | null> {
    return this.db.post.findFirst({ where: { messageId } });
  }

  /** Only this shard's. */
  async channelsWaiting(): Promise<string[]> {
    const rows = await this.db.$queryRaw<{ channelId: string }[]>`
      SELECT DISTINCT "channelId" FROM "Post" JOIN "Table" USING ("channelId")
      WHERE "isDirty" = TRUE AND ${inShard(this.shard)}`;
    return rows.map(({ channelId }) => channelId);
  }

  async note(post: PostRow, progress: Progress): Promise<PostRow> {
    await this.db.post.updateMany({ where: { id: post.id }, data: progress });
    return { ...post, ...progress };
  }

  /** A post that was marked again meanwhile stays dirty. */
  async settle(post: PostRow, shown: Progress): Promise<void> {
    const { id, revision } = post;
    const { count } = await this.db.post.updateMany({ where: { id, revision }, data: { ...shown, isDirty: false } });
    if (count === 0) await this.note(post, shown);
  }

  /** For a message that will never change again. */
  async drop({ id, revision }: PostRow): Promise<void> {
    await this.db.post.deleteMany({ where: { id, revision } });
  }
}
