import type { Person, Preferences } from '../table/index.js';
import type { Host } from './host.js';

// What a person changes about themselves reaches every table that they sit at.

/** `guildId` is empty in a direct message. */
export async function prefer(
  host: Host,
  userId: string,
  guildId: string,
  change: Partial<Preferences>,
): Promise<Person> {
  const { key } = await host.store.people.enrol(userId, guildId, host.clock.now());
  const person = await host.store.people.prefer(key, change);
  // Quiet hours move deadlines, and trust answers a request for consent.
  await Promise.allSettled(
    (await host.store.tables.openFor(key)).map((channelId) => host.report(channelId, { kind: 'tick' })),
  );
  return person;
}

export async function forgetUser(host: Host, userId: string): Promise<void> {
  const known = await host.store.people.find(userId);
  if (!known) return;
  // The seats go first: after a crash in between, asking again still finds them.
  for (const channelId of await host.store.tables.allFor(known.key)) {
    await host.report(channelId, { kind: 'forget', person: known.key });
  }
  await host.store.people.forget(known.key);
}
