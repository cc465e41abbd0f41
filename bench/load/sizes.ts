// Whether more stored games make anything dearer. The two databases take turns, since a machine's speed drifts.
import { Host, MovableClock } from '../../src/host/index.js';
import { openStore } from '../../src/store/index.js';
import { awaitedPeople, DAY } from '../../src/table/index.js';
import type { LiveGame } from './seed.js';

const BATCH = 20;

/** Each database's times, in milliseconds. */
export type Times = [few: number[], many: number[]];

/** All that the bot asks of its database for a tap on End turn, from the first look to the outbox. */
async function tap(host: Host, { channel }: LiveGame): Promise<void> {
  const { rooms, store } = host;
  const place = { channelId: channel.id, guildId: channel.state.guildId ?? '', language: 'en' };
  const { current, members } = await rooms.look(place);
  const member = current?.phase === 'play' && members[awaitedPeople(current)[0] ?? ''];
  if (!member) return;
  await store.people.find(member.userId);
  const asks = { kind: 'play', moves: [{ verb: 'end' }] } as const;
  await host.submit(place, { interactionId: channel.id, member, isManager: false, asks });
  for (const post of await store.outbox.postsIn(channel.id)) await store.outbox.settle(post, {});
  await rooms.find(channel.id);
  await store.history.turns(current.id);
}

/** Finds the next deadlines, and fires the first. */
async function sweep(host: Host): Promise<void> {
  const [due] = await host.store.tables.deadlines(BATCH);
  if (!due || due.dueAt > host.clock.now()) throw new Error('No deadline is due.');
  await host.report(due.channelId, { kind: 'tick' });
}

export async function compareSizes(
  urls: readonly [few: string, many: string],
  games: readonly LiveGame[],
  now: number,
): Promise<{ taps: Times; sweeps: Times }> {
  const clock = new MovableClock({ start: now, isFrozen: true });
  const hosts = await Promise.all(urls.map(async (url) => new Host(await openStore(url), clock)));
  async function timed(task: (host: Host, game: LiveGame) => Promise<void>): Promise<Times> {
    const times: Times = [[], []];
    for (const [index, game] of games.entries()) {
      for (const size of index % 2 === 0 ? ([0, 1] as const) : ([1, 0] as const)) {
        const start = performance.now();
        await task(hosts[size] as Host, game);
        times[size].push(performance.now() - start);
      }
    }
    return times;
  }
  await clock.advance(2 * DAY);
  const sweeps = await timed(sweep);
  const taps = await timed(tap);
  await Promise.all(hosts.map(({ store }) => store.close()));
  return { taps, sweeps };
}
