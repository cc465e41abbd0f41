import { type Commit, Conflict, ONLY_SHARD, type PostRow, type Store } from '../../src/store/index.js';
import { flagsOf, handledAfter } from '../../src/store/tables.js';
import { DEFAULT_PREFERENCES, NO_SETUP, openTable, peopleNamed, STRANGER, statsOf } from '../../src/table/index.js';

const UNSENT = { messageId: null, nonce: null, triedAt: null, triedText: null, shownText: null, shownPicture: null };

/** Refuses what is not there, so that a new query fails by its name. */
const only = (name: string, part: object) =>
  new Proxy(part, {
    get: (_, key: string) =>
      part[key] ?? (() => Promise.reject(new Error(`Add ${name}.${key} to memory-store.ts, or use support/table.ts.`))),
  });

/** One shard's store with no database. Saves go through JSON, as real ones do. */
export function memoryStore(): Store {
  const tables = new Map();
  const people = new Map();
  const posts = new Map<number, PostRow>();
  const turns = [];
  const games = [];
  const results = [];
  const outages = [];
  let beatAt = Number.POSITIVE_INFINITY;
  let serial = 0;

  const rows = () => [...tables.values()];
  const postsIn = (channelId: string) => [...posts.values()].filter((post) => post.channelId === channelId);
  const resultsIn = (guildId: string) => results.flatMap((row) => (row.guildId === guildId ? row.result : []));
  const known = ({ key, person }) => structuredClone({ key, person });
  const find = (userId: string) => [...people.values()].find((row) => row.userId === userId);
  const deadlines = (limit: number) =>
    rows()
      .filter(({ dueAt }) => dueAt !== null)
      .sort((a, b) => a.dueAt - b.dueAt)
      .slice(0, limit);
  const note = (post: PostRow, progress: object) => {
    if (posts.has(post.id)) posts.set(post.id, { ...posts.get(post.id), ...progress });
    return { ...post, ...progress };
  };

  async function commit(commit: Commit) {
    const { before, outcome, now, hasJobs, members } = commit;
    const { channelId, guildId } = before;
    const { table, dueAt } = outcome;
    if ((tables.get(channelId)?.revision ?? 0) !== before.revision) throw new Conflict();
    const revision = before.revision + 1;
    const saved = { state: JSON.stringify(table), handled: handledAfter(commit), ...flagsOf(table) };
    tables.set(channelId, { channelId, guildId, revision, dueAt, hasJobs, ...saved });
    for (const turn of outcome.turns)
      turns.push({ gameId: table.current.id, number: turn.number, record: JSON.stringify(turn) });
    if (outcome.turns.length > 0 && table.current.ending)
      games.push({ channelId, id: table.current.id, state: JSON.stringify(openTable(table)) });
    results.push(...outcome.results.map((result) => ({ guildId, gameId: table.current.id, result })));
    for (const [index, { key, userId, name, isNew }] of members.entries()) {
      const isNamed = peopleNamed(openTable(table), outcome.turns).includes(key);
      if (isNew && isNamed) people.set(key, { key, userId, person: { ...STRANGER }, names: new Map() });
      if (index === 0 && people.has(key)) people.get(key).person.activeAt = now;
      if (isNamed) people.get(key).names.set(channelId, name);
    }
    for (const key of outcome.posts) {
      const post = postsIn(channelId).find((each) => each.key === key) ?? { id: ++serial, channelId, key, ...UNSENT };
      posts.set(post.id, { ...post, isDirty: true, revision });
    }
  }

  const parts = {
    tables: {
      commit,
      async load(channelId) {
        const { guildId, revision, handled, state } = tables.get(channelId) ?? {};
        return state ? { channelId, guildId, revision, handled, table: JSON.parse(state) } : null;
      },
      deadlines: async (limit) => deadlines(limit),
      nextDueAt: async () => deadlines(1)[0]?.dueAt ?? null,
      postpone: async (channelId, dueAt) => void Object.assign(tables.get(channelId), { dueAt }),
      withOpenSeats: async () => [],
      channelsWith: async (flag) => rows().flatMap((row) => (row[flag] ? row.channelId : [])),
      allFor: async (key) => [...(people.get(key)?.names.keys() ?? [])],
      openFor: async (key) => [...(people.get(key)?.names.keys() ?? [])].filter((id) => tables.get(id).isOpen),
    },
    history: {
      turns: async (id, first = 0, last = Number.POSITIVE_INFINITY) =>
        turns
          .filter(({ gameId, number }) => gameId === id && number >= first && number <= last)
          .map(({ record }) => JSON.parse(record)),
      game: async (channelId, id, skip = 0) =>
        JSON.parse(
          games.filter((game) => game.channelId === channelId && game.id === (id ?? game.id)).at(-1 - skip)?.state ??
            null,
        ),
      review: async (id) => JSON.parse(games.find((game) => game.id === id).review ?? null),
      async keepReview(id, reviewed) {
        games.find((game) => game.id === id).review = JSON.stringify(reviewed);
      },
    },
    people: {
      find: async (userId) => (find(userId) ? known(find(userId)) : null),
      async enrol(userId) {
        const person = { ...DEFAULT_PREFERENCES, activeAt: null };
        const row = find(userId) ?? { key: `person${++serial}`, userId, person, names: new Map() };
        people.set(row.key, row);
        return known(row);
      },
      at: async (channelId, keys) =>
        [...people.values()]
          .filter(({ key, names }) => keys.includes(key) && names.has(channelId))
          .map((row) => ({ ...known(row), userId: row.userId, name: row.names.get(channelId) })),
      prefer: async (key, change) => structuredClone(Object.assign(people.get(key).person, change)),
      forget: async (key) => void people.delete(key),
    },
    outbox: {
      postsIn: async (channelId) => postsIn(channelId),
      channelsWaiting: async () => [...tables.keys()].filter((id) => postsIn(id).some(({ isDirty }) => isDirty)),
      note: async (post, progress) => note(post, progress),
      settle: async (post, shown) =>
        void note(post, { ...shown, isDirty: posts.get(post.id)?.revision !== post.revision }),
      drop: async ({ id, revision }) => void (posts.get(id)?.revision === revision && posts.delete(id)),
    },
    lease: {
      shard: ONLY_SHARD,
      take: async () => {},
      check: async () => {},
      async beat(now) {
        beatAt = now;
      },
      wasAhead: async () => false,
      async comeBack(now) {
        if (beatAt < now) outages.push({ from: beatAt, to: now });
        beatAt = now;
        return [...outages];
      },
    },
    setups: { of: async () => NO_SETUP },
    weeks: { unclosed: async () => [] },
    forwarded: { due: async () => [] },
    results: {
      of: async (guildId, key) => resultsIn(guildId).filter(({ person }) => person === key),
      async rates(guildId) {
        const rows = results.filter((row) => row.guildId === guildId && !row.result.isAssisted);
        const games = [...new Map(rows.map(({ gameId, result }) => [gameId, result])).values()];
        return { byLevel: statsOf(games).byLevel, byRole: statsOf(rows.map(({ result }) => result)).byRole };
      },
      async leaders(guildId, limit) {
        const wins = resultsIn(guildId).filter(({ isWin, isAssisted }) => isWin && !isAssisted);
        const standings = [...people.values()].map(({ key, names }) => {
          const own = wins.filter(({ person }) => person === key);
          return {
            name: [...names.values()].at(-1),
            points: own.reduce((sum, { points }) => sum + points, 0),
            wins: own.length,
          };
        });
        return standings
          .filter(({ wins }) => wins > 0)
          .sort((a, b) => b.points - a.points)
          .slice(0, limit);
      },
    },
    servers: { noteBack: async () => {} },
  };
  return {
    ...Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, only(name, part)])),
    close: async () => {},
  };
}
