import type { KnownPerson, Place, Store, WeekId } from '../store/index.js';
import type {
  FinishedTurn,
  OpenTable,
  PersonKey,
  Post,
  Result,
  Room,
  ServerSetup,
  ServerStats,
  Turn,
  WeekStandings,
} from '../table/index.js';
import { turnsNeeded } from '../table/index.js';
import type { Rooms } from './rooms.js';

/** What handlers may look up, beside the table in front of them. Nothing here writes. */
export class Queries {
  constructor(
    private readonly store: Store,
    private readonly rooms: Rooms,
  ) {}

  /** Null for someone whom the bot has never stored. */
  person(userId: string): Promise<KnownPerson | null> {
    return this.store.people.find(userId);
  }

  /** A game's finished turns, oldest first. */
  turns(gameId: string, first?: number, last?: number): Promise<FinishedTurn[]> {
    return this.store.history.turns(gameId, first, last);
  }

  /** The finished turns that a post tells of. */
  async turnsFor({ current }: Pick<Room, 'current'>, post: Post): Promise<FinishedTurn[]> {
    const range = current?.phase === 'play' && current.id === post.ownerId && turnsNeeded(post, current);
    return range ? this.turns(post.ownerId, ...range) : [];
  }

  /** A channel's table as one of its games ended: the given one, or the latest but so many. */
  finishedGame(channelId: string, id?: string, skip?: number): Promise<OpenTable | null> {
    return this.store.history.game(channelId, id, skip);
  }

  /** A table with everyone named who took part in these turns. */
  withPlayers(place: Place, table: OpenTable, turns: readonly Turn[]): Promise<Room> {
    return this.rooms.around(place, table, turns);
  }

  /** The open tables that a person has had a hand in. One that cannot be read does not hide the others. */
  async roomsOf(person: PersonKey): Promise<Room[]> {
    return this.roomsAt(await this.store.tables.openFor(person));
  }

  async roomsWithOpenSeats(guildId: string, isWanted: (channelId: string) => boolean): Promise<Room[]> {
    return this.roomsAt((await this.store.tables.withOpenSeats(guildId)).filter(isWanted));
  }

  async roomsAt(channels: readonly string[]): Promise<Room[]> {
    const found = await Promise.allSettled(channels.map((channelId) => this.rooms.find(channelId)));
    return found.flatMap((room) => (room.status === 'fulfilled' && room.value) || []);
  }

  async results(guildId: string, userId: string): Promise<Result[]> {
    const known = await this.person(userId);
    return known ? this.store.results.of(guildId, known.key) : [];
  }

  /** The month is the calendar's, in UTC. */
  async serverStats(guildId: string, limit: number, now: number): Promise<ServerStats> {
    const { results } = this.store;
    const monthStart = Date.UTC(new Date(now).getUTCFullYear(), new Date(now).getUTCMonth());
    return {
      month: await results.leaders(guildId, limit, monthStart),
      allTime: await results.leaders(guildId, limit),
      ...(await results.rates(guildId)),
    };
  }

  setup(guildId: string): Promise<ServerSetup> {
    return this.store.setups.of(guildId);
  }

  standings(week: WeekId, now: number): Promise<WeekStandings> {
    return this.store.weeks.standings(week, now);
  }

  lastWeekPlayed(before: WeekId): Promise<number | null> {
    return this.store.weeks.lastPlayed(before);
  }
}
