import { setTimeout as sleep } from 'node:timers/promises';
import { type APIGatewaySessionStartLimit, type REST, type RESTGetAPIGatewayBotResult, Routes } from 'discord.js';
import type { Logger } from 'pino';

/** The share of the day's logins that is never used. Discord resets the token of a bot that uses them all. */
const RESERVE = 0.05;
/** Until this share is gone, nobody waits. */
const FREE = 0.5;
const MARGIN_MS = 1000;

/** How long to wait before logging in, so that the logins that are left last until Discord renews them. */
export function loginDelay({ total, remaining, reset_after }: APIGatewaySessionStartLimit, shardCount: number): number {
  if (remaining > total * FREE) return 0;
  const mine = Math.floor((remaining - total * RESERVE) / shardCount);
  return mine < 1 ? reset_after + MARGIN_MS : Math.ceil(reset_after / mine);
}

export const askGateway = (rest: REST): Promise<RESTGetAPIGatewayBotResult> =>
  rest.get(Routes.gatewayBot()) as Promise<RESTGetAPIGatewayBotResult>;

/** It goes by Discord's own count, so it holds across restarts and hosts, and with a broken database. */
export async function awaitLogin(rest: REST, shardCount: number, log: Logger, signal?: AbortSignal): Promise<void> {
  const limit = (await askGateway(rest)).session_start_limit;
  const delay = loginDelay(limit, shardCount);
  if (delay === 0) return;
  log.warn(
    { remaining: limit.remaining, seconds: Math.ceil(delay / 1000) },
    "Most of today's logins to Discord are used up, so this one waits. Is the bot crashing and being restarted?",
  );
  await sleep(delay, undefined, { signal });
}
