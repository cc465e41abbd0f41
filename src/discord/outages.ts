import { type Client, Events } from 'discord.js';
import type { Logger } from 'pino';
import type { Clock } from '../host/index.js';
import { MINUTE } from '../table/index.js';

/** Discord asks for a reconnection every few hours, which takes a second and is no cause for a warning. */
const ROUTINE = MINUTE;

/** discord.js reconnects without a word, and meanwhile every tap fails. */
export function logOutages(client: Client, clock: Clock, log: Logger): void {
  let since: number | null = null;
  client.on(Events.ShardReconnecting, () => {
    if (since === null) log.info('The connection to Discord is lost; reconnecting');
    since ??= clock.now();
  });
  const noteReturn = (isResumed: boolean) => (): void => {
    if (since === null) return;
    const duration = clock.now() - since;
    since = null;
    const level = duration < ROUTINE ? 'info' : 'warn';
    log[level]({ seconds: Math.round(duration / 1000), isResumed }, 'The connection to Discord is back');
  };
  client.on(Events.ShardResume, noteReturn(true));
  client.on(Events.ShardReady, noteReturn(false));
}
