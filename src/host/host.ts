import { randomBytes } from 'node:crypto';
import {
  type Commit,
  Conflict,
  NotSaved,
  owns,
  type Place,
  type Store,
  type StoredTable,
  UnreadableSave,
} from '../store/index.js';
import {
  type Decision,
  decide,
  type Fresh,
  jobsOf,
  type Member,
  newTable,
  type OpenTable,
  openTable,
  type PersonKey,
  type PersonRequest,
  peopleNamed,
  type Request,
  type Room,
  type Span,
  type Stamp,
  type SystemRequest,
  type Turn,
} from '../table/index.js';
import type { Clock } from './clock.js';
import { campaignContent } from './content.js';
import { Queues } from './work.js';

/** A channel, with the language that a new table there would start in. */
export interface Channel extends Place {
  readonly language: string;
}

export interface Submission {
  readonly interactionId: string;
  readonly member: Member;
  readonly isManager: boolean;
  readonly asks: PersonRequest;
  readonly stamp?: Stamp | undefined;
  /** Someone else whom the request names. */
  readonly guest?: (Member & { readonly key: PersonKey }) | undefined;
}

export interface Answer {
  /** Null for an interaction that has been handled before. */
  readonly decision: Decision | null;
  /** The table afterwards. */
  readonly room: Room;
  readonly me: PersonKey;
}

export interface Committed {
  readonly channelId: string;
  readonly dueAt: number | null;
  readonly hasPosts: boolean;
  readonly hasJobs: boolean;
}

export const randomFresh = (): Fresh => ({
  id: randomBytes(6).toString('base64url'),
  seed: randomBytes(16).toString('hex'),
});

/** The loop: for each channel, one request at a time is loaded, decided and committed. */
export class Host {
  private readonly queues = new Queues();
  private readonly listeners: ((committed: Committed) => void)[] = [];
  private outages: readonly Span[] = [];
  readonly writes = { saved: 0, failed: 0 };

  constructor(
    readonly store: Store,
    readonly clock: Clock,
    private readonly fresh: () => Fresh = randomFresh,
  ) {}

  onCommit(listener: (committed: Committed) => void): void {
    this.listeners.push(listener);
  }

  get isBusy(): boolean {
    return this.queues.size > 0;
  }

  /** Counts the time since the shard's last heartbeat as an outage. */
  async comeBack(): Promise<void> {
    this.outages = await this.store.lease.comeBack(this.clock.now());
  }

  /** The last snapshot, with no wait in the queue. */
  async look(channel: Channel): Promise<Room> {
    const stored = await this.loadOrLay(channel);
    return this.roomOf(stored, openTable(stored.table));
  }

  async find(channelId: string): Promise<Room | null> {
    const stored = await this.store.tables.load(channelId);
    return stored && this.roomOf(stored, openTable(stored.table));
  }

  /** Puts names, preferences and the time to a table. `turns` may name people who have left it since. */
  async roomOf({ channelId, guildId }: Place, table: OpenTable, turns: readonly Turn[] = []): Promise<Room> {
    const known = await this.store.people.at(channelId, peopleNamed(table, turns));
    return {
      channelId,
      guildId,
      settings: table.settings,
      round: table.round,
      season: table.season,
      shelved: table.shelved,
      members: Object.fromEntries(known.map(({ key, userId, name }) => [key, { userId, name }])),
      world: {
        now: this.clock.now(),
        outages: this.outages,
        content: campaignContent(),
        people: Object.fromEntries(known.map(({ key, person }) => [key, person])),
      },
    };
  }

  submit(channel: Channel, { interactionId, member, isManager, asks, stamp, guest }: Submission): Promise<Answer> {
    return this.inQueue(channel.channelId, async () => {
      const { key, person } = await this.store.people.enrol(member.userId);
      const before = await this.loadOrLay(channel);
      const seen = await this.roomOf(before, openTable(before.table));
      const members = [{ ...member, key }, ...(guest ? [guest] : [])];
      const room: Room = {
        ...seen,
        members: { ...seen.members, ...Object.fromEntries(members.map((each) => [each.key, each])) },
        world: { ...seen.world, people: { ...seen.world.people, [key]: { ...person, activeAt: seen.world.now } } },
      };
      if (before.handled.includes(interactionId)) return { decision: null, room, me: key };
      const request = { by: { key, isManager }, asks, ...(stamp && { stamp }) };
      const decision = await this.change(before, room, request, { interactionId, members });
      return { decision, room: decision.ok ? { ...room, ...openTable(decision.table) } : room, me: key };
    });
  }

  /** For timers, deliveries, jobs and people's own changes. What cannot be decided here is left as an errand. */
  async report(channelId: string, asks: SystemRequest): Promise<Decision | null> {
    const decision = await this.decideOn(channelId, asks).catch((error) => {
      // A save that cannot be read must not keep anyone from being forgotten.
      if (error instanceof UnreadableSave && asks.kind === 'forget') return null;
      throw error;
    });
    if (!decision) await this.store.errands.leave(channelId, asks);
    return decision;
  }

  /** Null for another shard's table. */
  decideOn(channelId: string, asks: SystemRequest): Promise<Decision | null> {
    return this.inQueue(channelId, async () => {
      const before = await this.store.tables.load(channelId);
      if (!before) return { ok: false, denial: { why: 'no-game' } };
      if (!owns(this.store.lease.shard, before.guildId)) return null;
      const room = await this.roomOf(before, openTable(before.table));
      return this.change(before, room, { by: null, asks }, { interactionId: null, members: [] });
    });
  }

  private inQueue<T>(channelId: string, task: () => Promise<T>): Promise<T> {
    // Only a second process can cause a conflict. Deciding again on what it wrote is then the right answer.
    return this.queues.add(channelId, () =>
      task().catch((error) => (error instanceof Conflict ? task() : Promise.reject(error))),
    );
  }

  private async loadOrLay({ channelId, guildId, language }: Channel): Promise<StoredTable> {
    const stored = await this.store.tables.load(channelId);
    return (
      stored ?? {
        channelId,
        guildId,
        revision: 0,
        handled: [],
        table: newTable(language),
      }
    );
  }

  private async change(
    before: StoredTable,
    { world }: Room,
    request: Request,
    source: Pick<Commit, 'interactionId' | 'members'>,
  ): Promise<Decision> {
    const outcome = decide(before.table, request, world, this.fresh());
    if (!outcome.ok) return outcome;
    const hasJobs = jobsOf(openTable(outcome.table), world).length > 0;
    await this.store.tables.commit({ before, outcome, now: world.now, hasJobs, ...source }).catch((cause) => {
      if (cause instanceof Conflict) throw cause;
      this.writes.failed += 1;
      throw new NotSaved('The table could not be written', { cause });
    });
    this.writes.saved += 1;
    for (const listener of this.listeners)
      listener({ channelId: before.channelId, dueAt: outcome.dueAt, hasJobs, hasPosts: outcome.posts.length > 0 });
    return outcome;
  }
}
