import { randomBytes } from 'node:crypto';
import { Prisma } from '../generated/sqlite/client.js';
import { DEFAULT_PREFERENCES, type Member, type Person, type PersonKey, type Preferences } from '../table/index.js';
import type { Database } from './database.js';
import { notSaved } from './errors.js';

export interface KnownPerson {
  readonly key: PersonKey;
  readonly person: Person;
}

interface Row {
  readonly key: string;
  readonly preferences: string;
  readonly activeAt: Date | null;
}

const known = ({ key, preferences, activeAt }: Row): KnownPerson => ({
  key,
  person: { ...DEFAULT_PREFERENCES, ...JSON.parse(preferences), activeAt: activeAt?.getTime() ?? null },
});

export const newPersonKey = (): PersonKey => randomBytes(9).toString('base64url');

export class People {
  constructor(private readonly db: Database) {}

  async find(userId: string): Promise<KnownPerson | null> {
    const row = await this.db.person.findUnique({ where: { userId } });
    return row && known(row);
  }

  /** Stores someone who sets their preferences, with the server in which they do. `guildId` is empty in a direct message. */
  async enrol(userId: string, guildId: string, now: number): Promise<KnownPerson> {
    const update = { preferredAt: new Date(now) };
    return this.db
      .$transaction(async (tx) => {
        const row = await tx.person.upsert({
          where: { userId },
          create: { userId, key: newPersonKey(), ...update },
          update,
        });
        const membership = { guildId, personKey: row.key };
        if (guildId)
          await tx.membership.upsert({ where: { guildId_personKey: membership }, create: membership, update: {} });
        return known(row);
      })
      .catch(notSaved);
  }

  async at(channelId: string, keys: readonly PersonKey[]): Promise<(KnownPerson & Member)[]> {
    if (keys.length === 0) return [];
    // Every tap reads this three times, and Prisma would make two queries of it.
    const rows = await this.db.$queryRaw<(Row & Member)[]>`
      SELECT "key", "userId", "preferences", "activeAt", "name" FROM "Name" JOIN "Person" ON "key" = "personKey"
      WHERE "channelId" = ${channelId} AND "personKey" IN (${Prisma.join([...keys])})`;
    return rows.map((row) => ({ ...known(row), userId: row.userId, name: row.name }));
  }

  async prefer(key: PersonKey, change: Partial<Preferences>): Promise<Person> {
    return this.db
      .$transaction(async (tx) => {
        // Reading by a write locks the row, so that two changes at once both count.
        const row = await tx.person.update({ where: { key }, data: { key } });
        const preferences = JSON.stringify({ ...JSON.parse(row.preferences), ...change });
        return known(await tx.person.update({ where: { key }, data: { preferences } })).person;
      })
      .catch(notSaved);
  }

  /** Their names and results go with the row. What tables keep of them is a key that leads nowhere. */
  async forget(key: PersonKey): Promise<void> {
    await this.db.person.deleteMany({ where: { key } }).catch(notSaved);
  }
}
