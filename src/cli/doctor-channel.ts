import { REST } from 'discord.js';
import type { Settings } from '../app/settings.js';
import { ChannelCheck, type Finding } from '../discord/channel-check.js';
import { drawSampleBoard } from './doctor.js';

const RESULTS: Readonly<Record<Finding['result'], string>> = { ok: 'ok', failed: 'FAILED', skipped: 'skipped' };

/** Tries in a channel all that a game needs. It neither logs in nor opens the database, so it touches no game. */
export async function doctorChannel(
  { token, apiUrl }: Settings,
  channelId: string,
  print: (line: string) => void = console.log,
): Promise<number> {
  if (!token) return 1;
  let status = 0;
  // A second try could leave a second message behind.
  const rest = new REST({ ...(apiUrl && { api: apiUrl }), retries: 0 }).setToken(token);
  const check = new ChannelCheck(rest, channelId, ({ step, result, text }) => {
    print(`${RESULTS[result].padEnd(8)}${step}: ${text}`);
    if (result === 'failed') status = 1;
  });
  await check.run(await drawSampleBoard());
  return status;
}
