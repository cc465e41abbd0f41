import { type KnownPerson, owns, type Place, type Store, type StoredTable } from '../store/index.js';
import {
  newTable,
  type OpenTable,
  openTable,
  peopleNamed,
  personOf,
  type Room,
  type Span,
  type Turn,
} from '../table/index.js';
import type { Clock } from './clock.js';
import { campaignContent } from './content.js';

/** A channel, with the language that a new table there would start in. */
export interface Channel extends Place {
  readonly language: string;
}

/** Reads tables as last saved, with no wait in their queues and without their hidden cards. */
export class Rooms {
  private outages: readonly Span[] = [];
  private readonly saves = new WeakMap<Room, StoredTable>();

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  /** Counts the time since the shard's last heartbeat as an outage. True if the clock has gone back instead. */
  async comeBack(): Promise<boolean> {
    const { lease, tables } = this.store;
    const now = this.clock.now();
    // First, so that a crash in between leaves the sign that it is needed.
    const wasAhead = await lease.wasAhead(now);
    if (wasAhead) await tables.makeAllDue(now);
    this.outages = await lease.comeBack(now);
    return wasAhead;
  }

  /** An empty table where there is none yet. */
  async look(channel: Channel): Promise<Room> {
    const stored = await this.load(channel);
    const room = await this.of(stored);
    this.saves.set(room, stored);
    return room;
  }

  /** The save that a look was taken from. */
  saveOf(room: Room): StoredTable | undefined {
    return this.saves.get(room);
  }

  /** One of this shard's rooms, at the present time. */
  atPresent(room: Room): Room {
    return { ...room, world: { ...room.world, now: this.clock.now(), outages: this.outages } };
  }

  /** As saved, hidden cards and all, or else a new one with its server's defaults. */
  async load({ channelId, guildId, language }: Channel): Promise<StoredTable> {
    const { tables, setups } = this.store;
    const stored = await tables.load(channelId);
    return (
      stored ?? {
        channelId,
        guildId,
        revision: 0,
        handled: [],
        table: newTable(language, (await setups.of(guildId)).defaults),
      }
    );
  }

  async find(channelId: string): Promise<Room | null> {
    const stored = await this.store.tables.load(channelId);
    return stored && this.of(stored);
  }

  /** Nearly every tap is a player's, whom the room has already. */
  async personIn({ members, world }: Room, userId: string): Promise<KnownPerson | null> {
    const key = Object.keys(members).find((each) => members[each]?.userId === userId);
    return key ? { key, person: personOf(world, key) } : this.store.people.find(userId);
  }

  of(stored: StoredTable): Promise<Room> {
    return this.around(stored, openTable(stored.table));
  }

  /** Puts names, preferences and the time to a table. `turns` may name people who have left it since. */
  async around({ channelId, guildId }: Place, table: OpenTable, turns: readonly Turn[] = []): Promise<Room> {
    const { people, lease } = this.store;
    const known = await people.at(channelId, peopleNamed(table, turns));
    return {
      channelId,
      guildId,
      settings: table.settings,
      current: table.current,
      campaign: table.campaign,
      pastCampaigns: table.pastCampaigns,
      thread: table.thread,
      members: Object.fromEntries(known.map(({ key, userId, name }) => [key, { userId, name }])),
      world: {
        now: this.clock.now(),
        outages: owns(lease.shard, guildId) ? this.outages : await lease.outagesOf(guildId),
        content: campaignContent(),
        people: Object.fromEntries(known.map(({ key, person }) => [key, person])),
      },
    };
  }
}
