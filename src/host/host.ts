import { randomBytes } from 'node:crypto';
import { matchedSeed } from '../engine/index.js';
import type { KnownPerson, WeekId } from '../store/index.js';
import {
  type Commit,
  Conflict,
  NotSaved,
  newPersonKey,
  owns,
  type Store,
  type StoredTable,
  Unconfirmed,
  UnreadableSave,
} from '../store/index.js';
import {
  addressedTo,
  type Decision,
  Denied,
  decide,
  type Fresh,
  jobsOf,
  type Member,
  openTable,
  type PersonKey,
  type PersonRequest,
  peopleNamed,
  type Request,
  type Room,
  STRANGER,
  type Stamp,
  type SystemRequest,
  weekToDeal,
  withTable,
} from '../table/index.js';
import type { Clock } from './clock.js';
import { Queries } from './queries.js';
import { Queues } from './queues.js';
import { type Channel, Rooms } from './rooms.js';

export interface Submission {
  readonly interactionId: string;
  readonly member: Member;
  readonly isManager: boolean;
  readonly asks: PersonRequest;
  readonly stamp?: Stamp | undefined;
  /** Those whom the request is addressed to. Their keys are filled in. */
  readonly guests?: readonly Member[] | undefined;
  /** The look at the table that the request was made from. */
  readonly seen?: Room;
}

export interface Answer {
  /** Null for an interaction that has been handled before. */
  readonly decision: Decision | null;
  /** The table afterwards. */
  readonly room: Room;
  readonly me: PersonKey;
}

/** A table as a commit left it. */
export interface Saved {
  readonly revision: number;
  readonly room: Room;
}

export interface Committed {
  readonly channelId: string;
  /** Null if the table now names someone who has yet to be looked up. */
  readonly saved: Saved | null;
  readonly dueAt: number | null;
  readonly hasPosts: boolean;
  readonly hasJobs: boolean;
  /** The week whose deal it has used, or waits to. */
  readonly week: WeekId | null;
}

export const randomFresh = (): Fresh => ({
  id: randomBytes(6).toString('base64url'),
  seed: randomBytes(16).toString('hex'),
});

const ifConflict =
  <T>(task: () => Promise<T>) =>
  (error: unknown): Promise<T> =>
    error instanceof Conflict ? task() : Promise.reject(error);

/** A second process wrote the table, or a person was stored or deleted meanwhile. Deciding again is the right answer. */
const onceMore = <T>(task: () => Promise<T>): Promise<T> => task().catch(ifConflict(task));

/** The loop: for each channel, one request at a time is loaded, decided and committed. */
export class Host {
  private readonly queues = new Queues();
  private readonly listeners: ((committed: Committed) => void)[] = [];
  readonly rooms: Rooms;
  readonly queries: Queries;
  readonly writes = { saved: 0, failed: 0 };
  /** Notices time that has passed unseen, so that no decision counts it against anyone. */
  beforeDeciding: () => Promise<void> = async () => {};

  constructor(
    readonly store: Store,
    readonly clock: Clock,
    private readonly fresh: () => Fresh = randomFresh,
  ) {
    this.rooms = new Rooms(store, clock);
    this.queries = new Queries(store, this.rooms);
  }

  onCommit(listener: (committed: Committed) => void): void {
    this.listeners.push(listener);
  }

  get isBusy(): boolean {
    return this.queues.size > 0;
  }

  submit(channel: Channel, submission: Submission): Promise<Answer> {
    const { channelId } = channel;
    const { seen } = submission;
    const afresh = (): Promise<Answer> =>
      onceMore(async () => {
        const before = await this.rooms.load(channel);
        return this.answer(before, await this.roomFor(before), submission);
      });
    // What was just looked at need not be read again: the commit fails if the table has changed since.
    const before = seen?.channelId === channelId && !this.queues.has(channelId) && this.rooms.saveOf(seen);
    if (!before) return this.queues.add(channelId, afresh);
    return this.queues.add(channelId, async () => {
      await this.beforeDeciding();
      return this.answer(before, this.rooms.atPresent(seen), submission).catch(ifConflict(afresh));
    });
  }

  private async answer(before: StoredTable, seen: Room, submission: Submission): Promise<Answer> {
    const { interactionId, member, isManager, asks, stamp, guests = [] } = submission;
    const me = await this.identify(seen, member);
    const invited = await Promise.all(
      guests.map((guest) => (guest.userId === member.userId ? me : this.identify(seen, guest))),
    );
    const { key } = me;
    const members = [...new Set([me, ...invited])];
    const people = {
      ...Object.fromEntries(members.map((each) => [each.key, each.person])),
      [key]: { ...me.person, activeAt: seen.world.now },
    };
    const room: Room = {
      ...seen,
      members: {
        ...seen.members,
        ...Object.fromEntries(members.map(({ key, userId, name }) => [key, { userId, name }])),
      },
      world: { ...seen.world, people: { ...seen.world.people, ...people } },
    };
    if (before.handled.includes(interactionId)) return { decision: null, room, me: key };
    const request = {
      by: { key, isManager },
      asks: addressedTo(
        asks,
        invited.map((guest) => guest.key),
      ),
      ...(stamp && { stamp }),
    };
    const decision = await this.change(before, room, request, { interactionId, members });
    return { decision, room: decision.ok ? { ...room, ...openTable(decision.table) } : room, me: key };
  }

  /** For timers, deliveries, jobs and people's own changes. What cannot be decided here is forwarded. */
  async report(channelId: string, asks: SystemRequest): Promise<Decision | null> {
    const decision = await this.decideOn(channelId, asks).catch((error) => {
      // A save that cannot be read must not keep anyone from being forgotten.
      if (error instanceof UnreadableSave && asks.kind === 'forget') return null;
      throw error;
    });
    if (!decision) await this.store.forwarded.leave(channelId, asks);
    return decision;
  }

  /** Null for another shard's table. */
  decideOn(channelId: string, asks: SystemRequest): Promise<Decision | null> {
    const task = async (): Promise<Decision | null> => {
      const before = await this.store.tables.load(channelId);
      if (!before) return { ok: false, denial: { why: 'no-game' } };
      if (!owns(this.store.lease.shard, before.guildId)) return null;
      const room = await this.roomFor(before);
      return this.change(before, room, { by: null, asks }, { interactionId: null, members: [] });
    };
    return this.queues.add(channelId, () => onceMore(task));
  }

  private async roomFor(stored: StoredTable): Promise<Room> {
    await this.beforeDeciding();
    return this.rooms.of(stored);
  }

  /** A newcomer gets a key, and is stored only by a commit whose table names them. */
  private async identify(room: Room, member: Member): Promise<Commit['members'][number] & KnownPerson> {
    const known = await this.rooms.personIn(room, member.userId);
    const { key, person } = known ?? { key: newPersonKey(), person: STRANGER };
    return { ...member, key, person, isNew: !known, isNameStored: room.members[key]?.name === member.name };
  }

  private async change(
    before: StoredTable,
    room: Room,
    request: Request,
    source: Pick<Commit, 'interactionId' | 'members'>,
  ): Promise<Decision> {
    const { world, members } = room;
    const forgotten = peopleNamed(room).filter((person) => !(person in members));
    const number = weekToDeal(before.table, request, world.now);
    const week = number === null ? null : { guildId: before.guildId, number };
    const fresh = this.fresh();
    const seed = week ? await this.store.weeks.seedOf(week, matchedSeed(fresh.seed)) : fresh.seed;
    const outcome = decide(before.table, request, world, { ...fresh, seed }, forgotten);
    if (!outcome.ok) return outcome;
    const hasJobs = jobsOf(openTable(outcome.table), world).length > 0;
    try {
      await this.store.tables.commit({ before, outcome, now: world.now, hasJobs, ...source });
    } catch (cause) {
      // A rule that spans tables is held by the database.
      if (cause instanceof Denied) return { ok: false, denial: cause.denial };
      if (cause instanceof Conflict) throw cause;
      this.writes.failed += 1;
      throw cause instanceof Unconfirmed ? cause : new NotSaved('The table could not be written', { cause });
    }
    this.writes.saved += 1;
    const after = withTable(room, openTable(outcome.table));
    for (const listener of this.listeners)
      listener({
        channelId: before.channelId,
        saved: after && { revision: before.revision + 1, room: after },
        dueAt: outcome.dueAt,
        hasJobs,
        hasPosts: outcome.posts.length > 0,
        week,
      });
    return outcome;
  }
}
