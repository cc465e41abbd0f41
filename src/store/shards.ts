import { Prisma } from '../generated/sqlite/client.js';

/** One of the parts into which Discord divides a bot's servers. */
export interface Shard {
  readonly id: number;
  readonly count: number;
}

export const ONLY_SHARD: Shard = { id: 0, count: 1 };

export const shardKeyOf = (guildId: string): bigint => BigInt(guildId) >> 22n;

export const owns = ({ id, count }: Shard, guildId: string): boolean =>
  shardKeyOf(guildId) % BigInt(count) === BigInt(id);

/** `owns` for rows of "Table". Each of its indexes ends in the key, so other shards' rows are skipped unread. */
export const inShard = ({ id, count }: Shard): Prisma.Sql => Prisma.sql`"shardKey" % ${count} = ${id}`;

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

/** Whether some server could belong to both, as it can when the count has changed. */
export const overlap = (a: Shard, b: Shard): boolean => (a.id - b.id) % commonDivisor(a.count, b.count) === 0;
