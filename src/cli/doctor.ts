import { type APIUser, REST, Routes } from 'discord.js';
import { NO_TOKEN, type Settings } from '../app/settings.js';
import { connectionFailure } from '../discord/connection.js';
import { askGateway } from '../discord/logins.js';
import { publicView } from '../engine/index.js';
import { Failure } from '../host/failure.js';
import { readGame } from '../notation/index.js';
import { createPainter, type Picture } from '../render/index.js';
import { inspectDatabase } from '../store/index.js';

/** Says what it found, or throws what is wrong. */
type Check = (settings: Settings) => Promise<string>;

export function drawSampleBoard(): Promise<Picture> {
  const painter = createPainter();
  const view = publicView(readGame({ seed: 'doctor', rules: { players: 2, epidemics: 4 } }).start);
  return painter.paint({ view, language: 'en', theme: 'light', changes: [] }).finally(() => painter.close());
}

const CHECKS: Readonly<Record<string, Check>> = {
  async Token({ token, apiUrl, shards }) {
    if (!token) throw new Failure(NO_TOKEN);
    const rest = new REST({ ...(apiUrl && { api: apiUrl }), retries: 0 }).setToken(token);
    try {
      const { username } = (await rest.get(Routes.user())) as APIUser;
      const { shards: advised, session_start_limit: logins } = await askGateway(rest);
      const advice = advised > (shards[0]?.count ?? 1) ? ` Discord advises SHARD_COUNT=${advised}.` : '';
      return `It is ${username}'s, with ${logins.remaining} of today's ${logins.total} logins left.${advice}`;
    } catch (error) {
      throw connectionFailure(error, apiUrl);
    }
  },

  async Database({ databaseUrl }) {
    const { name, isEmpty, pending } = await inspectDatabase(databaseUrl);
    if (isEmpty) return `${name} will be set up at the first start.`;
    return pending.length > 0 ? `${name} will get ${pending.join(', ')} at the next start.` : `${name} is up to date.`;
  },

  async Fonts() {
    await drawSampleBoard();
    return 'A board was drawn with them.';
  },
};

/** Checks what a start needs. It neither logs in nor writes, so it is safe beside a running bot. */
export async function doctor(settings: Settings, print: (line: string) => void = console.log): Promise<number> {
  let status = 0;
  for (const [name, check] of Object.entries(CHECKS)) {
    try {
      print(`ok      ${name}: ${await check(settings)}`);
    } catch (error) {
      print(`FAILED  ${name}: ${(error as Error).message}`);
      status = 1;
    }
  }
  return status;
}
