import { randomBytes } from 'node:crypto';
import { DEFAULT_PREFERENCES, type Member, type Person, type PersonKey, type Preferences } from '../table/index.js';
import type { Database } from './database.js';
import { NotSaved } from './errors.js';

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

const notSaved = (cause: unknown): Promise<never> =>
  Promise.reject(new NotSaved('A person could not be written', { cause }));

export class People {
  constructor(private readonly db: Database) {}

  async find(userId: string): Promise<KnownPerson | null> {
    const row = await this.db.person.findUnique({ where: { userId } });
    return row && known(row);
  }

  /** Finds a user's key, or gives them one. */
  async enrol(userId: string): Promise<KnownPerson> {
    const create = { userId, key: randomBytes(9).toString('base64url') };
    return (
      (await this.find(userId)) ??
      known(await this.db.person.upsert({ where: { userId }, create, update: { userId } }).catch(notSaved))
    );
  }

  async at(channelId: string, keys: readonly PersonKey[]): Promise<(KnownPerson & Member)[]> {
    if (keys.length === 0) return [];
    const rows = await this.db.name.findMany({
      where: { channelId, personKey: { in: [...keys] } },
      include: { person: true },
    });
    return rows.map(({ name, person }) => ({ ...known(person), userId: person.userId, name }));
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
